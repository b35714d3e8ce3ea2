// Rewriting what earlier releases kept in the browser. It is fetched only where there is any.

import { readKey } from "../../lib/storage.js";
import { remember, rememberEntry } from "../stored.js";
import { migrateChildren } from "./children.js";
import { readStoredPaste } from "./pasted-words.js";

export function migrate() {
  migrateChildren();
  const stored = Object(readKey("settings"));
  if (!("words" in stored)) return;
  const { settings, paste } = withEntries(stored);
  rememberEntry("pastes", "pasted", paste);
  remember("settings", settings);
}

/**
 * Settings that hold their word list as it was pasted, as stored ones and links once did.
 * @param {Record<string, unknown>} found
 */
export function withEntries({ words, splitAtCommas, flippedWords, tidyWords, ...others }) {
  const text = typeof words === "string" ? words : "";
  const commas = splitAtCommas !== false;
  const flipped = Array.isArray(flippedWords) ? flippedWords : [];
  const { pieces, entries } = readStoredPaste(text, commas, flipped, tidyWords === true);
  return { settings: { ...others, entries }, paste: { text, splitAtCommas: commas, pieces } };
}
