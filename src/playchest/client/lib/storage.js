// What this browser remembers. What it refuses to store is tried again with each change.

import { noteUnsaved, unsavedIn } from "./unsaved.js";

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
  unsaved.set(key, value);
  for (const [each, content] of unsaved) {
    try {
      localStorage.setItem(PREFIX + each, JSON.stringify(content));
      if (content === null) localStorage.removeItem(PREFIX + each);
      unsaved.delete(each);
    } catch {}
  }
  noteUnsaved("keys", [...unsaved], unsaved.size > 0);
}

/** Take up what a reload has carried, and find out at once if this browser keeps nothing. */
export function openStorage() {
  for (const [key, value] of unsavedIn("keys")) unsaved.set(key, value);
  remember("trial", null);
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
