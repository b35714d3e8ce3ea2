// The one list that lies in the settings, as it was pasted.

import { settings } from "./settings.js";
import { entriesOf, readPieces } from "./word-list.js";

/** @import { Piece } from "./word-list.js" */

/**
 * @typedef {object} Paste
 * @property {string} words
 * @property {boolean} splitAtCommas
 * @property {string[]} flippedWords The keys of the pieces that were dropped or brought back.
 * @property {boolean} tidyWords Whether labels and headings are left out. A list from before they
 *   were keeps all its entries, until it is edited.
 */

/**
 * @param {Paste} paste
 * @returns {(Piece & { key: string })[]}
 */
export function piecesOf({ words, splitAtCommas, flippedWords, tidyWords }) {
  const pieces = (tidyWords ? readPieces : readLiterally)(words, splitAtCommas);
  /** @type {Map<string, number>} */
  const seen = new Map();
  return pieces.map((piece) => {
    // Not its place in the list, which changes as lines are typed above it.
    const name = `${Number(piece.isEntry)} ${piece.text}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${seen.get(name)} ${name}`;
    return { ...piece, key, isEntry: piece.isEntry !== flippedWords.includes(key) };
  });
}

/** @param {Paste} paste */
export const pastedEntries = (paste = settings()) => entriesOf(piecesOf(paste));

/**
 * How the first release read a list. It must not change.
 * @param {string} text
 * @param {boolean} splitAtCommas
 * @returns {Piece[]}
 */
function readLiterally(text, splitAtCommas) {
  const clean = text
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n");
  const hasCells = /\S[^\n]*\t[^\n]*\S/.test(clean.replace(/^\s*(?:[•◦▪‣·*-]|\d+[.)])\t/gm, ""));
  const breaks = splitAtCommas && !hasCells ? "\\t\\n,;，、" : "\\t\\n";
  const cell = new RegExp(`[ ]*"((?:[^"]|"")*)"[ ]*(?=[${breaks}]|$)|([^${breaks}]+)`, "g");
  const listMark = /^(?:[•◦▪‣·]\s*|[-–*]\s+|\d+[.)]\s+)/;
  const lines = clean.split("\n").map((line) => line.trimStart().replace(listMark, ""));
  const hasText = /[^,; ]/;
  return [...lines.join("\n").matchAll(cell)]
    .map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare)
    .map((entry) => entry.replace(/\s+/g, " ").trim().normalize())
    .filter((entry) => hasText.test(entry) && !/^```\w*$/.test(entry))
    .map((entry) => ({ text: entry, isEntry: true }));
}
