// What the grown-ups have chosen.

import { listOf, text } from "../lib/readers.js";
import { recall, remember } from "./stored.js";

/** How long the pauses before robots' moves and automatic steps are, as a share of the usual. */
export const PACES = { slow: 2, normal: 1, quick: 0.4 };

export const SETTINGS_CHANGED = "settingschange";

const DEFAULTS = {
  language: "",
  pace: "normal",
  /** Whether steps that offer no choice wait for a tap too. */
  byHand: false,
  takeBacks: true,
  hints: true,
  /** @type {string[]} The pasted words, of which one shows before each turn. */
  entries: [],
  /** How many switches a child plays with. With none, nothing is scanned. */
  switches: 0,
  /** @type {Record<string, unknown>} See switches/options.js. */
  scanning: {},
  /** @type {Record<string, Record<string, unknown>>} House rules, by game. */
  rules: {},
  /** @type {Record<string, Record<string, unknown>>} Each game's own settings. */
  extras: {},
  /** @type {Record<string, Record<string, unknown>>} The options of the family's real box, by game. */
  box: {},
};

/** @typedef {typeof DEFAULTS} Settings */

/**
 * Settings from storage or a link: what is missing or of the wrong type gets its default.
 * @param {any} found
 * @returns {Settings}
 */
export function complete(found) {
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => {
    const value = found?.[name];
    return [name, value?.constructor === usual.constructor ? value : usual];
  });
  const chosen = Object.fromEntries(entries);
  chosen.entries = listOf(text)(chosen.entries);
  return Object.keys(PACES).includes(chosen.pace) ? chosen : { ...chosen, pace: DEFAULTS.pace };
}

export const settings = () => complete(recall("settings"));

/** @param {number} pause At the normal pace. */
export const atPace = (pause) => pause * PACES[/** @type {keyof typeof PACES} */ (settings().pace)];

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  remember("settings", { ...recall("settings"), ...changes });
  dispatchEvent(new Event(SETTINGS_CHANGED));
}

/**
 * @param {"rules" | "extras" | "box"} part
 * @param {string} game
 * @param {Record<string, unknown>} values
 */
export function changeForGame(part, game, values) {
  changeSettings({ [part]: { ...settings()[part], [game]: values } });
}
