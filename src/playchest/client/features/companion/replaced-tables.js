// Clearing away the table whose place another takes.

import { recall, rememberEntry } from "../../app/stored.js";
import { deleteTable, look } from "../../app/transport.js";

/** In steps, with the deal. Where one person plays alone, no turn ever passes. */
const LONGEST_TURN = 16;

/**
 * A board that was copied for one turn's hints is no game to keep.
 * @type {(game: import("../../app/games.js").Game, handle: string) => Promise<void>}
 */
export async function replaceLastCopy(game, handle) {
  const last = recall("lastCopy")[game.name];
  rememberEntry("lastCopy", game.name, handle);
  if (last && (await servedOneTurn(last))) await deleteTable(last);
}

/**
 * The same game goes on at another table. A mere copy stays one.
 * @type {(earlier: string, handle: string) => Promise<void>}
 */
export async function replaceTable(earlier, handle) {
  const [game] = Object.entries(recall("lastCopy")).find(([, copy]) => copy === earlier) ?? [];
  if (game) rememberEntry("lastCopy", game, (await servedOneTurn(earlier)) ? handle : undefined);
  await deleteTable(earlier);
}

/** @param {string} handle */
async function servedOneTurn(handle) {
  const table = await look(handle, { since: 0 }).catch(() => undefined);
  const seats = (table?.steps ?? []).map(({ view }) => view.turn);
  const turnsPassed = seats.filter((seat, at) => at > 0 && seat !== seats[at - 1]).length;
  return table && !table.over && turnsPassed <= 1 && seats.length <= LONGEST_TURN;
}
