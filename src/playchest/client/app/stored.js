// Every key that playchest keeps in the browser, with its shape and its default.
//
// Users' browsers hold what earlier releases wrote. So a key's reader goes on taking its old shapes,
// and gives today's.

import { count, flag, listOf, mapOf, number, object, or, shape, text } from "../lib/readers.js";
import { readKey, writeKey } from "../lib/storage.js";

const child = shape({ id: text, name: text, picture: text, list: text });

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
  /** How much has been shown of the table that was just opened. */
  opening: or(shape({ id: text, version: count }), null),
  /** By game, the table that a child passed over for a new one. */
  setAside: mapOf(text),

  /** The animals that played last. */
  people: listOf(text),
  /** By animal. */
  names: mapOf(text),
  /** By game, the robots that played last. */
  bots: mapOf((found) => (Array.isArray(found) ? listOf(text)(found) : undefined)),
  /** One key for each game, as `levels.GAME`: the matching robot's, by group of players. */
  levels: mapOf(shape({ level: text, at: number })),
  /** By game. A lesson that a first game had no occasion for is false, as `GAME.LESSON`. */
  taught: mapOf(flag),

  practice: or(
    shape({ marking: or(flag, false), others: or(text, "pasted"), children: listOf(child) }),
    null,
  ),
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
  /** The stand-ins' cards. */
  dealt: listOf(count),
  drawn: listOf(text),
};

/** @typedef {{ [Key in keyof typeof KEYS]: ReturnType<(typeof KEYS)[Key]> }} Named */
/** @typedef {Omit<Named, "levels"> & Record<`levels.${string}`, Named["levels"]>} Stored */

/** @type {<Key extends keyof Stored>(key: Key) => Stored[Key]} */
export const recall = (key) => /** @type {any} */ (KEYS)[key.split(".")[0]](readKey(key));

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
