import { api } from "../api/client.js";
import { CardRow, ColorShape } from "../cards/card.js";
import { downloadJson } from "../lib/download.js";
import { classes, html } from "../lib/html.js";
import { count, ordinal, series } from "../lib/words.js";
import { enterLobby } from "../lobby/starting.js";
import { PlayerName } from "../social/player.js";
import { Avatar } from "../ui/avatar.js";
import { ActionButton } from "../ui/form.js";
import { Icon } from "../ui/icon.js";
import { NextGame } from "./controls.js";

const COLORS = ["red", "yellow", "green", "blue"];

/** @param {{game: Api.Game}} props */
export function Results({ game }) {
  const hasWon = game.winners.some((seat) => seat === game.you?.seat);
  const rematch = () =>
    api("POST /games/{game_id}/rematch", { params: { game_id: game.id } }).then(enterLobby);

  return html`
    <section class="results stack">
      ${hasWon && html`<${Confetti} />`}
      <header>
        <span class=${classes("medal", hasWon && "won")}><${Icon}
          name=${game.winners.length ? "trophy" : "cards"} /></span>
        <h2>${headline(game, hasWon)}</h2>
      </header>
      <${Scores} game=${game} />
      <div class="row centered">
        ${game.you && html`<${ActionButton} kind="primary" action=${rematch}>Rematch<//>`}
        <a class="button" href="/games/${game.id}/replay">Watch the replay</a>
        <${DownloadRecord} gameId=${game.id} />
        <${NextGame} after=${game} />
      </div>
    </section>`;
}

/** @param {{gameId: string}} props */
export function DownloadRecord({ gameId }) {
  async function download() {
    const record = await api("GET /games/{game_id}/record", { params: { game_id: gameId } });
    downloadJson(`lastcard-${gameId}.json`, record);
  }
  return html`<${ActionButton} action=${download}>Download the record<//>`;
}

/** Everyone's place and score, with the hands and the forfeit of the round that ended last.
 * @param {{game: Api.Game}} props */
export function Scores({ game }) {
  const round = game.last_round;
  const seats = game.seats.toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0));
  return html`
    <ol class="scores">
      ${seats.map(
        ({ seat, player, color, place, score, status }) => html`
          <li class=${classes(place === 1 && "winner")}>
            ${place && html`<span class="place">${ordinal(place)}</span>`}
            <${Avatar} player=${player} color=${color} />
            <div class="grow">
              <${PlayerName} player=${player} gameId=${game.id} />
              <span class="hint">${status === "left" ? "Left the game" : roundNote(round, seat)}</span>
              ${round?.hands[seat].length ? html`<${CardRow} cards=${round.hands[seat]} />` : null}
            </div>
            <span class="score">${score}<small>points</small></span>
          </li>`,
      )}
    </ol>
    ${
      round?.forfeit &&
      html`
        <p class="forfeit">
          <strong>A forfeit for ${game.seats[round.forfeit.seat].player.username}</strong>${round.forfeit.text}
        </p>`
    }`;
}

/** @param {Api.Round | null} round  @param {number} seat */
function roundNote(round, seat) {
  if (!round) return "";
  return round.winner === seat ? "Won the round" : `${count(round.points[seat], "point")} in hand`;
}

/** @param {Api.Game} game  @param {boolean} hasWon */
function headline({ status, winners, seats }, hasWon) {
  if (!winners.length) return `This game was ${status}`;
  if (hasWon && winners.length === 1) return "You won!";
  return `${series(winners.map((seat) => seats[seat].player.username))} won`;
}

function Confetti() {
  const pieces = Array.from({ length: 28 }, (_, index) => {
    const color = COLORS[index % COLORS.length];
    const style = { left: `${(index * 37) % 96}%`, animationDelay: `${((index * 53) % 17) / 12}s` };
    return html`<span data-color=${color} style=${style}><${ColorShape} color=${color} /></span>`;
  });
  return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
