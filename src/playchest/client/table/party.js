// Staying with the same people from one game to the next.

import { refresh } from "../app/router.js";
import { recall, remember } from "../app/stored.js";
import { holds, idOf, keep, lastJoined, tokenFor } from "../app/tokens.js";
import { ApiError, gather, look, party, rematch } from "../app/transport.js";
import { goToOpened } from "./open-table.js";

/** @import { Snapshot } from "../app/types.js" */

const ASK_EVERY_MS = 2500;

/**
 * For the host. From an older table it leads to the game under way, or else starts the next.
 * @param {string} handle
 */
export function playAgain(handle) {
  return goToOpened("table", async () => {
    const next = await rematch(handle, true);
    return (await look(next)).over ? rematch(next, true) : next;
  });
}

/**
 * On sitting down. The host's guests come back to a game that she goes on with.
 * @type {(handle: string, table: Snapshot) => Promise<void>}
 */
export async function noteParty(handle, { id, host, shared, over, held, moved_to, rematch: next }) {
  if (!shared || !holds(handle)) return;
  if (!host && (held.length || idOf(recall("joined") ?? "") !== id)) remember("joined", handle);
  if (host && (!over || !recall("party"))) remember("party", tokenFor(handle));
  if (host && moved_to && !over && !next) await gather(handle);
}

/** Of the party that this device hosts. */
export async function guests() {
  const token = recall("party");
  try {
    return token ? (await party(token)).guests : [];
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    remember("party", null);
    return [];
  }
}

/**
 * Take a guest along as soon as her party is at another table than this.
 * @param {AbortSignal} signal
 * @param {string} [handle]
 * @param {{ isShutOut?: boolean }} [options] Then a place at this same table counts too.
 */
export async function followParty(signal, handle = lastJoined(), { isShutOut = false } = {}) {
  if (!handle || handle === idOf(handle) || !holds(handle)) return;
  const token = tokenFor(handle);
  while (!signal.aborted) {
    const found = document.hidden ? null : await party(token).catch((error) => error);
    if (signal.aborted) return;
    if (found?.status === 401) return handle === lastJoined() ? remember("joined", "") : undefined;
    if (found?.table && found.table !== idOf(handle))
      return goToOpened("table", async () => keep({ id: found.table, token }, false));
    if (found?.table && isShutOut) return refresh();
    await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
  }
}
