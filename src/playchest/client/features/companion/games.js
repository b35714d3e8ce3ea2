// Each game's part of the companion.

import { games, loadAllGames } from "../../app/games.js";
import { houseRules } from "../../app/house-rules.js";
import { settings } from "../../app/settings.js";

/** @import { Game } from "../../app/games.js" */
/** @import { Companion } from "./types.js" */

/** @type {Record<string, () => Promise<{ companion: Companion }>>} */
const PARTS = {
  throttle: () => import("./throttle/index.js"),
  treasure: () => import("./treasure/index.js"),
};

/** @type {Map<Game, Companion>} */
export const companions = new Map();

export async function loadCompanions() {
  await loadAllGames();
  const offered = [...games.values()].filter((game) => game.name in PARTS);
  const parts = await Promise.all(offered.map((game) => PARTS[game.name]()));
  for (const [at, game] of offered.entries()) companions.set(game, parts[at].companion);
}

/** @param {unknown} name */
export function companionNamed(name) {
  const [game, companion] = [...companions].find(([each]) => each.name === name) ?? [];
  return game && companion ? { game, companion } : null;
}

/**
 * The options of the family's own box.
 * @param {Game} game
 */
export const boxOptions = (game) => houseRules(game, settings().box[game.name] ?? {});

/**
 * Of the numbers that we only assume, those that the owner has set herself.
 * @type {(game: Game, companion: Companion) => import("../../app/types.js").Options}
 */
export function ownCounts(game, { assumed }) {
  const set = assumed.filter((name) => name in (settings().box[game.name] ?? {}));
  return Object.fromEntries(set.map((name) => [name, boxOptions(game)[name]]));
}
