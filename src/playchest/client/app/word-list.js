// Reading a pasted list of words or phrases. What may be a heading is left out, where the preview
// shows it. Only entries are ever stored, so this may change from release to release.

import { isLabel, namesColumn, SOUND } from "./word-list-labels.js";
import { readRows } from "./word-list-rows.js";

/** @import { Cell } from "./word-list-rows.js" */

/**
 * @typedef {object} Piece
 * @property {string} text
 * @property {boolean} isEntry Otherwise it is left out, as a number, a label or a heading is.
 * @property {boolean} [leadsOn] If both are kept, it is the start of the next piece.
 */

const HAS_CONTENT = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
const COMMA_SIGNS = ",;，、،؛";
const COMMA = new RegExp(`[${COMMA_SIGNS}]`);
const QUOTED = /"((?:[^"]|"")*)"|[“„«]([^“”«»]*)[”“»]|‘([^‘]*)’/g;
const LABELLED = new RegExp(`^((?:${SOUND.source}) ?[-–—:=]?|[^:,"“]{1,50}(?::| [–—]))\\s+(.+)$`);
const SOUND_NOTED = new RegExp(`^(.+) (\\(\\p{L}{1,2}\\)|${SOUND.source})$`, "u");

/**
 * @param {string} text
 * @param {boolean} splitAtCommas Cells and sentences are kept whole in any case.
 */
export const readWordList = (text, splitAtCommas) => entriesOf(readPieces(text, splitAtCommas));

/** @param {Piece[]} pieces */
export function entriesOf(pieces) {
  /** @type {string[]} */
  const entries = [];
  for (const [at, { text, isEntry }] of pieces.entries()) {
    const goesOn = pieces[at - 1]?.leadsOn && pieces[at - 1].isEntry;
    if (isEntry) entries.push(goesOn ? `${entries.pop()} ${text}` : text);
  }
  return entries;
}

/**
 * All that was pasted, in order.
 * @type {(text: string, splitAtCommas: boolean) => Piece[]}
 */
export function readPieces(text, splitAtCommas) {
  const rows = readRows(text);
  const isTable = rows.some((row) => row.filter((cell) => cell.text).length > 1);
  const cells = rows.flatMap((row, at) => {
    const below = rows.slice(at + 1, at + 6).filter((each) => each.length);
    const isHeading = row.length > 0 && isHeadingRow(row, below, !rows[at - 1]?.length);
    return row.map((cell) => ({ cell, isHeading, number: Number(cell.mark.match(/\d+/)?.[0]) }));
  });
  // Numbered columns are read downwards.
  const numbers = cells.filter(({ isHeading }) => !isHeading).map(({ number }) => number);
  if (isTable && numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length)
    cells.sort((a, b) => (a.number || 0) - (b.number || 0));
  const pieces = cells.flatMap(({ cell, isHeading }) => [
    { text: cell.mark, isEntry: false, leadsOn: true },
    ...(isHeading ? [leftOut(cell.text)] : readCell(cell, splitAtCommas && !isTable)),
  ]);
  return pieces.filter((piece) => HAS_CONTENT.test(piece.text));
}

