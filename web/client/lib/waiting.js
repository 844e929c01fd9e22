const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 6000;

/** @param {number} milliseconds  @returns {Promise<void>} */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Waits longer after each failure, by a random amount so that clients do not all return at once.
 * The network coming back cuts the wait short.
 * @param {number} failures
 */
export async function backOff(failures) {
  const longest = Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  const waited = new AbortController();
  const online = new Promise((resolve) => addEventListener("online", resolve, { signal: waited.signal }));
  await Promise.race([online, sleep(longest * (0.5 + Math.random() / 2))]);
  waited.abort();
}
