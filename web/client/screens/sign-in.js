import { html } from "../lib/html.js";
import { address, goBack } from "../state/navigation.js";
import { account, signIn } from "../state/session.js";
import { Field, Form } from "../ui/form.js";
import { Page } from "../ui/page.js";

export function SignInScreen() {
  /** @param {Record<string, string>} values */
  const submit = ({ username, password }) => signIn({ username, password }).then(goBack);
  return html`
    <${Page} title="Sign in" narrow>
      ${
        account.value?.kind === "guest" &&
        html`
          <p class="note">
            You are playing as the guest ${account.value.username}. Signing in leaves those games behind, unless you
            first <a href="/sign-up">add a password</a>.
          </p>`
      }
      <${Form} class="panel stack" onSubmit=${submit}>
        <${Field} label="Name or e-mail address" name="username" required autocomplete="username"
          autocapitalize="none" />
        <${Field} label="Password" name="password" type="password" required autocomplete="current-password" />
        <button class="button primary">Sign in</button>
      <//>
      <p class="row spread">
        <a href="/forgot-password">Forgot your password?</a>
        <a href="/sign-up${address.value.search}">Make an account</a>
      </p>
    <//>`;
}
