import htm from "htm";
import { h } from "preact";

/** Markup as a tagged template. Whatever is interpolated stays text: nothing here parses it as HTML. */
export const html = htm.bind(h);

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
