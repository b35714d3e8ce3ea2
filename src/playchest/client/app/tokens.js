// The tokens and codes that this browser holds.
//
// A table goes by a handle: its id, or for a seat that was joined, the id and a number. So a host
// who tries an invitation in another tab keeps their own seats.

import { recall, remember, rememberEntry } from "./stored.js";

const MAX_TOKENS = 900;

const held = () => /** @type {[string, string][]} */ (Object.entries(recall("tokens")));

/** @param {string} handle */
export const idOf = (handle) => handle.split("_")[0];

export const ownerKey = () => recall("owner");

/** @param {string} key */
export const holdOwnerKey = (key) => remember("owner", key);

/**
 * The handle under which this browser opened or last joined a table.
 * @param {string} id
 * @returns {string | undefined} Undefined if it sees the table only by the owner key.
 */
export function handleOf(id) {
  const handles = held().map(([handle]) => handle);
  return handles.includes(id) ? id : handles.filter((handle) => idOf(handle) === id).pop();
}

/**
 * @param {string} handle
 * @returns {string}
 */
export const tokenFor = (handle) => recall("tokens")[handle] ?? ownerKey() ?? "none";

/** @param {string} handle */
export const holds = (handle) => held().some(([each]) => each === handle);

/** The handle of the table at which this browser was last a guest, if it still is one. */
export const lastJoined = () =>
  recall("joined") ??
  held()
    .map(([handle]) => handle)
    .filter((handle) => handle !== idOf(handle))
    .pop();

/** Of the tables that this browser opened or joined. */
export function ownTokens() {
  const newestFirst = new Set(
    held()
      .map(([, token]) => token)
      .reverse(),
  );
  return [...newestFirst].slice(0, MAX_TOKENS).reverse();
}

export const allTokens = () =>
  [...ownTokens(), ownerKey()].filter((key) => typeof key === "string");

/**
 * @param {{ id: string, token: string }} ticket
 * @param {boolean} isHost
 * @returns {string} The table's handle.
 */
export function keep({ id, token }, isHost) {
  if (token === ownerKey()) return id;
  const here = held().filter(([handle]) => idOf(handle) === id);
  const known = here.find(([, other]) => other === token)?.[0];
  if (known) return known;
  const handle = isHost ? id : `${id}_${here.length}`;
  rememberEntry("tokens", handle, token);
  return handle;
}

/** @param {string} id */
export function forgetTable(id) {
  remember("tokens", Object.fromEntries(held().filter(([handle]) => idOf(handle) !== id)));
  rememberEntry("invites", id, undefined);
}

/**
 * The server keeps only hashes, so the host's browser remembers the codes that it was given.
 * @param {string} id
 * @returns {Record<string, string | undefined>} By seat, and under "onlookers".
 */
export const codesAt = (id) => recall("invites")[id] ?? {};

/**
 * @param {string} id
 * @param {Record<string, string | undefined>} codes
 */
export function keepCodes(id, codes) {
  if (Object.keys(codes).length) rememberEntry("invites", id, { ...codesAt(id), ...codes });
}

/** Whether this browser made it for a seat on another device. @param {string} code */
export const isOwnInvitation = (code) =>
  Object.values(recall("invites")).some((codes = {}) =>
    Object.entries(codes).some(([seat, each]) => each === code && seat !== "onlookers"),
  );

/** This device's own, so that it can use an invitation again if the answer was lost. */
export function nonce() {
  if (!recall("nonce")) remember("nonce", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return String(recall("nonce"));
}
