// All that the client asks of the tables. `backend.js` carries it there.

import { listen, send, staticBuild } from "./backend.js";
import { showingDelay } from "./delay.js";
import {
  allTokens,
  codesAt,
  forgetTable,
  handleOf,
  holds,
  idOf,
  keep,
  keepCodes,
  nonce,
  ownerKey,
  tokenFor,
} from "./tokens.js";

/** @import { Operations } from "./api-types.js" */
/** @import { LiveMessage, Shelved } from "./types.js" */

const TIMEOUT_MS = 15_000;
/** Just after installing, the expert may still be compiling. */
const THINKING_TIMEOUT_MS = 120_000;
const IN_BACKGROUND = ["party", "suggestion", "qr", "give_alias", "try_rules"];

/** A request that failed. Status 0 means that no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} code
   * @param {string} detail
   * @param {string} [reason] Why a token or a link no longer works.
   */
  constructor(status, code, detail, reason) {
    super(detail);
    this.status = status;
    this.code = code;
    this.reason = reason;
  }

  /** @type {import("./api-types.js").Fault | undefined} What is wrong with a record or a position. */
  fault;

  /** Whether the same request may well work in a moment. */
  get isTransient() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * @template {keyof Operations} Name
 * @param {Name} operation
 * @param {Operations[Name]["request"] & { table?: string, token?: string, signal?: AbortSignal }} request `table` is a handle.
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export async function call(operation, { table, ...rest }, timeout = TIMEOUT_MS) {
  const token = table ? tokenFor(table) : ownerKey();
  const request = { operation, table: table && idOf(table), token, timeout, ...rest };
  const sending = send(request);
  const isAwaited = !staticBuild && timeout === TIMEOUT_MS && !IN_BACKGROUND.includes(operation);
  const { status, content } = await (isAwaited ? showingDelay(sending) : sending).catch((error) => {
    throw new ApiError(0, "offline", String(error));
  });
  if (status < 300) return content;
  const { code = "failed", detail = `error ${status}`, cause, fault } = content;
  const isShutOut = ["unknown_token", "no_table"].includes(code);
  // A guest's handle is its own, so without its token this must be another browser.
  if (isShutOut && table && table !== idOf(table))
    throw new ApiError(status, holds(table) ? "no_place" : "other_browser", detail, cause);
  throw Object.assign(new ApiError(status, code, detail, cause), { fault });
}

export const listGames = () => call("games", {});

/** @typedef {{ handle: string, warnings: import("./api-types.js").Warning[] }} Opened */

/**
 * @param {Operations["open_table"]["request"]["body"] | Blob} source A set-up, or a record.
 * @returns {Promise<Opened>}
 */
export async function openWithWarnings(source) {
  const opened = await (source instanceof Blob
    ? call("open_record", { file: source })
    : call("open_table", { body: source }));
  keepCodes(opened.id, opened.invites);
  return { handle: keep(opened, true), warnings: opened.warnings ?? [] };
}

/** @param {Operations["open_table"]["request"]["body"]} body */
export const openTable = async (body) => (await openWithWarnings(body)).handle;

/** @param {Blob} file */
export const openRecord = async (file) => (await openWithWarnings(file)).handle;

/** @param {string} code */
export const join = async (code) =>
  keep(await call("join", { body: { code, nonce: nonce() } }), false);

/**
 * A table that is unreadable has no `game`, and little else.
 * @param {{ over?: boolean, by_owner?: boolean }} selection
 */
export async function shelf(skip = 0, tokens = allTokens(), selection = {}) {
  const { tables, more } = await call("shelf", { body: { tokens, skip, ...selection } });
  const withHandles = /** @type {Shelved[]} */ (tables).map((table) => {
    const token = tokens[table.token_index ?? -1];
    return {
      ...table,
      handle: token ? keep({ ...table, token }, table.host) : (handleOf(table.id) ?? table.id),
    };
  });
  return { tables: withHandles, more };
}

/**
 * @param {string} table
 * @param {{ since?: number, seat?: number }} [parameters]
 */
export const look = (table, parameters) => call("look", { table, parameters });

/**
 * @param {string} table
 * @param {number} version
 * @param {string} move
 */
export const sendMove = (table, version, move) => call("move", { table, body: { version, move } });

/**
 * @param {string} table
 * @param {number} version
 */
export const takeBack = (table, version) =>
  call("take_back", { table, body: { version, to_choice: true } });

/** @type {(table: string, allowed: boolean) => Promise<unknown>} */
export const allowTakeBacks = (table, allowed) =>
  call("allow_take_backs", { table, body: { allowed } });

/**
 * @param {string} table
 * @param {number} version
 */
export const resign = (table, version) => call("resign", { table, body: { version } });

/**
 * @param {string} table
 * @param {number} version
 * @param {number} index Of the secret in the log.
 * @param {string} move
 */
export const reveal = (table, version, index, move) =>
  call("reveal", { table, body: { version, index, move } });

/** @param {string} table */
export const record = (table) => call("record", { table, parameters: { players: 1 } });

/** @param {string} table */
export const hint = (table) => call("hint", { table }, THINKING_TIMEOUT_MS);

/** @param {string} table */
export const suggestion = (table) => call("suggestion", { table });

/**
 * @param {string} table
 * @param {AbortSignal} signal
 */
export const review = async (table, signal) =>
  (await call("review", { table, signal }, THINKING_TIMEOUT_MS)).sides;

/** @type {(table: string, move: number) => Promise<import("./api-types.js").Puzzle | null>} */
export const ownPuzzle = async (table, move) =>
  (await call("own_puzzle", { table, parameters: { move } }, THINKING_TIMEOUT_MS)).puzzle;

/**
 * @param {string} table
 * @param {number} moves How many of its moves the new table begins with.
 * @param {boolean} [sameChance] Whether the same cards and dice follow.
 */
export const branch = async (table, moves, sameChance = false) =>
  keep(await call("branch", { table, body: { moves, same_chance: sameChance } }), true);

/** @param {string} table */
export async function deleteTable(table) {
  await call("delete_table", { table });
  forgetTable(table);
}

/**
 * @param {string} table
 * @param {number} seat
 * @param {string} alias
 */
export const giveAlias = (table, seat, alias) =>
  call("give_alias", { table, parameters: { seat }, body: { alias } });

/**
 * Start the rematch as the host, or follow it as a guest.
 * @param {string} table
 * @param {boolean} isHost
 */
export async function rematch(table, isHost) {
  const next = await call("rematch", { table });
  if (isHost) keepCodes(next.id, codesAt(table));
  return keep(next, isHost);
}

/** @param {string} table */
export const gather = (table) => call("gather", { table });

/** @param {string} token */
export const party = (token) => call("party", { token });

/** @type {(game: string, options: import("./types.js").Options) => Promise<boolean>} */
export const isWinnable = async (game, options) =>
  (await call("try_rules", { body: { game, options } })).winnable;

export const network = () => call("network", {});

/** @param {boolean} open */
export const changeNetwork = (open) => call("change_network", { body: { open } });

/** @param {string} text */
export const qrRows = async (text) => (await call("qr", { body: { text } })).rows;

/**
 * Open a table's live connection. Once it is closed from here, nothing more is heard.
 * @param {string} table
 * @param {number} since
 * @param {(message: LiveMessage) => void} onMessage
 * @param {() => void} onBreak
 */
export const watch = (table, since, onMessage, onBreak) =>
  listen({ table: idOf(table), token: tokenFor(table), since, onMessage, onBreak });
