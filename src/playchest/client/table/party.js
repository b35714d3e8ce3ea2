// Staying with the same people from one game to the next.

import { tokenFor } from "../app/tokens.js";
import { ApiError, look, rematch, shelf } from "../app/transport.js";
import { pause } from "../lib/motion.js";
import { attempt } from "../ui/dialogs.js";
import { Connection, RETRY_MS } from "./connection.js";
import { goToOpened } from "./open-table.js";

/** @import { Snapshot, Shelved } from "../app/types.js" */

/**
 * For the host. From an older table it leads to the game under way, or else starts the next.
 * @param {string} handle
 */
export function playAgain(handle) {
  return goToOpened("table", async () => {
    let next = await rematch(handle, true);
    while ((await look(next)).over) next = await rematch(next, true);
    return next;
  });
}

/**
 * Go where the host has gone.
 * @param {string} handle
 * @param {boolean} isHost
 * @param {AbortSignal} signal
 */
export const followRematch = (handle, isHost, signal) =>
  attempt(async () => {
    while (!signal.aborted) {
      try {
        return await goToOpened("table", () => rematch(handle, isHost));
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.code === "no_invitation") throw Object.assign(error, { code: "no_next_place" });
        if (!error.isTransient) return;
        await pause(RETRY_MS);
      }
    }
  });

/**
 * Take a guest along from another screen, if the host plays again after this game.
 * @param {string} handle
 * @param {Snapshot | Shelved} table
 * @param {AbortSignal} signal
 */
export function awaitRematch(handle, table, signal) {
  if (table.host || !table.over || table.rematch || signal.aborted) return;
  const ignore = () => {};
  /** @type {import("./connection.js").Handlers} */
  const handlers = {
    snapshot: (fresh) => fresh.rematch && followRematch(handle, false, signal),
    presence: ignore,
    transientError: ignore,
    fatalError: ignore,
  };
  new Connection(handle, () => table.version, handlers, signal);
}

/**
 * Take up a guest's place at the games that have followed this one, without going there.
 * @param {Shelved} table
 * @returns {Promise<boolean>} Whether there was any.
 */
export async function catchUp({ handle, host, rematch: next }) {
  if (host || !next) return false;
  try {
    do handle = await rematch(handle, false);
    while ((await look(handle)).rematch);
    return true;
  } catch {
    return false; // the place is gone, or the home screen will try again
  }
}

/**
 * The table at which a guest's token has its place, now that the host has deleted this one.
 * @param {string} handle
 */
export async function placeAfterDeletion(handle) {
  const [table] = (await shelf(0, [tokenFor(handle)])).tables;
  return table?.handle === handle ? undefined : table?.handle;
}
