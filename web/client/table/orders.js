import { useState } from "preact/hooks";
import { api } from "../api/client.js";
import { Card } from "../cards/card.js";
import { cardName, sortCards } from "../cards/names.js";
import { html } from "../lib/html.js";
import { keepGame } from "../state/games.js";
import { toast } from "../state/messages.js";
import { Dialog } from "../ui/dialog.js";
import { Form, Toggle } from "../ui/form.js";

const SWITCHES = /** @type {const} */ ([
  ["draw_when_stuck", "Draw when nothing fits", "Nobody waits for you when you have no choice."],
  ["play_drawn", "Play a drawn card that fits", "UNO is called for you."],
  ["play_only_card", "Play my only playable card", "Never a +4 that would be a bluff."],
]);

/** @param {{orders: Api.Orders, onChange: (orders: Api.Orders) => void}} props */
export function OrderSwitches({ orders, onChange }) {
  return SWITCHES.map(
    ([name, label, hint]) => html`
      <${Toggle} label=${label} hint=${hint} checked=${orders[name]}
        onChange=${(/** @type {boolean} */ isOn) => onChange({ ...orders, [name]: isOn })} />`,
  );
}

/** @param {{game: Api.Game, you: Api.You, onClose: () => void}} props */
export function OrdersDialog({ game, you, onClose }) {
  const [orders, setOrders] = useState(you.orders);
  const planned = orders.plan.map((move) => (move.type === "play" ? move.card : null));

  /** @param {Api.Card} card */
  function toggle(card) {
    const others = orders.plan.filter((_, index) => planned[index] !== card);
    setOrders({ ...orders, plan: planned.includes(card) ? others : [...others, { type: "play", card }] });
  }

  async function save() {
    keepGame(await api("PUT /games/{game_id}/orders", { params: { game_id: game.id }, body: orders }));
    toast("Your standing orders are saved.");
    onClose();
  }

  return html`
    <${Dialog} title="Standing orders" onClose=${onClose}>
      <${Form} onSubmit=${save}>
        <p class="hint">Moves that are made for you the moment that your turn comes. Nobody else sees them.</p>
        <${OrderSwitches} orders=${orders} onChange=${setOrders} />
        <fieldset>
          <legend>Plan my next turn</legend>
          <p class="hint">Pick cards, best first. The first that fits is played.</p>
          <div class="plan">
            ${sortCards([...new Set(you.hand)]).map((card) => {
              const rank = planned.indexOf(card) + 1;
              return html`
                <button type="button" aria-pressed=${rank > 0} onClick=${() => toggle(card)}
                  aria-label=${rank ? `${cardName(card)}, choice ${rank}` : cardName(card)}>
                  <${Card} card=${card} />${rank > 0 && html`<span class="badge">${rank}</span>`}
                </button>`;
            })}
          </div>
        </fieldset>
        <button class="button primary">Save orders</button>
      <//>
    <//>`;
}
