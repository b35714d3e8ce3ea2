// How earlier releases read the list that they stored as text. What these give must never change,
// which a test checks. So a change to word-list-rows.js may first need a copy of it here.

import { normalized } from "../../lib/normalized.js";
import { entriesOf } from "../word-list.js";
import { readTidily } from "./tidy-reader.js";

/** @import { Piece } from "../word-list.js" */

/**
 * @param {string} text
 * @param {boolean} splitAtCommas
 * @param {unknown[]} flipped The keys of the pieces that were dropped or brought back.
 * @param {boolean} isTidied Whether labels and headings were left out.
 */
export function readStoredPaste(text, splitAtCommas, flipped, isTidied) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  const pieces = (isTidied ? readTidily : readLiterally)(text, splitAtCommas).map((piece) => {
    const name = `${Number(piece.isEntry)} ${piece.text}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const isFlipped = flipped.includes(`${seen.get(name)} ${name}`);
    return { leadsOn: false, ...piece, isFlipped, isEntry: piece.isEntry !== isFlipped };
  });
  return { pieces, entries: entriesOf(pieces) };
}

/**
 * How the first release read a list.
 * @param {string} text
 * @param {boolean} splitAtCommas
 * @returns {Piece[]}
 */
function readLiterally(text, splitAtCommas) {
  const clean = text
    .replace(/[\u200b\u2060\ufeff\u00ad]/g, "")
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n");
  const hasCells = clean.split("\n").some((line) =>
    line
      .replace(/^\s*(?:[•◦▪‣·*-]|\d+[.)])\t/, "")
      .trim()
      .includes("\t"),
  );
  const breaks = splitAtCommas && !hasCells ? "\\t\\n,;，、" : "\\t\\n";
  const cell = new RegExp(`[ ]*"((?:[^"]|"")*)"[ ]*(?=[${breaks}]|$)|([^${breaks}]+)`, "g");
  const listMark = /^(?:[•◦▪‣·]\s*|[-–*]\s+|\d+[.)]\s+)/;
  const lines = clean.split("\n").map((line) => line.trimStart().replace(listMark, ""));
  const hasText = /[^,; ]/;
  return [...lines.join("\n").matchAll(cell)]
    .map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare)
    .map((entry) => normalized(entry.replace(/\s+/g, " ").trim()))
    .filter((entry) => hasText.test(entry) && !/^```\w*$/.test(entry))
    .map((entry) => ({ text: entry, isEntry: true }));
}
