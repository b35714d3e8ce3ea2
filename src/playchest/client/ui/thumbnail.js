import { h } from "../lib/dom.js";

/**
 * A small still picture of where a game stands.
 * @param {import("../app/games.js").Game} game
 * @param {import("../app/types.js").Summary} table
 */
export function thumbnail(game, table) {
  const board = game.client.board(game.geometry);
  board.draw(table.view);
  return h("span", { class: `thumbnail ${game.name}`, "aria-hidden": "true" }, board.element);
}
