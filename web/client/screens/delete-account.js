import { useState } from "preact/hooks";
import { api, token } from "../api/client.js";
import { html } from "../lib/html.js";
import { andBack } from "../state/navigation.js";
import { account } from "../state/session.js";
import { Field, Form, Toggle } from "../ui/form.js";
import { Page } from "../ui/page.js";

/** Open to strangers, so that an app store's listing can link to it. */
export function DeleteAccountScreen() {
  const [isDeleted, setDeleted] = useState(false);

  /** @param {Record<string, string>} values */
  async function remove({ password }) {
    await api("DELETE /me", { body: { password } });
    setDeleted(true);
    token.value = null;
  }

  if (isDeleted)
    return html`<${Page} title="Your account is deleted" lead="Thank you for playing." narrow />`;
  return html`
    <${Page} title="Delete your account" narrow>
      <p>
        You resign every game, and your name, e-mail address and messages are erased. Past games show a
        "Deleted player" in your seat. This cannot be undone, so you may want to
        ${" "}<a href="/settings/data">download your data</a> first.
      </p>
      ${
        account.value
          ? html`
            <${Form} class="panel stack" onSubmit=${remove}>
              ${
                account.value.has_password &&
                html`
                  <${Field} label="Your password" name="password"
                    type="password" required autocomplete="current-password" />`
              }
              <${Toggle} label="Delete ${account.value.username} for good" required />
              <button class="button danger">Delete my account</button>
            <//>`
          : html`<a class="button primary" href=${andBack("/sign-in")}>Sign in to continue</a>`
      }
    <//>`;
}
