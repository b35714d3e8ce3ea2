// The lists and the marked tries, in an IndexedDB of their own. They never leave this device.

import { PracticeError } from "./errors.js";

/** @import { List } from "./lists.js" */

/**
 * @typedef {"right" | "helped" | "not_yet" | "skipped"} Mark
 *
 * @typedef {object} Try
 * @property {string} id
 * @property {string} child
 * @property {string} table
 * @property {string} list
 * @property {string} listName It outlives the list.
 * @property {string} text
 * @property {Mark | ""} mark Empty if the child went on before a grown-up had marked it.
 * @property {number} at Milliseconds since 1970.
 */

/** @type {Mark[]} */
export const MARKS = ["right", "helped", "not_yet", "skipped"];

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("playchest-practice", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("lists", { keyPath: "id" });
      request.result.createObjectStore("tries", { keyPath: "id" }).createIndex("child", "child");
    };
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const database = request.result;
      // Safari closes it while a tab sleeps.
      database.onclose = database.onversionchange = () => {
        database.close();
        opened = undefined;
      };
      resolve(database);
    };
  });
}

/**
 * One transaction. It resolves, once that is stored, with the result of the request that `act` gives.
 * @param {"lists" | "tries"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest | void} act
 * @returns {Promise<any>}
 */
async function transact(name, mode, act) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(name, mode);
    const request = act(transaction.objectStore(name));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request?.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opened = undefined;
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new PracticeError(isFull ? "practice.storage_full" : "practice.no_storage");
  }
}

/** @returns {Promise<List[]>} */
export const storedLists = () => transact("lists", "readonly", (lists) => lists.getAll());

/** @type {(id: string) => Promise<List | undefined>} */
export const storedList = (id) => transact("lists", "readonly", (lists) => lists.get(id));

/** All of them, or none. @param {...List} changed */
export const storeLists = (...changed) =>
  transact("lists", "readwrite", (lists) => {
    for (const list of changed) lists.put(list);
  });

/** @param {string} id */
export const deleteList = (id) => transact("lists", "readwrite", (lists) => lists.delete(id));

/** Oldest first. @param {string} child */
export async function triesOf(child) {
  /** @type {Try[]} */
  const found = await transact("tries", "readonly", (tries) => tries.index("child").getAll(child));
  return found.sort((a, b) => a.at - b.at);
}

/** @param {Try} made */
export const storeTry = (made) => transact("tries", "readwrite", (tries) => tries.put(made));

/** @param {string} child */
export const deleteTriesOf = (child) =>
  transact("tries", "readwrite", (tries) => {
    const keys = tries.index("child").getAllKeys(child);
    keys.onsuccess = () => {
      for (const key of keys.result) tries.delete(key);
    };
  });
