import { storedSignal } from "../lib/storage.js";

/** "system", "light" or "dark". */
export const theme = storedSignal("theme", "system");
