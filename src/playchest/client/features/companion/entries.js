// What was last entered at a followed table, which the arrow takes back. It outlasts a reload.

import { recall, remember } from "../../app/stored.js";

/** @import { Snapshot } from "../../app/types.js" */

/** @param {Snapshot} table */
const momentOf = ({ id, version }) => `${id} ${version}`;

/** The taps of an entry that is not whole yet. @param {Snapshot} table */
export function begunAt(table) {
  const begun = recall("begun");
  return begun?.at === momentOf(table) ? begun.taps : [];
}

/** @type {(table: Snapshot, taps: string[]) => void} */
export const noteBegun = (table, taps) => void remember("begun", { at: momentOf(table), taps });

/** Where the table stood before its last entry. @param {Snapshot} table */
export function lastEntryAt(table) {
  const entered = recall("entered");
  return entered?.table === table.id ? entered : undefined;
}

/** @param {Snapshot} table As it stands before the entry. */
export const noteEntry = ({ id, version, log }) =>
  remember("entered", { table: id, version, length: log.length });

export const forgetEntry = () => remember("entered", null);

/** One entry may be several moves. @param {Snapshot} table */
export const isInsideEntry = (table) => table.log.length > (lastEntryAt(table)?.length ?? Infinity);
