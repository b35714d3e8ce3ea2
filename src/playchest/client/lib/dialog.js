// Questions that wait for an answer.

import { h } from "./dom.js";

/** @type {((dialog: HTMLDialogElement) => void) | undefined} */
let emulate;

/** Before the first dialog. The oldest browsers have none of their own. */
export async function prepareDialogs() {
  if (!("showModal" in h("dialog"))) ({ emulate } = await import("./dialog-emulation.js"));
}

/**
 * Open a modal dialog. It resolves with what `close` is given, or with undefined if dismissed.
 * @template Answer
 * @param {string} label
 * @param {(close: (answer?: Answer) => void) => import("./dom.js").Child[]} content
 * @param {{ kind?: string, signal?: AbortSignal }} [options] `kind` is a class for its sheet.
 * @returns {Promise<Answer | undefined>}
 */
export function ask(label, content, { kind = "", signal } = {}) {
  return new Promise((resolve) => {
    const dialog = h("dialog", { "aria-label": label });
    /** @param {Answer} [answer] */
    const close = (answer) => {
      dialog.close();
      dialog.remove();
      resolve(answer);
    };
    dialog.append(h("div", { class: `sheet ${kind}` }, ...content(close)));
    dialog.addEventListener("close", () => close());
    signal?.addEventListener("abort", () => close());
    document.body.append(dialog);
    emulate?.(dialog);
    dialog.showModal();
  });
}

export function dismissDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
