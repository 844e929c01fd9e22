import { html } from "../lib/html.js";
import { count } from "../lib/words.js";

/** A player's results, rating and reliability.
 * @param {{profile: Api.PlayerProfile}} props */
export function Figures({ profile: { results, rating, reliability } }) {
  const figures = [
    ["Won", results.won, `of ${count(results.finished, "game")}`],
    ["Rating", rating?.points ?? "–", rating ? count(rating.games, "rated game") : "not rated yet"],
    [
      "On time",
      reliability.percent === null ? "–" : `${reliability.percent}%`,
      `over ${count(reliability.turns, "turn")}`,
    ],
  ];
  return html`
    <dl class="figures">
      ${figures.map(
        ([name, value, basis]) =>
          html`<div><dt>${name}</dt><dd>${value}</dd><dd class="hint">${basis}</dd></div>`,
      )}
    </dl>`;
}
