// The tables in IndexedDB, one row each. pyodide_backend/row_store.py has a row's shape.

import { Connection, Store } from "../../lib/database.js";

/**
 * @typedef {{ id: string, events: unknown[], finished?: boolean | null }} Row
 * @typedef {ConstructorParameters<typeof Store<Row>>[2]} Options
 */

/**
 * @param {Options["unsaved"]} unsaved
 * @param {Options["onChange"]} onChange
 * @returns {Store<Row>}
 */
export function openTables(unsaved, onChange) {
  const connection = new Connection("playchest", 1, (database) => {
    const tables = database.createObjectStore("tables", { keyPath: "id" });
    tables.createIndex("changed_at", "changed_at");
  });
  const revisionOf = (/** @type {Row | undefined} */ row) => row?.events?.length;
  return new Store(connection, "tables", { unsaved, onChange, revisionOf });
}

/**
 * So many of the rows last changed. A row that does not say whether it is finished comes along.
 * @param {number} count
 * @param {boolean} [finished] Without it, both kinds count.
 * @returns {import("../../lib/database.js").Query<Row>}
 */
export const newest = (count, finished) => ({
  matches: () => count > 0,
  async read(tables) {
    const rows = [];
    let cursor = count ? await tables.index("changed_at").openCursor(null, "prev") : null;
    for (let found = 0; cursor && found < count; cursor = await cursor.continue()) {
      const isWanted = finished === undefined || cursor.value.finished === finished;
      if (isWanted || typeof cursor.value.finished !== "boolean") rows.push(cursor.value);
      if (isWanted) found++;
    }
    return rows;
  },
});
