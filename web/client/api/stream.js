// The stream of Server-Sent Events. It only says what changed; listeners then fetch the thing itself.
// It is read with `fetch`, which unlike `EventSource` can send the token and notice a silent connection.

import { signal } from "@preact/signals";
import { backOff, sleep } from "../lib/waiting.js";
import { API_ROOT } from "./client.js";

/** The server sends at least a comment every 15 seconds. */
const SILENCE_LIMIT_MS = 40_000;
const POLL_MS = 10_000;

/** @typedef {{id: string, version: number, game_id?: string | null, lobby_id?: string | null}} Change */

const bus = new EventTarget();

export const isStreamLost = signal(false);

/**
 * Listens for one of the server's events, or for "resync", which means that any of them may have been missed.
 * @param {string} name
 * @param {(change: Change) => void} listener
 * @returns {() => void} a function that stops listening
 */
export function onStream(name, listener) {
  const handle = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
  bus.addEventListener(name, handle);
  return () => bus.removeEventListener(name, handle);
}

export function resync() {
  bus.dispatchEvent(new CustomEvent("resync"));
}

/** Stays connected until told to stop.
 * @param {string} token  @param {AbortSignal} stop */
export async function followStream(token, stop) {
  for (let failures = 0; !stop.aborted; failures++) {
    try {
      await listen(token, stop, () => {
        failures = 0;
        isStreamLost.value = false;
        resync();
      });
    } catch {
      // However the connection ended, the remedy is to open another.
    }
    isStreamLost.value = failures > 0 && !stop.aborted;
    if (!stop.aborted) await backOff(failures + 1);
  }
}

/** @param {string} token  @param {AbortSignal} stop  @param {() => void} onReached */
async function listen(token, stop, onReached) {
  const silence = new AbortController();
  const startWatch = () => setTimeout(() => silence.abort(), SILENCE_LIMIT_MS);
  let watch = startWatch();
  const response = await fetch(`${API_ROOT}/stream`, {
    headers: { Authorization: `Bearer ${token}` },
    signal: AbortSignal.any([stop, silence.signal]),
  });
  if (response.status >= 500 || !response.body) return;
  onReached();
  // While the stream is refused, as when too many are open, each try stands in for it as a poll.
  if (!response.ok) return sleep(POLL_MS);

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    clearTimeout(watch);
    watch = startWatch();
    const messages = (unfinished + chunk.value).split("\n\n");
    unfinished = messages.pop() ?? "";
    messages.forEach(dispatch);
  }
}

/** @param {string} message */
function dispatch(message) {
  const name = /^event: ?(.+)$/m.exec(message)?.[1];
  const data = /^data: ?(.+)$/m.exec(message)?.[1];
  if (name && data) bus.dispatchEvent(new CustomEvent(name, { detail: JSON.parse(data) }));
}
