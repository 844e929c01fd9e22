import { api, fetchPage } from "../api/client.js";
import { downloadJson } from "../lib/download.js";
import { useResource } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { dateAndTime } from "../lib/words.js";
import { Avatar } from "../ui/avatar.js";
import { ActionButton, Form } from "../ui/form.js";
import { Panel } from "../ui/page.js";
import { pagedList } from "../ui/paged-list.js";

export function DeviceSettings() {
  const devices = useResource(() => fetchPage("GET /tokens"));
  /** @param {string} id */
  const revoke = (id) => api("DELETE /tokens/{token_id}", { params: { token_id: id } }).then(devices.reload);
  return html`
    <${Panel} title="Devices" hint="Everywhere that you are signed in.">
      ${pagedList(devices, {
        empty: "No device is signed in.",
        item: ({ id, device, current, last_used_at }) => html`
          <div class="item">
            <span class="grow">
              <strong>${device || "An unnamed device"}</strong>
              <span class="hint">Last used ${dateAndTime(last_used_at)}</span>
            </span>
            ${current && html`<span class="chip">This one</span>`}
            ${!current && html`<${ActionButton} kind="small" action=${() => revoke(id)}>Sign out<//>`}
          </div>`,
      })}
    <//>`;
}

export function BlockSettings() {
  const blocks = useResource(() => fetchPage("GET /me/blocks"));
  /** @param {string} username */
  const unblock = (username) =>
    api("DELETE /me/blocks/{username}", { params: { username } }).then(blocks.reload);

  /** @param {Record<string, string>} values  @param {HTMLFormElement} form */
  async function block({ username }, form) {
    await api("PUT /me/blocks/{username}", { params: { username: username.trim() } });
    form.reset();
    await blocks.reload();
  }

  return html`
    <${Panel} title="Blocked players" hint="You do not see their messages, and are not seated with them.">
      ${pagedList(blocks, {
        empty: "You have blocked nobody.",
        item: ({ player }) => html`
          <div class="item">
            <${Avatar} player=${player} /><strong class="grow">${player.username}</strong>
            <${ActionButton} kind="small" action=${() => unblock(player.username)}>Unblock<//>
          </div>`,
      })}
      <${Form} class="inline-form" onSubmit=${block}>
        <input name="username" aria-label="Player to block" placeholder="A player's name"
          autocapitalize="none" required />
        <button class="button">Block</button>
      <//>
    <//>`;
}

export function DataSettings() {
  const download = async () => downloadJson("lastcard-export.json", await api("GET /me/export"));
  return html`
    <${Panel} title="Export" hint="Everything that this server holds on you, as one JSON file.">
      <${ActionButton} action=${download}>Download my data<//>
    <//>
    <${Panel} title="Delete your account" hint="This cannot be undone.">
      <a class="button" href="/delete-account">Delete my account…</a>
    <//>`;
}
