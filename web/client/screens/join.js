import { api } from "../api/client.js";
import { useResource } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { enterLobby } from "../lobby/starting.js";
import { lobbyFacts, lobbyTitle, RulesSummary } from "../lobby/summary.js";
import { PlayerName } from "../social/player.js";
import { account, becomeGuest } from "../state/session.js";
import { Form } from "../ui/form.js";
import { GuestFields, readNewcomer } from "../ui/guest-fields.js";
import { Page, Spinner, Unavailable } from "../ui/page.js";
import { CardFan } from "./welcome.js";

/** Where an invite link leads.
 * @param {{code: string}} props */
export function JoinScreen({ code }) {
  const { data: invite, error } = useResource(() => api("GET /invites/{code}", { params: { code } }));
  if (error) return html`<${Unavailable} title="This link does not work" error=${error} />`;
  if (!invite) return html`<${Spinner} />`;

  /** @param {Record<string, string>} values */
  async function join(values) {
    if (!account.value) await becomeGuest(readNewcomer(values));
    enterLobby(await api("POST /lobbies/join", { body: { invite_code: code } }), { replace: true });
  }

  const isOpen = invite.status === "open";
  const tooLate = `This game has ${invite.status === "started" ? "already started" : "been called off"}.`;
  // Someone who is already seated can use the link to get back to the game.
  const canGoIn = isOpen || (invite.status === "started" && account.value);
  return html`
    <${Page} title=${lobbyTitle(invite)} lead=${lobbyFacts(invite)} narrow>
      <${CardFan} />
      <${Form} class="panel stack" onSubmit=${join}>
        <p>${isOpen ? html`<${PlayerName} player=${invite.host} /> has saved you a seat.` : tooLate}</p>
        ${isOpen && !account.value && html`<${GuestFields} />`}
        ${
          canGoIn &&
          html`<button class="button primary large">${isOpen ? "Join the game" : "Go to my seat"}</button>`
        }
        ${!canGoIn && html`<a class="button" href="/">Start a game of your own</a>`}
      <//>
      <${RulesSummary} rules=${invite.rules} clock=${invite.clock} />
    <//>`;
}
