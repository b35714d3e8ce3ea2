// A hint in words and figures.

import { chanceText, inWords, message } from "../app/language.js";
import { h } from "../lib/dom.js";

/**
 * Why a move is the best.
 * @param {import("../app/games.js").Game} game
 * @param {{ code: string, facts: Record<string, any> }} advice
 */
export const reasonFor = ({ name, client }, { code, facts }) =>
  message(`${name}.hint.${code}`, client.factsInWords?.(facts) ?? facts);

/**
 * @param {import("../app/games.js").Game} game
 * @param {import("../app/types.js").Hint} advice
 * @param {any} view
 */
export function chanceList({ client }, advice, view) {
  const rows = advice.moves.map(({ move, win }) => {
    const { picture, speech } = client.showMove(move, view);
    const bar = h("meter", { value: win, "aria-hidden": "true" });
    return h("li", {}, picture, h("span", {}, inWords(speech)), bar, h("b", {}, chanceText(win)));
  });
  return h("ul", { class: "chances" }, ...rows);
}
