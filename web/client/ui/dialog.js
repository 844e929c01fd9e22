import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../lib/html.js";
import { Form } from "./form.js";
import { IconButton } from "./icon.js";

/** @import {Children} from "../lib/html.js" */

/** A modal dialog, open for as long as it is rendered. The browser traps the focus, and gives it back.
 * @param {{title: string, onClose: () => void, children: Children}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  const isRendered = useRef(true);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => {
      isRendered.current = false;
      element?.close();
    };
  }, []);

  // The second tap of a double tap lands on whatever the first one opened, and must not choose for the player.
  const isArmed = useRef(false);
  /** @param {MouseEvent} event */
  function onClick(event) {
    isArmed.current ||= event.detail <= 1;
    if (!isArmed.current) event.stopPropagation();
    else if (event.target === dialog.current) onClose();
  }

  return html`
    <dialog ref=${dialog} aria-labelledby=${id} onClose=${() => isRendered.current && onClose()}
      onClickCapture=${onClick}>
      <div class="dialog-body stack">
        <h2 id=${id}>${title}</h2>
        ${children}
        <${IconButton} icon="close" label="Close" onClick=${onClose} />
      </div>
    </dialog>`;
}

/** @param {{title: string, verb: string, action: () => unknown, onClose: () => void, children: Children}} props */
export function Confirm({ title, verb, action, onClose, children }) {
  async function confirm() {
    await action();
    onClose();
  }
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${Form} onSubmit=${confirm}>
        <p>${children}</p>
        <div class="row">
          <button type="button" class="button" onClick=${onClose}>Cancel</button>
          <button class="button danger">${verb}</button>
        </div>
      <//>
    <//>`;
}