/** @param {string} text */
const plain = (text) => text.replace(/^#+ |\*\*|__|`/g, "").trim();

/** @param {string} text */
const leftOut = (text) => ({ text: plain(text), isEntry: false });

/**
 * It says so, or it is unlike the lines below it.
 * @type {(row: Cell[], below: Cell[][], startsBlock: boolean) => boolean}
 */
function isHeadingRow(row, below, startsBlock) {
  const [{ text: typed, mark }, next] = [row[0], below[0]?.[0]];
  const isAboveMarks = !mark && below.slice(0, 2).some(([first]) => first.mark);
  if (row.length > 1)
    return startsBlock && !!next && (isAboveMarks || row.every(({ text }) => namesColumn(text)));
  const text = plain(typed);
  if (/^#+ /.test(typed) || /^(?:https?:|www\.|©)|:$/.test(text) || isLabel(text)) return true;
  if (mark || !next || COMMA.test(text) || /[.!?]$/.test(text)) return false;
  const isCapital = /^\p{Lu}/u.test(text);
  if (isAboveMarks) return next.mark ? startsBlock || isCapital : startsBlock && isCapital;
  // A phone gives any first word a capital, so a short line is a title only above a list.
  const isTitle =
    isCapital && startsBlock && (text.split(" ").length > 2 || isListOfWords(next.text));
  const isAboveWords = /^\p{Ll}\S*$/u.test(next.text.split(COMMA)[0]);
  return (isTitle && isAboveWords) || (typed.startsWith("**") && !next.text.startsWith("**"));
}

/** @type {(cell: Cell, splitAtCommas: boolean) => Piece[]} */
function readCell({ text, mark, isWhole }, splitAtCommas) {
  if (isWhole) return (splitAtCommas && isListOfWords(text) ? split(text) : [text]).flatMap(entry);
  const [, label, rest] = plain(text).match(LABELLED) ?? [];
  const listed = label ? readEntries(rest, splitAtCommas, { isLabelled: true }) : [];
  if (label && (namesColumn(label) || (listed.length > 1 && label.endsWith(":"))))
    return [{ ...leftOut(label), leadsOn: listed.length === 1 }, ...listed.flatMap(entry)];
  return readEntries(plain(text), splitAtCommas, { isMarked: mark !== "" }).flatMap(entry);
}

/** "rose (z)" notes the sound beside the word. @type {(text: string) => Piece[]} */
function entry(text) {
  const [, word, sound] = text.trim().match(SOUND_NOTED) ?? [];
  if (!word) return [{ text: text.trim(), isEntry: true }];
  return [{ text: word, isEntry: true, leadsOn: true }, leftOut(sound)];
}

/**
 * @param {string} text
 * @param {boolean} splitAtCommas
 * @param {{ isLabelled?: boolean, isMarked?: boolean }} place
 */
function readEntries(text, splitAtCommas, { isLabelled = false, isMarked = false }) {
  const quoted = [...text.matchAll(QUOTED)].map(unquoted);
  const isAllQuoted = quoted.length > 0 && !HAS_CONTENT.test(text.replace(QUOTED, ""));
  if (isAllQuoted) {
    const isList = quoted.length === 1 && (isLabelled || isListOfWords(quoted[0]));
    return isList && splitAtCommas && !isSentence(quoted[0], false) ? split(quoted[0]) : quoted;
  }
  return splitAtCommas && !isSentence(text, isMarked) ? split(text) : [text];
}

/** @param {RegExpMatchArray} match Of `QUOTED`. */
const unquoted = ([, straight, double, single]) =>
  straight?.replaceAll('""', '"') ?? double ?? single;

/** Two words in quotes are a pair or a phrase. @param {string} text */
function isListOfWords(text) {
  const parts = text.split(COMMA);
  return parts.length > 2 && parts.every((part) => !part.trim().includes(" "));
}

/** At the commas that are outside quotes. @param {string} text */
function split(text) {
  const part = new RegExp(` *(?:${QUOTED.source}) *(?=${COMMA.source}|$)|[^${COMMA_SIGNS}]+`, "g");
  const parts = [...text.replace(/([^.])\.$/, "$1").matchAll(part)].map((match) =>
    (unquoted(match) ?? match[0]).trim(),
  );
  const last = parts.length - 1;
  if (last > 1) parts[last] = parts[last].replace(/^(?:and|und|et|y) /, "");
  return parts;
}

/**
 * Whether the commas in a text belong to a sentence, and do not part a list.
 * @param {string} text
 * @param {boolean} isMarked Whether it has a bullet or a number of its own.
 */
function isSentence(text, isMarked) {
  const parts = text.split(COMMA).map((part) => part.trim());
  if (/[!?؟]["”»]?$/.test(text)) return !parts.slice(0, -1).some((part) => /[!?]$/.test(part));
  const isClosed = /[.…]["”»]?$/.test(text);
  if (!/^\p{Lu}/u.test(text) || !(isClosed || isMarked)) return false;
  if (parts.some((part) => part.split(" ").length > 2)) return true;
  return isClosed && (parts.length === 1 || (parts.length === 2 && /^\p{Ll}/u.test(parts[1])));
}
