import { h } from "../lib/dom.js";
import { textButton } from "./dialogs.js";

/**
 * A button that asks for a file, and the unseen field behind it.
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} open
 * @param {import("../lib/dom.js").Attributes} [attributes] Of the field.
 */
export function fileButton(label, open, attributes = {}) {
  const onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    await open(file);
    chooser.value = "";
  };
  const chooser = h("input", { type: "file", hidden: true, onchange, ...attributes });
  return [textButton(label, () => chooser.click()), chooser];
}
