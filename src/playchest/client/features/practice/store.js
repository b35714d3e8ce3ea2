// The lists and the marked tries, in an IndexedDB of their own. They never leave this device.

import { Connection, Store } from "../../lib/database.js";
import { noteUnsaved, unsavedIn } from "../../lib/unsaved.js";
import { PracticeError } from "./errors.js";

/** @import { Query } from "../../lib/database.js" */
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

const connection = new Connection("playchest-practice", 1, (database) => {
  database.createObjectStore("lists", { keyPath: "id" });
  database.createObjectStore("tries", { keyPath: "id" }).createIndex("child", "child");
});

/** @type {Record<string, Store<any>>} */
const opened = {};

/** @type {(name: "lists" | "tries") => Store<any>} */
function storeNamed(name) {
  opened[name] ??= new Store(connection, name, {
    unsaved: unsavedIn(name),
    onChange: (unsaved, hasFailed) => noteUnsaved(name, unsaved, hasFailed),
  });
  return opened[name];
}

/** @type {() => Store<List>} */
const lists = () => storeNamed("lists");
/** @type {() => Store<Try>} */
const tries = () => storeNamed("tries");

/**
 * Rather than a part of them, which would pass for the whole, it gives an error.
 * @template {{ id: string }} Row
 * @param {Store<Row>} store
 * @param {Query<Row>} query
 * @param {(rows: Row[]) => Record<string, Row | null>} [change]
 */
async function find(store, query, change = () => ({})) {
  /** @type {Row[]} */
  let found = [];
  const { wasRead } = await store.update(query, (rows) => {
    found = rows;
    return change(rows);
  });
  if (wasRead || (typeof query === "string" && found.length)) return found;
  throw new PracticeError(connection.hasEverOpened ? "practice.lost_touch" : "practice.no_storage");
}

/** @type {(child: string) => Query<Try>} */
const madeBy = (child) => ({
  read: (store) => store.index("child").getAll(child),
  matches: (made) => made.child === child,
});

/** Whatever was carried across a reload. */
export const storeUnsaved = () => Promise.all([lists().write({}), tries().write({})]);

export const storedLists = () =>
  find(lists(), { read: (all) => all.getAll(), matches: () => true });

/** @type {(id: string) => Promise<List | undefined>} */
export const storedList = async (id) => (await find(lists(), id))[0];

/** @param {...List} changed */
export const storeLists = (...changed) =>
  lists().write(Object.fromEntries(changed.map((list) => [list.id, list])));

/** @param {string} id */
export const deleteList = (id) => lists().write({ [id]: null });

/** Oldest first. @param {string} child */
export const triesOf = async (child) =>
  (await find(tries(), madeBy(child))).sort((a, b) => a.at - b.at);

/** @param {Try} made */
export const storeTry = (made) => tries().write({ [made.id]: made });

/** @param {string} child */
export const deleteTriesOf = (child) =>
  find(tries(), madeBy(child), (rows) => Object.fromEntries(rows.map(({ id }) => [id, null])));
