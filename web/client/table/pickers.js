import { CardRow, ColorShape } from "../cards/card.js";
import { cardName } from "../cards/names.js";
import { html } from "../lib/html.js";
import { capitalize, count } from "../lib/words.js";
import { Avatar } from "../ui/avatar.js";
import { Dialog } from "../ui/dialog.js";

/**
 * Asks which of several plays of one card is meant: they differ in a colour, or in whom to swap with.
 * @param {{game: Api.Game, plays: Api.PlayMove[], onPick: (move: Api.Move) => void, onClose: () => void}} props
 */
export function PlayPicker({ game, plays, onPick, onClose }) {
  if (plays[0].color) {
    return html`
      <${Dialog} title="Choose a colour for your ${cardName(plays[0].card)}" onClose=${onClose}>
        <${ColorButtons} moves=${plays} onPick=${onPick} />
        <${CardRow} cards=${game.you?.hand ?? []} />
      <//>`;
  }
  return html`
    <${Dialog} title="Swap hands with" onClose=${onClose}>
      ${plays.map((move) => {
        const { player, color, cards } = game.seats[move.target ?? 0];
        return html`
          <button class="item" onClick=${() => onPick(move)}>
            <${Avatar} player=${player} color=${color} />
            <strong class="grow">${player.username}</strong>${count(cards, "card")}
          </button>`;
      })}
    <//>`;
}

/** @param {{moves: (Api.PlayMove | Api.ChooseColorMove)[], onPick: (move: Api.Move) => void}} props */
export function ColorButtons({ moves, onPick }) {
  return html`
    <div class="color-buttons">
      ${moves.map(
        (move) => html`
          <button data-color=${move.color} onClick=${() => onPick(move)}>
            <${ColorShape} color=${move.color} />${capitalize(move.color ?? "")}
          </button>`,
      )}
    </div>`;
}

/** The hand that only the challenger is shown.
 * @param {{game: Api.Game, event: Api.ChallengedEvent, onClose: () => void}} props */
export function ChallengeResult({ game, event, onClose }) {
  return html`
    <${Dialog} title=${event.bluff ? "It was a bluff!" : "It was no bluff"} onClose=${onClose}>
      <p>${game.seats[event.target].player.username} played the +4 from this hand. Only you can see it.</p>
      <${CardRow} cards=${event.hand ?? []} />
      <button class="button primary" onClick=${onClose}>Carry on</button>
    <//>`;
}
