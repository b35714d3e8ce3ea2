// What this browser remembers. If it refuses to store, things are remembered until a reload.

const PREFIX = "playchest.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * The stored value, which may be anything at all: readers check it.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/**
 * Change one entry of a stored object; undefined removes it.
 * @param {string} key
 * @param {string} entry
 * @param {unknown} value
 */
export function rememberEntry(key, entry, value) {
  remember(key, { ...recall(key), [entry]: value });
}
