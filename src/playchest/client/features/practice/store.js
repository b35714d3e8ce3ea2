// The lists, the marked tries and the sessions' notes, in an IndexedDB of their own. They never leave this device.

import { Refused } from "../../app/error-text.js";
import { Connection, Store } from "../../lib/database.js";
import { noteUnsaved, unsavedIn } from "../../lib/unsaved.js";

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
 * @property {string} [session] Tries with none are taken together by the day.
 * @property {string} [photo] For a card with no word, the code of its photo.
 *
 * @typedef {{ id: string, child: string, session: string, at: number, text: string }} Note
 */

/** @type {Mark[]} */
export const MARKS = ["right", "helped", "not_yet", "skipped"];

const connection = new Connection("playchest-practice", 2, (database, oldVersion) => {
  if (oldVersion < 1) database.createObjectStore("lists", { keyPath: "id" });
  for (const name of oldVersion < 1 ? ["tries", "notes"] : ["notes"])
    database.createObjectStore(name, { keyPath: "id" }).createIndex("child", "child");
});

/** @type {Record<string, Store<any>>} */
const opened = {};

/** @typedef {"lists" | "tries" | "notes"} Kind */

/** @type {(name: Kind) => Store<any>} */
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
/** @type {() => Store<Note>} */
const notes = () => storeNamed("notes");

/** @type {Query<any>} */
const EVERY_ROW = { read: (all) => all.getAll(), matches: () => true };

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
  throw new Refused(connection.hasEverOpened ? "practice.lost_touch" : "practice.no_storage");
}

/** @type {(child: string) => Query<any>} */
const madeBy = (child) => ({
  read: (store) => store.index("child").getAll(child),
  matches: (made) => made.child === child,
});

/** Whatever was carried across a reload. */
export const storeUnsaved = () =>
  Promise.all([lists(), tries(), notes()].map((store) => store.write({})));

/** @type {(kind: Kind) => Promise<any[]>} */
export const allOf = (kind) => find(storeNamed(kind), EVERY_ROW);

/** @type {(kind: Kind, rows: { id: string }[]) => Promise<number>} Gives how many were new. */
export async function addMissing(kind, rows) {
  let added = rows;
  await find(storeNamed(kind), EVERY_ROW, (stored) => {
    const known = new Set(stored.map(({ id }) => id));
    added = rows.filter(({ id }) => !known.has(id));
    return Object.fromEntries(added.map((row) => [row.id, row]));
  });
  return added.length;
}

/** @returns {Promise<List[]>} */
export const storedLists = () => allOf("lists");

/** @type {(id: string) => Promise<List | undefined>} */
export const storedList = async (id) => (await find(lists(), id))[0];

/** @param {...List} changed */
export const storeLists = (...changed) =>
  lists().write(Object.fromEntries(changed.map((list) => [list.id, list])));

/** @param {string} id */
export const deleteList = (id) => lists().write({ [id]: null });

/** @type {(child: string) => Promise<Try[]>} Oldest first. */
export const triesOf = async (child) =>
  (await find(tries(), madeBy(child))).sort((a, b) => a.at - b.at);

/** @param {Try} made */
export const storeTry = (made) => tries().write({ [made.id]: made });

/** @type {(child: string) => Promise<Note[]>} */
export const notesOf = (child) => find(notes(), madeBy(child));

/** @param {Note} note An empty one is deleted. */
export const storeNote = (note) => notes().write({ [note.id]: note.text ? note : null });

/** @type {(child: string, heir: string | null) => Promise<void>} With no heir, they are deleted. */
export async function passOnResults(child, heir) {
  for (const kind of /** @type {const} */ (["tries", "notes"]))
    await find(storeNamed(kind), madeBy(child), (rows) =>
      Object.fromEntries(rows.map((row) => [row.id, heir ? { ...row, child: heir } : null])),
    );
}
