// The only module that talks to the server. URLs are relative, so any sub-path works.

import { recall, remember, rememberEntry } from "../lib/storage.js";

/** @import { GameEntry, Snapshot, Summary } from "./types.js" */

const PATIENCE_MS = 15_000;
const MOST_TOKENS = 900;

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
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{ table?: string, body?: object }} [request]
 * @returns {Promise<any>}
 */
async function call(method, path, { table, body } = {}) {
  const headers = new Headers();
  if (table) headers.set("Authorization", `Bearer ${recall("tokens")?.[table] ?? recall("owner")}`);
  const isFile = body instanceof Blob;
  if (body) headers.set("Content-Type", isFile ? "text/plain" : "application/json");
  let answer;
  let content;
  try {
    answer = await fetch(table ? `api/tables/${table}${path}` : `api${path}`, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    const isJson = answer.headers.get("Content-Type")?.includes("json");
    content = await (isJson ? answer.json() : answer.text());
  } catch (error) {
    throw new Refused(0, "offline", String(error));
  }
  if (answer.ok) return content;
  throw new Refused(answer.status, content.code ?? "failed", content.detail ?? answer.statusText);
}

/** @param {{ id: string, token: string }} opened */
function keep({ id, token }) {
  rememberEntry("tokens", id, token);
  return id;
}

/** @param {string} key */
export const holdOwnerKey = (key) => remember("owner", key);

/** @returns {Promise<GameEntry[]>} */
export const listGames = async () => (await call("GET", "/games")).games;

/** @param {object} body */
export const openTable = async (body) => keep(await call("POST", "/tables", { body }));

/** @param {Blob} file */
export const openRecord = async (file) => keep(await call("POST", "/records", { body: file }));

/** @returns {Promise<{ tables: Summary[], more: boolean }>} */
export function shelf(skip = 0) {
  const held = [...Object.values(recall("tokens") ?? {}).slice(-MOST_TOKENS), recall("owner")];
  const tokens = held.filter((token) => typeof token === "string");
  return call("POST", "/shelf", { body: { tokens, skip } });
}

/**
 * @param {string} table
 * @param {{ since?: number, seat?: number }} [query]
 * @returns {Promise<Snapshot>}
 */
export function look(table, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return call("GET", `?${given.map((pair) => pair.join("=")).join("&")}`, { table });
}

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
 * @returns {Promise<string>}
 */
export const record = (table) => call("GET", "/record", { table });

/** @param {string} table */
export async function deleteTable(table) {
  await call("DELETE", "", { table });
  rememberEntry("tokens", table, undefined);
}
