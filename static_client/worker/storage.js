// The tables in IndexedDB, one row each. What the browser will not store is kept in memory.

import { openDB } from "../vendor/idb.js";

/**
 * @typedef {{ id: string, changed_at: number, events: unknown[] }} Row See standalone/rows.py.
 * @typedef {Record<string, Row | null>} Changes By id; null is deleted.
 * @typedef {{ id?: string, newest: number }} Wanted One table, or so many of the last changed.
 * @typedef {import("../vendor/idb.js").IDBPObjectStore<unknown, ["tables"], "tables", "readwrite">} Tables
 */

const TIMEOUT_MS = 10_000;

/** @type {import("../vendor/idb.js").IDBPDatabase | null} */
let connection = null;
/** @type {Promise<void> | null} */
let connecting = null;
let hasFailed = false;

/** @type {Map<string, Row>} Each table as this tab last saw it stored, in case reading fails. */
const lastStored = new Map();
/** @type {Map<string, Row | null>} What came after that, and is not stored yet. */
const unsaved = new Map();

export const isSaved = () => !hasFailed && unsaved.size === 0;

/**
 * Read, work and write in one transaction, so that no other tab comes between.
 * @param {Wanted} wanted
 * @param {(rows: Row[]) => Changes} work Gets done once, whatever the browser refuses.
 * @returns {Promise<string[]>} The ids that changed.
 */
export async function withRows(wanted, work) {
  /** @type {string[] | undefined} */
  let changed;
  /** @param {Row[]} stored */
  const workOn = (stored) => {
    const changes = work(withUnsaved(stored, wanted));
    for (const [id, row] of Object.entries(changes)) unsaved.set(id, row);
    changed = Object.keys(changes);
    return changed;
  };
  hasFailed = !(await transact(wanted, workOn));
  // Safari drops connections while a tab sleeps, and a new one works.
  if (hasFailed && !changed) hasFailed = !(await transact(wanted, workOn));
  // One by one, so that a game that does not fit never holds up deleting another.
  for (const id of hasFailed ? [] : [...unsaved.keys()]) {
    if (!(await transact({ id, newest: 0 }, () => [id]))) break;
  }
  return changed ?? workOn([...lastStored.values()]);
}

/**
 * @param {Wanted} wanted
 * @param {(stored: Row[]) => string[]} choose The ids whose unsaved rows are to be written.
 * @returns {Promise<boolean>} Whether it worked.
 */
async function transact(wanted, choose) {
  try {
    const transaction = (await connected()).transaction("tables", "readwrite", {
      durability: "strict",
    });
    const writing = read(transaction.store, wanted).then(async (stored) => {
      const ids = choose(stored).filter((id) => unsaved.has(id));
      await Promise.all(ids.map((id) => write(transaction.store, id)));
      return ids;
    });
    const [written] = await Promise.all([writing, transaction.done]);
    for (const id of written) {
      noteStored(id, unsaved.get(id));
      unsaved.delete(id);
    }
    return true;
  } catch {
    disconnect(); // a connection that the browser has dropped never works again
    return false;
  }
}

/** An opening that never ends is waited for once, and not again at every move. */
async function connected() {
  if (!connection) {
    connecting ??= new Promise((resolve) => {
      setTimeout(resolve, TIMEOUT_MS);
      const done = () => {
        connecting = null;
        resolve();
      };
      connect().then(done, done);
    });
    await connecting;
  }
  if (!connection) throw new Error("IndexedDB does not open");
  return connection;
}

async function connect() {
  connection = await openDB("playchest", 1, {
    upgrade(database) {
      const tables = database.createObjectStore("tables", { keyPath: "id" });
      tables.createIndex("changed_at", "changed_at");
    },
    blocking: disconnect,
    terminated: disconnect,
  });
}

function disconnect() {
  connection?.close();
  connection = null;
}

/**
 * @param {Tables} tables
 * @param {Wanted} wanted
 * @returns {Promise<Row[]>}
 */
async function read(tables, { id, newest }) {
  if (id) {
    const row = await tables.get(id);
    // If another tab has played on from what is stored, or deleted it, its word stands.
    if (row?.events?.length !== lastStored.get(id)?.events?.length) unsaved.delete(id);
    noteStored(id, row);
    return row ? [row] : [];
  }
  const rows = [];
  let cursor = newest ? await tables.index("changed_at").openCursor(null, "prev") : null;
  while (cursor && rows.length < newest + unsaved.size) {
    rows.push(cursor.value);
    cursor = await cursor.continue();
  }
  return rows;
}

/**
 * @param {Tables} tables
 * @param {string} id
 */
function write(tables, id) {
  const row = unsaved.get(id);
  return row ? tables.put(row) : tables.delete(id);
}

/**
 * @param {string} id
 * @param {Row | null | undefined} row
 */
function noteStored(id, row) {
  if (row) lastStored.set(id, row);
  else lastStored.delete(id);
}

/**
 * @param {Row[]} stored
 * @param {Wanted} wanted
 */
function withUnsaved(stored, { id, newest }) {
  const rows = [...stored.filter((row) => !unsaved.has(row.id)), ...unsaved.values()];
  return rows.filter((row) => row !== null).filter((row) => newest || row.id === id);
}
