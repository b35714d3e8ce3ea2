// What the practice pages share.

import { h } from "../../lib/dom.js";
import { backButton } from "../../ui/corner-buttons.js";

/**
 * @param {string} title
 * @param {string} back The place that its back button leads to.
 * @param {...import("../../lib/dom.js").Child} content
 */
export function practicePage(title, back, ...content) {
  const bar = h("div", { class: "bar" }, backButton(back), h("h1", {}, title));
  return { element: h("main", { class: "paper practice" }, bar, ...content), title };
}

/** @param {...import("../../lib/dom.js").Child} buttons */
export const actions = (...buttons) => h("p", { class: "actions" }, ...buttons);

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function selectField(label, choices, chosen, change) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const list = h("select", { onchange: () => change(list.value) }, ...options);
  return h("label", { class: "stacked" }, label, list);
}
