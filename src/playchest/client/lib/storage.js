// What this browser remembers. What it refuses to store is tried again with each change.

import { noteUnsaved, unsavedIn } from "./unsaved.js";

const PREFIX = "playchest.";

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * The stored value, which may be anything at all.
 * @param {string} key
 * @returns {unknown}
 */
export function readKey(key) {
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
export function writeKey(key, value) {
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
  writeKey("trial", null);
}
