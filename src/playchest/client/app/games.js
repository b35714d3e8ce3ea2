// The games on offer, each with its client folder.

import { loadStyleSheet } from "../lib/style-sheet.js";
import { ApiError, listGames } from "./transport.js";

/** @typedef {import("./types.js").GameEntry & { client: import("./types.js").GameClient, longestName: number }} Game */

/** @type {Map<string, Game>} */
export const games = new Map();

/**
 * Any other game that the server offers is left out.
 * @param {Record<string, () => Promise<{ client: Game["client"] }>>} drawn
 */
export async function loadGames(drawn) {
  if (games.size) return;
  const loading = Object.entries(drawn).map(async ([name, load]) => {
    const { client } = await load();
    await loadStyleSheet(client.styleSheet);
    return /** @type {const} */ ([name, client]);
  });
  const [offered, found] = await Promise.all([listGames(), Promise.all(loading)]);
  const clients = new Map(found);
  for (const entry of offered.games) {
    const client = clients.get(entry.name);
    if (client) games.set(entry.name, { ...entry, client, longestName: offered.longest_name });
  }
}

/** @param {string} name */
export function gameNamed(name) {
  const game = games.get(name);
  if (!game) throw new ApiError(501, "not_drawn", `${name} has no screen`);
  return game;
}
