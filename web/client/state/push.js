// Web Push for this browser. The server ties the subscription to our token, so signing out ends it.

import { api } from "../api/client.js";
import { Problem } from "../api/problem.js";
import { storedSignal } from "../lib/storage.js";
import { me } from "./session.js";

/** The id of the account that asked for pushes here. Whoever signs in next has not asked. */
export const pushesFor = storedSignal("pushes-for", /** @type {string | null} */ (null));

export const canPush = () => "PushManager" in window && "serviceWorker" in navigator;

export async function startPushes() {
  if ((await Notification.requestPermission()) !== "granted") {
    throw failure(
      "This browser does not allow notifications from Lastcard. Allow them in its site settings.",
    );
  }
  await subscribe();
  pushesFor.value = me().id;
}

export async function stopPushes() {
  await api("DELETE /me/push/web");
  pushesFor.value = null;
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** A browser may replace a subscription at any time, so each visit registers the present one.
 * @param {string} accountId */
export async function renewPushes(accountId) {
  if (pushesFor.peek() !== accountId) return;
  if (canPush() && Notification.permission === "granted") await subscribe();
  else pushesFor.value = null;
}

async function subscribe() {
  const [{ pushManager }, services] = await Promise.all([navigator.serviceWorker.ready, api("GET /push")]);
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: services.vapid_public_key })
    .catch(() => Promise.reject(failure("This browser could not reach its push service. Try again later.")));
  await api("PUT /me/push/web", { body: /** @type {Api.WebPushInputRequest} */ (subscription.toJSON()) });
}

/** @param {string} detail */
const failure = (detail) => new Problem({ status: 0, code: "push_unavailable", detail });
