// A hint in words and figures.

import { chanceText, t } from "../app/language.js";
import { h } from "../lib/dom.js";

/**
 * Why a move is the best, in words.
 * @param {import("../app/games.js").Game} game
 * @param {{ code: string, facts: Record<string, any> }} advice
 */
export const reasonText = ({ name, client }, { code, facts }) =>
  t(`${name}.hint.${code}`, client.factsInWords?.(facts) ?? facts);

/**
 * @param {import("../app/games.js").Game} game
 * @param {import("../app/types.js").Hint} advice
 * @param {any} view
 */
export function chanceList({ client }, advice, view) {
  const rows = advice.moves.map(({ move, win }) => {
    const { picture, text } = client.showMove(move, view);
    const bar = h("meter", { value: win, "aria-hidden": "true" });
    return h("li", {}, picture, h("span", {}, text), bar, h("b", {}, chanceText(win)));
  });
  return h("ul", { class: "chances" }, ...rows);
}
