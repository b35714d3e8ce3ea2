// The games on offer, each with its client folder.

import { loadStyleSheet } from "../lib/style-sheet.js";
import { loaded } from "./lazy-load.js";
import { ApiError, listGames } from "./transport.js";

/**
 * @typedef {{ cover: () => Promise<{ cover: () => SVGElement }>, client: () => Promise<{ client: Game["client"] }> }} Source
 * @typedef {import("./types.js").GameEntry & { cover: () => SVGElement, longestName: number }} Listing
 * @typedef {Listing & { client: import("./types.js").GameClient }} Game
 */

/** @type {Map<string, Listing>} What the home screen needs of each. */
export const listings = new Map();

/** @type {Map<string, Game>} Those that have been loaded. A grown-up's page has them all. */
export const games = new Map();

/** @type {Record<string, Source>} */
let sources = {};

/**
 * Any other game that the server offers is left out.
 * @param {typeof sources} drawn
 */
export async function listGamesOnOffer(drawn) {
  if (listings.size) return;
  sources = drawn;
  const loading = Object.entries(drawn).map(
    async ([name, source]) => /** @type {const} */ ([name, (await source.cover()).cover]),
  );
  const [offered, found] = await Promise.all([listGames(), Promise.all(loading)]);
  const covers = new Map(found);
  for (const entry of offered.games) {
    const cover = covers.get(entry.name);
    if (cover) listings.set(entry.name, { ...entry, cover, longestName: offered.longest_name });
  }
}

/** @param {string} name */
export async function loadGame(name) {
  const listing = listings.get(name);
  if (listing && !games.has(name)) {
    const { client } = await loaded(sources[name].client());
    await loadStyleSheet(client.styleSheet);
    games.set(name, { ...listing, client });
  }
  return gameNamed(name);
}

export async function loadAllGames() {
  const inOrder = await Promise.all([...listings.keys()].map(loadGame));
  games.clear();
  for (const game of inOrder) games.set(game.name, game);
}

/** @param {string} name */
export function gameNamed(name) {
  const game = games.get(name);
  if (!game) throw new ApiError(501, "not_drawn", `${name} has no screen`);
  return game;
}
