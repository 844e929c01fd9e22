// What the client tells the player in passing: toasts, and announcements for screen readers alone.

import { signal } from "@preact/signals";
import { explain } from "../api/problem.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 5;

export const currentToast = signal(/** @type {{text: string, isError: boolean} | null} */ (null));
export const announcements = signal(/** @type {{id: number, text: string}[]} */ ([]));

let lastId = 0;

/** @param {string} text */
export function toast(text, { isError = false } = {}) {
  const shown = { text, isError };
  currentToast.value = shown;
  setTimeout(() => {
    if (currentToast.value === shown) currentToast.value = null;
  }, TOAST_MS);
}

/** @param {unknown} error */
export const toastError = (error) => toast(explain(error), { isError: true });

/** @param {string} text */
export function announce(text) {
  announcements.value = [...announcements.peek(), { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT);
}
