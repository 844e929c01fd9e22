import { Card } from "../cards/card.js";
import { classes, html } from "../lib/html.js";
import { ago, count, ordinal } from "../lib/words.js";
import { isMyTurn, mySeat, titleOf } from "../state/games.js";
import { now } from "../state/server.js";
import { Countdown } from "../ui/countdown.js";

/** @param {{games: Api.Game[]}} props */
export function GameList({ games }) {
  return html`
    <ul class="list game-list">
      ${games.map(
        (game) => html`
          <li key=${game.id}>
            <a class=${classes("item", "game-item", isMyTurn(game) && "waiting")} href="/games/${game.id}">
              <span aria-hidden="true"><${Card} card=${game.top_card} chosen=${game.color} /></span>
              <span class="grow">
                <strong>${titleOf(game)}</strong>
                <span class="row spread">
                  <span class="hint">${standing(game)}</span><${Countdown} game=${game} />
                </span>
              </span>
            </a>
          </li>`,
      )}
    </ul>`;
}

/** @param {Api.Game} game */
function standing(game) {
  const seat = mySeat(game);
  if (!seat) return "";
  if (!game.turn) {
    const result = game.winners.includes(seat.seat) ? "You won" : `You came ${ordinal(seat.place ?? 0)}`;
    return `${result} · ${ago(game.ended_at ?? game.changed_at, now.value)}`;
  }
  if (seat.status === "stand_in") return "A stand-in is playing for you";
  if (isMyTurn(game)) return `You hold ${count(seat.cards, "card")}`;
  return `${game.seats[game.turn.seat].player.username}'s turn`;
}
