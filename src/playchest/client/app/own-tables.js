// This device's tables, and which of them a child is offered to go on with.

import { recall, rememberEntry } from "./stored.js";
import { allTokens, ownerKey, ownTokens } from "./tokens.js";
import { shelf } from "./transport.js";

/** @import { Shelved } from "./types.js" */

/**
 * Newest first, fetched as far as they are wanted. The owner's shelf has every pupil's too, so of
 * that only those follow which the owner opened: they are what a wiped browser has lost.
 * @param {{ over?: boolean }} selection
 */
export async function* ownTables(selection = {}) {
  yield* allPages(ownTokens(), selection);
  if (ownerKey()) yield* allPages(allTokens(), { ...selection, by_owner: true });
}

/**
 * A browser may hold several places at a table. The host's counts most, and an onlooker's least.
 * @param {string[]} tokens
 * @param {Parameters<typeof shelf>[2]} selection
 */
async function* allPages(tokens, selection) {
  /** @param {Shelved} table */
  const standing = (table) => (table.host ? 2 : Number(table.held?.length > 0));
  for (let skip = 0, hasMore = true; hasMore; ) {
    const { tables, more } = await shelf(skip, tokens, selection);
    yield* tables.filter(
      (one) => !tables.some((other) => other.id === one.id && standing(other) > standing(one)),
    );
    [skip, hasMore] = [skip + tables.length, more];
  }
}

/**
 * Each game's newest unfinished table. A record that was only opened hides none that was played.
 * @param {string[]} games
 * @param {(table: Shelved) => boolean} counts
 */
export async function newestUnfinished(games, counts) {
  /** @type {Map<string, Shelved>} */
  const found = new Map();
  const isSettled = (/** @type {string} */ game) => found.get(game)?.unplayed_record === false;
  for await (const table of ownTables({ over: false })) {
    const isBetter = !found.has(table.game) || !(isSettled(table.game) || table.unplayed_record);
    if (isBetter && !table.rematch && counts(table)) found.set(table.game, table);
    if (games.every(isSettled)) break;
  }
  return found;
}

/** @typedef {{ game: string, id: string }} Known */

/** A child chose a new game over this one, and is not asked again. @param {Known} table */
export const setAside = ({ game, id }) => rememberEntry("setAside", game, id);

/** @param {Known} table */
export const isSetAside = ({ game, id }) => recall("setAside")[game] === id;

/** @param {Known} table */
export function takeUpAgain(table) {
  if (isSetAside(table)) rememberEntry("setAside", table.game, undefined);
}
