// What the companion's pages share.

import { t } from "../../app/language.js";
import { h } from "../../lib/dom.js";
import { backButton } from "../../ui/corner-buttons.js";

/** @import { Game } from "../../app/games.js" */

/**
 * @param {string} title
 * @param {string} className
 * @param {import("../../lib/dom.js").Child[]} content
 */
export function companionPage(title, className, content, back = "companion") {
  const bar = h("div", { class: "bar" }, backButton(back), h("h1", {}, title));
  return { element: h("main", { class: className }, bar, ...content), title };
}

/** @param {Game} game */
export const titleOf = (game) => t(`${game.name}.title`);
