// Every key that playchest keeps in the browser, with its shape and its default.
//
// Users' browsers hold what earlier releases wrote. So a key's reader goes on taking its old shapes,
// or migration/ rewrites the key once.

import { count, flag, listOf, mapOf, number, object, or, shape, text } from "../lib/readers.js";
import { readKey, writeKey } from "../lib/storage.js";

const texts = (/** @type {unknown} */ found) =>
  Array.isArray(found) ? listOf(text)(found) : undefined;

const puzzles = mapOf(shape({ hints: count, slips: count }));

/** children.js explains the fields. */
export const child = shape({
  id: text,
  name: or(text, ""),
  picture: or(text, "fox"),
  isListed: or(flag, false),
  isOnBench: or(flag, true),
  list: or(text, ""),
  access: or(shape({ switches: count, scanning: object }), null),
  taught: mapOf(flag),
  bots: mapOf(texts),
  levels: mapOf(shape({ level: text, at: number })),
  checkedName: or(text, ""),
  puzzles,
  openStages: listOf(text),
});

export const station = or(
  shape({
    game: text,
    children: count,
    robot: text,
    teaches: flag,
    sound: flag,
    trail: or(flag, false),
  }),
  null,
);

const piece = shape({
  text,
  isEntry: flag,
  leadsOn: or(flag, false),
  isFlipped: or(flag, false),
});

const KEYS = {
  /** settings.js has its fields, which links carry too. */
  settings: (/** @type {unknown} */ found) => object(found) ?? {},
  muted: or(flag, false),
  /** By language. */
  voices: mapOf(text),

  owner: or(text, null),
  nonce: or(text, null),
  /** By handle. */
  tokens: mapOf(text),
  /** By table, and then by seat. */
  invites: mapOf(mapOf(text)),
  /** The token of the party that this device hosts. */
  party: or(text, null),
  /** The handle of the table at which this device was last a guest. Empty once it is one no more. */
  joined: or(text, null),
  /** How much has been shown of the table that was just opened. */
  opening: or(shape({ id: text, version: count }), null),
  /** By game, the table that a child passed over for a new one. */
  setAside: mapOf(text),

  children: listOf(child),
  /** The animals that played last. */
  people: listOf(text),
  /** A grown-up's sitting with some of the children. `people` are the other animals in it. */
  session: or(
    shape({ id: text, children: listOf(text), people: listOf(text), began: number, at: number }),
    null,
  ),
  /** By table and seat, the child that a grown-up said it is. Empty is none of them. */
  seated: mapOf(text),
  /** For seats that are no child of this device, as a child's own `taught`. */
  taught: mapOf(flag),

  /** What this device is fixed to, and what the page for stations was last set to. */
  station,
  stationPlan: station,

  /** The game and the animal that were last on a trail, and the try that is under way. */
  trail: or(text, ""),
  solver: or(text, ""),
  attempt: or(
    shape({ place: text, child: text, number, moves: listOf(text), hints: count, slips: count }),
    null,
  ),
  /** What the child at a station has solved. */
  stationPuzzles: puzzles,

  /** When the last backup was made. */
  backedUp: or(number, null),
  /** By a game's id in a backup, its handle here. */
  restored: mapOf(text),

  practice: or(shape({ marking: or(flag, false), others: or(text, "pasted") }), null),
  /** By list, what stands in its box for pasting. */
  pastes: mapOf(shape({ text, splitAtCommas: flag, pieces: listOf(piece) })),
  /** The children's names, as they were when they were last erased from the server. */
  namesErased: or(text, ""),
  /** The place in the pasted list. */
  wordsSaid: or(count, 0),
  /** By list and child, the cards that are left of a round. */
  decks: mapOf(shape({ shape: text, left: listOf(count) })),
  wordTurns: listOf(shape({ table: text, turn: count, done: count })),

  /** By game, who sat at the real box. */
  real_table: mapOf(object),
  /** By game, in millimetres. */
  print_sizes: mapOf(mapOf(number)),
  /** By game, the board that was copied last, packed as in its address, and its table. */
  copies: mapOf(text),
  lastCopy: mapOf(text),
  /** Half an entry, and the table and version at which it was begun. */
  begun: or(shape({ at: text, taps: listOf(text) }), null),
  /** The version and the log's length before the last entry. The phone's throws count as one. */
  entered: or(shape({ table: text, version: count, length: count }), null),
  /** By game, the table that a correction opened, its log's length then, and the board before. */
  corrected: mapOf(shape({ table: text, length: count, before: text })),
  everyThrow: or(flag, false),
  /** The stand-ins' throws by game, and their cards. */
  thrown: mapOf(texts),
  dealt: listOf(count),
  drawn: listOf(text),
};

/** @typedef {{ [Key in keyof typeof KEYS]: ReturnType<(typeof KEYS)[Key]> }} Stored */

/** @type {<Key extends keyof Stored>(key: Key) => Stored[Key]} */
export const recall = (key) => /** @type {any} */ (KEYS)[key](readKey(key));

/** @type {<Key extends keyof Stored>(key: Key, value: Stored[Key]) => void} */
export const remember = writeKey;

/**
 * Change one entry of a stored object; undefined removes it.
 * @template {keyof Stored} Key
 * @param {Key} key
 * @param {string} entry
 * @param {Stored[Key] extends Record<string, infer Value> ? Value : never} value
 */
export function rememberEntry(key, entry, value) {
  writeKey(key, { ...Object(recall(key)), [entry]: value });
}

/** Whether keys lie here in a shape that only migration/ knows. */
export const needsMigration = () =>
  "words" in recall("settings") ||
  (!readKey("children") && ["people", "names", "bots", "practice", "taught"].some(readKey));
