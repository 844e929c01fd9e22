import { useState } from "preact/hooks";
import { fetchAll } from "../api/client.js";
import { CardRow } from "../cards/card.js";
import { useKeys, usePolling, useResource } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { count } from "../lib/words.js";
import { PlayerName } from "../social/player.js";
import { loadGame, titleOf } from "../state/games.js";
import { Piles } from "../table/piles.js";
import { DownloadRecord } from "../table/results.js";
import { Avatar } from "../ui/avatar.js";
import { IconButton } from "../ui/icon.js";
import { Page, whenLoaded } from "../ui/page.js";

const STEP_MS = 1100;

/** @param {{id: string}} props */
export function ReplayScreen({ id }) {
  const replay = useResource(() =>
    Promise.all([loadGame(id), fetchAll("GET /games/{game_id}/replay", { game_id: id, limit: 100 })]),
  );
  return html`
    <${Page} title="Replay" lead=${replay.data && titleOf(replay.data[0])}>
      ${whenLoaded(replay, ([game, steps]) => html`<${Replay} game=${game} steps=${steps} />`)}
    <//>`;
}

/** @param {{game: Api.Game, steps: Api.ReplayStep[]}} props */
function Replay({ game, steps }) {
  const [position, setPosition] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const [step, last] = [steps[position], steps.length - 1];

  /** @param {number} wanted */
  function goTo(wanted) {
    setPosition(Math.max(0, Math.min(wanted, last)));
    if (wanted >= last) setRunning(false);
  }
  function playOrPause() {
    if (position === last) setPosition(0);
    setRunning(!isRunning);
  }
  const [back, forward] = [() => goTo(position - 1), () => goTo(position + 1)];
  /** @param {{currentTarget: HTMLInputElement}} event */
  const slide = (event) => goTo(event.currentTarget.valueAsNumber);
  usePolling(forward, isRunning ? STEP_MS : null);
  useKeys({ ArrowLeft: back, ArrowRight: forward });

  const story = step.events.filter(({ type }) => type !== "hand_dealt").map(({ text }) => text);
  return html`
    <div class="replay">
      <div class="panel replay-deck">
        <${Piles} table=${step} />
        <div class="row centered">
          <${IconButton} icon="first" label="To the start" onClick=${() => goTo(0)} />
          <${IconButton} icon="back" label="Previous step" onClick=${back} />
          <${IconButton} icon=${isRunning ? "pause" : "play"} label=${isRunning ? "Pause" : "Play"}
            onClick=${playOrPause} />
          <${IconButton} icon="next" label="Next step" onClick=${forward} />
          <${IconButton} icon="last" label="To the end" onClick=${() => goTo(last)} />
        </div>
        <input type="range" aria-label="Step" min="0" max=${last} value=${position}
          onInput=${slide} />
        <p class="replay-story" role="status" tabindex="0">
          <strong>Step ${position + 1} of ${steps.length}.</strong> ${story.join(" ")}
        </p>
      </div>
      <ul class="scores">
        ${game.seats.map(
          ({ seat, player, color }) => html`
            <li class=${classes(step.turn === seat && "on-turn")}>
              <${Avatar} player=${player} color=${color} />
              <div class="grow">
                <${PlayerName} player=${player} gameId=${game.id} />
                <span class="hint">
                  ${step.seat_statuses[seat] === "left" ? "Left the game" : count(step.hands[seat].length, "card")}
                  ${step.turn === seat && ", to move"}
                </span>
                <${CardRow} cards=${step.hands[seat]} />
              </div>
            </li>`,
        )}
      </ul>
    </div>
    <div class="row">
      <a class="button" href="/games/${game.id}">Results</a>
      <${DownloadRecord} gameId=${game.id} />
    </div>`;
}
