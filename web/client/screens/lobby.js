import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client.js";
import { useLive, usePolling, useResource } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { dateAndTime } from "../lib/words.js";
import { Invite } from "../lobby/invite.js";
import { Members } from "../lobby/members.js";
import { ListingFields, PaceFields, RuleFields, SeatsField, toRequest } from "../lobby/settings-fields.js";
import { enterLobby } from "../lobby/starting.js";
import { lobbyFacts, lobbyTitle, RulesSummary } from "../lobby/summary.js";
import { Chat, useChat } from "../social/chat.js";
import { navigate } from "../state/navigation.js";
import { loadRuleBook } from "../state/server.js";
import { me } from "../state/session.js";
import { Dialog } from "../ui/dialog.js";
import { ActionButton, Form } from "../ui/form.js";
import { Page, Panel, Spinner, Unavailable, whenLoaded } from "../ui/page.js";

const VISITOR_POLL_MS = 5000;

/** @typedef {{lobby: Api.Lobby, onChange: (lobby: Api.Lobby) => void}} Props */

/** @param {{id: string}} props */
export function LobbyScreen({ id }) {
  const {
    data: lobby,
    error,
    reload,
    set,
  } = useResource(() => api("GET /lobbies/{lobby_id}", { params: { lobby_id: id } }));
  useLive("lobby", reload, id);
  usePolling(reload, lobby?.status === "open" && !isMember(lobby) ? VISITOR_POLL_MS : null);
  useEffect(() => {
    if (lobby?.game_id) enterLobby(lobby, { replace: true });
  }, [lobby?.game_id]);

  if (error) return html`<${Unavailable} title="This lobby cannot be shown" error=${error} />`;
  if (!lobby || lobby.game_id) return html`<${Spinner} />`;
  if (lobby.status === "open") return html`<${OpenLobby} lobby=${lobby} onChange=${set} />`;
  return html`
    <${Page} title=${lobbyTitle(lobby)} lead="This lobby closed before its game began." narrow>
      <a class="button primary" href="/new">Start a new game</a>
    <//>`;
}

/** @param {Api.Lobby} lobby */
const isMember = (lobby) => lobby.members.some(({ id }) => id === me().id);

/** @param {Props} props */
function OpenLobby({ lobby, onChange }) {
  const [isEditing, setEditing] = useState(false);
  const params = { lobby_id: lobby.id };
  const isHost = lobby.host.id === me().id;
  const start = () => api("POST /lobbies/{lobby_id}/start", { params }).then(onChange);
  const join = () => api("POST /lobbies/{lobby_id}/join", { params }).then(onChange);
  const leave = () => api("POST /lobbies/{lobby_id}/leave", { params }).then(() => navigate("/"));
  const change =
    isHost && html`<button class="button small" onClick=${() => setEditing(true)}>Change</button>`;

  return html`
    <${Page} title=${lobbyTitle(lobby)} lead=${lobbyFacts(lobby)}>
      <div class="row">
        ${isHost && lobby.players > 1 && html`<${ActionButton} kind="primary" action=${start}>Start now<//>`}
        ${isMember(lobby) && html`<${ActionButton} action=${leave}>Leave<//>`}
        ${!isMember(lobby) && html`<${ActionButton} kind="primary" action=${join}>Join the game<//>`}
        ${lobby.expires_at && html`<span class="hint">Open until ${dateAndTime(lobby.expires_at)}</span>`}
      </div>
      <div class="columns">
        ${isMember(lobby) && html`<${Invite} lobby=${lobby} />`}
        <${Members} lobby=${lobby} onChange=${onChange} />
        <${Panel} title="Rules" aside=${change}><${RulesSummary} rules=${lobby.rules} clock=${lobby.clock} /><//>
        ${isMember(lobby) && html`<${LobbyChat} lobby=${lobby} />`}
      </div>
      ${
        isEditing &&
        html`<${SettingsDialog} lobby=${lobby} onChange=${onChange} onClose=${() => setEditing(false)} />`
      }
    <//>`;
}

/** @param {{lobby: Api.Lobby}} props */
function LobbyChat({ lobby }) {
  const chat = useChat({ lobbyId: lobby.id });
  return html`<${Panel} title="Chat"><${Chat} chat=${chat} /><//>`;
}

/** @param {Props & {onClose: () => void}} props */
function SettingsDialog({ lobby, onChange, onClose }) {
  const book = useResource(loadRuleBook);
  const [settings, setSettings] = useState(lobby);
  const edit = (/** @type {object} */ change) => setSettings({ ...settings, ...change });

  async function save() {
    onChange(
      await api("PATCH /lobbies/{lobby_id}", { params: { lobby_id: lobby.id }, body: toRequest(settings) }),
    );
    onClose();
  }

  return html`
    <${Dialog} title="Change the game" onClose=${onClose}>
      ${whenLoaded(
        book,
        (data) => html`
          <${Form} onSubmit=${save}>
            ${[RuleFields, PaceFields, SeatsField, ListingFields].map(
              (Fields) => html`<${Fields} book=${data} settings=${settings} onChange=${edit} />`,
            )}
            <button class="button primary">Save</button>
          <//>`,
      )}
    <//>`;
}
