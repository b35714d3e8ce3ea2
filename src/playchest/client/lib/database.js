// IndexedDB, for the page and for workers. Safari drops a connection while a tab sleeps, and any
// browser may be full. So each request is tried again, and what is refused waits in memory.

import { openDB } from "../vendor/idb.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "../vendor/idb.js" */

/**
 * @typedef {IDBPObjectStore<unknown, [string], string, "readwrite">} ObjectStore
 *
 * @typedef {object} Unsaved
 * @property {any} row Null is to be deleted.
 * @property {unknown} base The revision of the stored row that it replaces.
 */

/**
 * @template Row
 * @typedef {string | { read: (store: ObjectStore) => Promise<Row[]>, matches: (row: Row) => boolean }} Query
 *   A row's id, or a way to find stored rows and to tell the unsaved ones that belong with them.
 */

const TIMEOUT_MS = 10_000;
const RETRY_MS = 20_000;
const NO_ROWS = { read: async () => [], matches: () => false };

export class Connection {
  hasEverOpened = false;
  /** @type {IDBPDatabase | null} */
  #database = null;
  /** @type {Promise<void> | null} */
  #opening = null;
  #open;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(database: IDBPDatabase, oldVersion: number) => void} upgrade
   */
  constructor(name, version, upgrade) {
    const drop = () => this.drop();
    this.#open = async () => {
      this.#database = await openDB(name, version, { upgrade, blocking: drop, terminated: drop });
      this.hasEverOpened = true;
    };
  }

  /** An opening that never ends is waited for once, and not again at every request. */
  async database() {
    if (!this.#database) {
      this.#opening ??= new Promise((resolve) => {
        setTimeout(resolve, TIMEOUT_MS);
        const done = () => {
          this.#opening = null;
          resolve();
        };
        this.#open().then(done, done);
      });
      await this.#opening;
    }
    if (!this.#database) throw new Error("IndexedDB does not open");
    return this.#database;
  }

  drop() {
    this.#database?.close();
    this.#database = null;
  }
}

/** @template {{ id: string }} Row */
export class Store {
  #connection;
  #name;
  #unsaved;
  #onChange;
  #revisionOf;
  /** @type {Map<string, Row | null>} Each row as this tab last saw it stored, in case reading fails. */
  #lastStored = new Map();
  #hasFailed = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Connection} connection
   * @param {string} name
   * @param {object} options
   * @param {[string, Unsaved][]} options.unsaved From before a reload.
   * @param {(unsaved: [string, Unsaved][], hasFailed: boolean) => void} options.onChange
   * @param {(row: Row | undefined) => unknown} [options.revisionOf] With it, an unsaved row gives
   *   way to one that another tab has stored meanwhile.
   */
  constructor(connection, name, { unsaved, onChange, revisionOf = () => undefined }) {
    this.#connection = connection;
    this.#name = name;
    this.#unsaved = new Map(unsaved);
    this.#onChange = () => onChange([...this.#unsaved], this.#hasFailed);
    this.#revisionOf = revisionOf;
  }

  /**
   * Read, work and write in one transaction, so that no other tab comes between.
   * @param {Query<Row>} query
   * @param {(rows: Row[]) => Record<string, Row | null>} work Gives the changes, by id. It gets done
   *   once, whatever the browser refuses.
   * @returns {Promise<{ changed: string[], wasRead: boolean }>}
   */
  update(query, work) {
    const updated = this.#queue.then(() => this.#update(query, work));
    this.#queue = updated.catch(() => {});
    return updated;
  }

  /**
   * For changes that depend on nothing stored. They are reported at once, in case opening hangs.
   * @param {Record<string, Row | null>} changes
   */
  async write(changes) {
    this.#hold(changes, []);
    this.#onChange();
    await this.update(NO_ROWS, () => ({}));
  }

  /** @type {Store<Row>["update"]} */
  async #update(query, work) {
    /** @type {string[] | undefined} */
    let changed;
    /** @param {Row[]} stored */
    const workOn = (stored) => {
      changed ??= this.#hold(work(this.#withUnsaved(stored, query)), stored);
      return changed;
    };
    let works = (await this.#transact(query, workOn)) || (await this.#transact(query, workOn));
    const wasRead = changed !== undefined;
    // One by one, so that a row that does not fit holds up no other.
    for (const id of works ? [...this.#unsaved.keys()] : [])
      works = (await this.#transact(id, () => [id])) && works;
    const ids = workOn([...this.#lastStored.values()].filter((row) => row !== null));
    this.#hasFailed = !works;
    clearTimeout(this.#retry);
    if (!works && this.#unsaved.size) this.#retry = setTimeout(() => this.write({}), RETRY_MS);
    this.#onChange();
    return { changed: ids, wasRead };
  }

  /**
   * @param {Query<Row>} query
   * @param {(stored: Row[]) => string[]} choose The ids whose unsaved rows are to be written.
   * @returns {Promise<boolean>} Whether it worked.
   */
  async #transact(query, choose) {
    try {
      const database = await this.#connection.database();
      const { store, done } = database.transaction(this.#name, "readwrite", {
        durability: "strict",
      });
      const writing = this.#read(store, query).then(async (stored) => {
        const chosen = new Set(choose(stored));
        const entries = [...this.#unsaved].filter(([id]) => chosen.has(id));
        await Promise.all(
          entries.map(([id, { row }]) => (row ? store.put(row) : store.delete(id))),
        );
        return entries;
      });
      const [written] = await Promise.all([writing, done]);
      for (const [id, entry] of written) {
        this.#lastStored.set(id, entry.row);
        if (this.#unsaved.get(id) === entry) this.#unsaved.delete(id);
      }
      return true;
    } catch {
      this.#connection.drop(); // one that the browser has dropped never works again
      return false;
    }
  }

  /**
   * @param {ObjectStore} store
   * @param {Query<Row>} query
   * @returns {Promise<Row[]>}
   */
  async #read(store, query) {
    if (typeof query !== "string") return query.read(store);
    const row = await store.get(query);
    if (this.#unsaved.get(query)?.base !== this.#revisionOf(row)) this.#unsaved.delete(query);
    this.#lastStored.set(query, row ?? null);
    return row ? [row] : [];
  }

  /**
   * @param {Record<string, Row | null>} changes
   * @param {Row[]} stored
   */
  #hold(changes, stored) {
    const storedById = new Map(stored.map((row) => [row.id, row]));
    for (const [id, row] of Object.entries(changes)) {
      const earlier = this.#unsaved.get(id);
      const base = earlier ? earlier.base : this.#revisionOf(storedById.get(id));
      this.#unsaved.set(id, { row, base });
    }
    return Object.keys(changes);
  }

  /**
   * @param {Row[]} stored
   * @param {Query<Row>} query
   * @returns {Row[]}
   */
  #withUnsaved(stored, query) {
    const newer = [...this.#unsaved.values()].map(({ row }) => row).filter(Boolean);
    const rows = [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...newer];
    return rows.filter((row) =>
      typeof query === "string" ? row.id === query : query.matches(row),
    );
  }
}
