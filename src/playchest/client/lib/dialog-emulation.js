// A modal <dialog> for Safari before 15.4 and Firefox before 98.

import { assign } from "./dom.js";

/** @param {HTMLDialogElement} dialog */
export function emulate(dialog) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const isOpen = new AbortController();
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("button, input, [tabindex]")]);

  /** @param {KeyboardEvent} event */
  function keepKeysInside(event) {
    if ([...document.querySelectorAll("dialog")].pop() !== dialog) return;
    if (event.key === "Escape") dialog.close();
    if (event.key !== "Tab") return;
    event.preventDefault();
    const inOrder = event.shiftKey ? controls().reverse() : controls();
    const next = inOrder.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + 1;
    inOrder[next % inOrder.length]?.focus();
  }
  dialog.showModal = () => {
    assign(dialog, { class: "emulated", open: true, role: "dialog", "aria-modal": "true" });
    addEventListener("keydown", keepKeysInside, { signal: isOpen.signal });
    controls()[0]?.focus();
  };
  dialog.close = () => {
    if (isOpen.signal.aborted) return;
    isOpen.abort();
    opener?.focus();
    queueMicrotask(() => dialog.dispatchEvent(new Event("close"))); // later, as the real one does
  };
}
