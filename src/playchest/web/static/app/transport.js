// All that the client asks of the tables. `wire.js` carries it there.

import {
  allTokens,
  codesAt,
  forgetTable,
  idOf,
  keep,
  keepCodes,
  nonce,
  ownerKey,
  tokenFor,
} from "./keyring.js";
import { listen, send } from "./wire.js";

/** @import { GameEntry, Hint, Review, LiveMessage, Network, Snapshot, Summary } from "./types.js" */
/** @import { Errand } from "./wire.js" */

const PATIENCE_MS = 15_000;
/** Just after installing, the expert may still be compiling. */
const THINKING_MS = 120_000;

/** A request that failed. Status 0 means that no answer came. */
export class Refused extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} detail
   */
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may well work in a moment. */
  get isPassing() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Partial<Errand>} [request] `table` is a handle.
 * @returns {Promise<any>}
 */
async function call(method, path, { table, patience = PATIENCE_MS, ...rest } = {}) {
  const token = table ? tokenFor(table) : ownerKey();
  const errand = { method, path, table: table && idOf(table), token, patience, ...rest };
  const { status, content } = await send(errand).catch((error) => {
    throw new Refused(0, "offline", String(error));
  });
  if (status < 300) return content;
  throw new Refused(status, content.code ?? "failed", content.detail ?? `error ${status}`);
}

/** @returns {Promise<{ games: GameEntry[], longest_name: number }>} */
export const listGames = () => call("GET", "/games");

/** @param {object} body */
export async function openTable(body) {
  const opened = await call("POST", "/tables", { body });
  keepCodes(opened.id, opened.invites);
  return keep(opened, true);
}

/** @param {Blob} file */
export const openRecord = async (file) => keep(await call("POST", "/records", { file }), true);

/** @param {string} code */
export const join = async (code) =>
  keep(await call("POST", "/join", { body: { code, nonce: nonce() } }), false);

/** @returns {Promise<{ tables: Summary[], more: boolean }>} */
export const shelf = (skip = 0, tokens = allTokens()) =>
  call("POST", "/shelf", { body: { tokens, skip } });

/**
 * @param {string} table
 * @param {{ since?: number, seat?: number }} [query]
 * @returns {Promise<Snapshot>}
 */
export const look = (table, query) => call("GET", "", { table, query });

/**
 * @param {string} table
 * @param {number} version
 * @param {string} move
 * @returns {Promise<Snapshot>}
 */
export const sendMove = (table, version, move) =>
  call("POST", "/moves", { table, body: { version, move } });

/**
 * @param {string} table
 * @param {number} version
 * @returns {Promise<Snapshot>}
 */
export const takeBack = (table, version) =>
  call("POST", "/take-backs", { table, body: { version } });

/**
 * @param {string} table
 * @param {number} version
 * @returns {Promise<Snapshot>}
 */
export const resign = (table, version) =>
  call("POST", "/resignation", { table, body: { version } });

/**
 * @param {string} table
 * @returns {Promise<string>}
 */
export const record = (table) => call("GET", "/record", { table });

/**
 * @param {string} table
 * @returns {Promise<Hint>}
 */
export const hint = (table) => call("GET", "/hint", { table, patience: THINKING_MS });

/**
 * @param {string} table
 * @returns {Promise<{ version: number, moves: string[] }>}
 */
export const suggestion = (table) => call("GET", "/suggestion", { table });

/**
 * @param {string} table
 * @returns {Promise<Review[]>}
 */
export const review = async (table) =>
  (await call("GET", "/review", { table, patience: THINKING_MS })).sides;

/**
 * @param {string} table
 * @param {number} moves How many of its moves the new table begins with.
 */
export const branch = async (table, moves) =>
  keep(await call("POST", "/branches", { table, body: { moves } }), true);

/** @param {string} table */
export async function deleteTable(table) {
  await call("DELETE", "", { table });
  forgetTable(table);
}

/**
 * @param {string} table
 * @param {number} seat
 * @param {{ bot?: string, remote?: boolean }} sitter Neither means the host.
 */
export async function reseat(table, seat, sitter) {
  const { code } = await call("PUT", `/seats/${seat}`, { table, body: sitter });
  keepCodes(table, { [seat]: code });
}

/** @param {string} table */
export async function inviteOnlookers(table) {
  keepCodes(table, { onlookers: (await call("POST", "/onlookers", { table })).code });
}

/**
 * Start the rematch as the host, or follow it as a guest.
 * @param {string} table
 * @param {boolean} isHost
 */
export async function rematch(table, isHost) {
  const next = await call("POST", "/rematch", { table });
  if (isHost) keepCodes(next.id, codesAt(table));
  return keep(next, isHost);
}

/** @returns {Promise<Network>} */
export const network = () => call("GET", "/network");

/**
 * @param {boolean} open
 * @returns {Promise<Network>}
 */
export const changeNetwork = (open) => call("PUT", "/network", { body: { open } });

/**
 * @param {string} text
 * @returns {Promise<string[]>}
 */
export const qrRows = async (text) => (await call("POST", "/qr", { body: { text } })).rows;

/**
 * Open a table's live connection. Once it is closed from here, nothing more is heard.
 * @param {string} table
 * @param {number} since
 * @param {(message: LiveMessage) => void} hear
 * @param {() => void} broken
 */
export const watch = (table, since, hear, broken) =>
  listen({ table: idOf(table), token: tokenFor(table), since, hear, broken });
