import { h } from "../lib/dom.js";
import { backButton } from "./corner-buttons.js";

/**
 * One of the grown-ups' pages.
 * @param {string} title
 * @param {string} back The place that its back button leads to.
 * @param {...import("../lib/dom.js").Child} content
 */
export function paperPage(title, back, ...content) {
  const bar = h("div", { class: "bar" }, backButton(back), h("h1", {}, title));
  return { element: h("main", { class: "paper" }, bar, ...content), title };
}
