import { html } from "../lib/html.js";
import { ActionButton } from "./form.js";
import { whenLoaded } from "./page.js";

/**
 * A list that the API gives a page at a time.
 * @template T
 * @param {import("../lib/hooks.js").Resource<import("../api/client.js").Page<T>>} resource
 * @param {{empty: string, item: (item: T) => import("../lib/html.js").Children}} drawing
 */
export function pagedList(resource, { empty, item }) {
  return whenLoaded(resource, ({ results, fetchNext }) => {
    if (!results.length) return html`<p class="empty">${empty}</p>`;
    async function showMore() {
      const next = await fetchNext?.();
      if (next) resource.set({ ...next, results: [...results, ...next.results] });
    }
    return html`
      <ul class="list">${results.map((result) => html`<li>${item(result)}</li>`)}</ul>
      ${fetchNext && html`<${ActionButton} action=${showMore}>Show more<//>`}`;
  });
}
