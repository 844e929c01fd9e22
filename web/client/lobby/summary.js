import { useResource } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { capitalize, count, duration } from "../lib/words.js";
import { loadRuleBook } from "../state/server.js";
import { whenLoaded } from "../ui/page.js";

/** @typedef {Record<string, string | number | boolean | undefined>} RuleValues rules by the options' names */

/** @param {Api.Invite} lobby */
export const lobbyTitle = (lobby) => lobby.name || `${lobby.host.username}'s game`;

/** @param {Api.Invite} lobby */
export const lobbyFacts = ({ players, max_players, preset, clock, min_reliability }) =>
  [
    `${players} of ${max_players} seated`,
    capitalize(preset),
    `${duration(clock.turn_seconds)} a turn`,
    ...(min_reliability ? [`${min_reliability}% on time`] : []),
  ].join(" · ");

/** @param {Api.Option} option  @param {RuleValues} rules */
export const applies = ({ applies_when: condition }, rules) =>
  !condition || condition.values.includes(String(rules[condition.option]));

/** The pace, and each rule that differs from the classic game, in the server's words.
 * @param {{rules: RuleValues, clock: Api.Clock}} props */
export function RulesSummary({ rules, clock }) {
  const book = useResource(loadRuleBook);
  const absence = clock.on_absence === "remove" ? "a player is removed" : "a bot stands in";
  return whenLoaded(book, ({ options }) => {
    const changed = options.filter(
      (option) => rules[option.name] !== option.default && applies(option, rules),
    );
    return html`
      <dl class="facts">
        <dt>${duration(clock.turn_seconds)} a turn</dt>
        <dd>After ${count(clock.max_strikes, "missed turn")} in a row, ${absence}.</dd>
        ${changed.map((option) => describe(option, rules[option.name]))}
        ${!changed.length && html`<dt>Classic rules</dt><dd>No house rules are on.</dd>`}
      </dl>`;
  });
}

/** @param {Api.Option} option  @param {RuleValues[string]} value */
function describe(option, value) {
  const choice = option.choices.find((candidate) => candidate.value === value);
  const setting = value === true ? "" : `: ${choice?.label ?? (value || "off")}`;
  return html`<dt>${option.label}${setting}</dt><dd>${(choice ?? option).description}</dd>`;
}
