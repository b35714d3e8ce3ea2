// The games on offer, each with its client folder.

import { DRAWN_GAMES } from "../games/registry.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { ApiError, listGames } from "./transport.js";

/** @typedef {import("./types.js").GameEntry & { client: import("./types.js").GameClient, longestName: number }} Game */

/** @type {Map<string, Game>} */
export const games = new Map();

export async function loadGames() {
  if (games.size) return;
  const offered = await listGames();
  const drawn = offered.games.filter((entry) => DRAWN_GAMES.includes(entry.name));
  const loaded = drawn.map(async (entry) => {
    const folder = new URL(`../games/${entry.name}/`, import.meta.url);
    const styled = loadStyleSheet(new URL("style.css", folder));
    const [{ client }] = await Promise.all([import(`${folder}index.js`), styled]);
    return { ...entry, client, longestName: offered.longest_name };
  });
  for (const game of await Promise.all(loaded)) games.set(game.name, game);
}

/** @param {string} name */
export function gameNamed(name) {
  const game = games.get(name);
  if (!game) throw new ApiError(501, "not_drawn", `${name} has no screen`);
  return game;
}
