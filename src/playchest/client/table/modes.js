// The ways of being at a table. All that differs between them, apart from the screen, is here.

import { recall } from "../app/stored.js";
import { idOf } from "../app/tokens.js";
import { look } from "../app/transport.js";

/**
 * @typedef {object} Mode
 * @property {string} route Of its screen.
 * @property {boolean} needsHistory It tells of earlier steps, so none may be skipped. Otherwise the
 *   board jumps over those that were missed.
 * @property {boolean} isShareable With other devices.
 */

/** @type {Mode} The table throws the dice and draws the cards. */
export const PLAYED = { route: "table", needsHistory: false, isShareable: true };

/** @type {Mode} The game is on a real board, and people enter what chance did there. */
export const FOLLOWED = {
  route: "follow",
  needsHistory: true,
  isShareable: false,
};

/** @type {Mode} Any table can be watched again, with no moves made. */
export const REPLAYED = { route: "replay", needsHistory: true, isShareable: false };

/** @param {{ entered_by_hand?: boolean }} table */
export const modeOf = (table) => (table.entered_by_hand ? FOLLOWED : PLAYED);

/** @type {(handle: string, mode: Mode) => string} */
export const placeOf = (handle, mode) => `${mode.route}/${handle}`;

/**
 * A table that was just opened comes with its deal or set-up, from where a reload broke it off.
 * @param {string} handle
 * @param {Mode} mode
 */
export function firstLook(handle, mode) {
  const opening = recall("opening");
  const shown = opening?.id === idOf(handle) ? opening.version : undefined;
  return look(handle, { since: mode.needsHistory ? 0 : shown });
}
