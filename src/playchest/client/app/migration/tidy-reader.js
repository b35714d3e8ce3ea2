// The second release's reader, which told words from their labels and headings.

import { readRows } from "../word-list-rows.js";

/** @import { Piece } from "../word-list.js" */
/** @import { Cell } from "../word-list-rows.js" */

/** A speech sound, as therapists write it: /k/ or [ʃ]. */
const SOUND = /\/[^\s/]{1,4}\/|\[[^\s\]]{1,4}\]/;
const QUOTED = /"((?:[^"]|"")*)"|[“„«]([^“”«»]*)[”“»]|‘([^‘]*)’/g;

const PLACES = `initial initiale inicial medial médiale médiane media final finale anlaut inlaut
  auslaut words wörter mots palabras sentences sätze phrases frases blends wortliste`.split(/\s+/);
const OTHERS = `word wort mot palabra list liste lista set group gruppe groupe grupo week woche
  semaine semana level stufe niveau nivel position posición sound sounds laut son sonido target
  picture bild image imagen number nummer numéro número pairs minimal syllable beginning middle
  with mit avec con`.split(/\s+/);

/**
 * Whether a text only names a sound, a place in the word or a part of the list.
 * @param {string} text
 * @param {boolean} isLikely Whether a heading is to be expected here, so that one word will do.
 */
function soundsLikeHeading(text, isLikely) {
  if (/^(?:https?:|www\.|©)/.test(text)) return true;
  const rest = text.replace(new RegExp(SOUND, "g"), " ");
  const tokens = rest.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const known = tokens.filter((token) => PLACES.includes(token) || OTHERS.includes(token));
  const others = tokens.filter((token) => !known.includes(token));
  if (others.some((token) => token.length > 2 && !/^(?:\d+|sch|the)$/.test(token))) return false;
  if (rest !== text) return known.length > 0 || tokens.length === 0;
  if (!/^[\p{Lu}\p{N}]/u.test(text)) return false;
  const namesPlace = known.some((token) => PLACES.includes(token));
  if (tokens.length === 1) return isLikely && namesPlace;
  return namesPlace || (known.length > 0 && /^\S+ (?:\d+|\p{Lu})$/u.test(text)) || known.length > 1;
}

/** @param {string} text */
const namesColumn = (text) =>
  [...PLACES, ...OTHERS, "#", "no.", "nr.", "n°"].includes(text.toLowerCase()) ||
  soundsLikeHeading(text, true);

/**
 * Whether the commas in a text belong to a sentence, and do not part a list.
 * @param {string} text
 * @param {boolean} isMarked Whether it has a bullet or a number of its own.
 */
function isSentence(text, isMarked) {
  const parts = text.split(/[,;]\s*/);
  if (/[!?]["”»]?$/.test(text)) return !parts.slice(0, -1).some((part) => /[!?]$/.test(part));
  const isClosed = /[.…]["”»]?$/.test(text);
  if (!/^\p{Lu}/u.test(text) || !(isClosed || isMarked)) return false;
  if (parts.some((part) => part.split(" ").length > 2)) return true;
  return isClosed && (parts.length === 1 || (parts.length === 2 && /^\p{Ll}/u.test(parts[1])));
}

const HAS_CONTENT = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
const COMMAS = /[,;，、]/;
const LABEL = new RegExp(`^((?:${SOUND.source}) ?[-–—:=]?|[^:,"“]{1,50}(?::| [–—]))\\s+(.+)$`);

/**
 * All that was pasted, in order.
 * @param {string} text
 * @param {boolean} splitAtCommas
 * @returns {Piece[]}
 */
export function readTidily(text, splitAtCommas) {
  const rows = readRows(text);
  const isTable = rows.some((row) => row.filter((cell) => cell.text).length > 1);
  const read = rows.flatMap((row, at) => {
    const isHeading = isHeadingRow(rows, at);
    return row.map((cell) => ({
      number: isHeading ? null : Number(cell.mark.match(/\d+/)?.[0]),
      pieces: [
        { text: cell.mark, isEntry: false, leadsOn: true },
        ...(isHeading ? [leftOut(cell.text)] : readCell(cell, splitAtCommas && !isTable)),
      ],
    }));
  });
  // Numbered columns are read downwards.
  const numbers = read.map(({ number }) => number).filter((number) => number !== null);
  if (isTable && numbers.every(Number.isInteger) && new Set(numbers).size === numbers.length)
    read.sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
  return read.flatMap(({ pieces }) => pieces).filter((piece) => HAS_CONTENT.test(piece.text));
}

/** @param {string} text */
const plain = (text) => text.replace(/^#+ |\*\*|__|`/g, "").trim();

/** @param {string} text */
const leftOut = (text) => ({ text: plain(text), isEntry: false });

/**
 * @param {Cell[][]} rows
 * @param {number} at
 */
function isHeadingRow(rows, at) {
  const row = rows[at];
  if (!row.length) return false;
  const [next, afterNext] = rows.slice(at + 1, at + 6).filter((each) => each.length);
  const startsBlock = !rows[at - 1]?.length;
  const isMarked = row.some((cell) => cell.mark);
  if (row.length > 1) {
    const isAboveNumbers = !isMarked && /^\d+$/.test(next?.[0].mark ?? "");
    return startsBlock && !!next && (isAboveNumbers || row.every(({ text }) => namesColumn(text)));
  }
  const text = plain(row[0].text);
  if (/^#+ |:$/.test(row[0].text) || text.endsWith(":")) return true;
  const isAboveList = !isMarked && COMMAS.test(next?.[0].text ?? "");
  const isAboveSmall = /^\p{Ll}/u.test(next?.[0].text ?? "");
  if (soundsLikeHeading(text, !!next && (startsBlock || isAboveList || isAboveSmall))) return true;
  if (isMarked || !next || COMMAS.test(text)) return false;
  const isBold = (/** @type {Cell} */ cell) => /^\*\*.*\*\*$/.test(cell.text);
  const isTitle = startsBlock && isAboveSmall && /^\p{Lu}[^.!?]*$/u.test(text);
  if (isAboveList && (isBold(row[0]) || (isTitle && isListOfWords(next[0].text)))) return true;
  // A line in small letters between two bullets is the rest of a line that was too long.
  if (next[0].mark) return startsBlock || (!!rows[at - 1][0].mark && !/^\p{Ll}/u.test(text));
  return startsBlock && !!afterNext?.[0].mark && soundsLikeHeading(plain(next[0].text), true);
}

/**
 * @param {Cell} cell
 * @param {boolean} splitAtCommas
 * @returns {Piece[]}
 */
function readCell({ text, mark, isWhole }, splitAtCommas) {
  /** @param {string[]} texts */
  const entries = (texts) => texts.map((each) => ({ text: each.trim(), isEntry: true }));
  if (isWhole) return entries(splitAtCommas && isListOfWords(text) ? split(text) : [text]);
  const [, label, rest] = plain(text).match(LABEL) ?? [];
  if (label) {
    const listed = readEntries(rest, splitAtCommas, { isLabelled: true });
    const isList = listed.length > 1 && label.endsWith(":");
    if (isList || SOUND.test(label) || soundsLikeHeading(label, true))
      return [{ ...leftOut(label), leadsOn: listed.length === 1 }, ...entries(listed)];
  }
  return entries(readEntries(plain(text), splitAtCommas, { isMarked: mark !== "" }));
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
  const parts = text.split(COMMAS);
  return parts.length > 2 && parts.every((part) => !part.trim().includes(" "));
}

/** At the commas that are outside quotes. @param {string} text */
function split(text) {
  const part = new RegExp(` *(?:${QUOTED.source}) *(?=${COMMAS.source}|$)|[^,;，、]+`, "g");
  const parts = [...text.replace(/([^.])\.$/, "$1").matchAll(part)].map((match) =>
    (unquoted(match) ?? match[0]).trim(),
  );
  const last = parts.length - 1;
  if (last > 1) parts[last] = parts[last].replace(/^(?:and|und|et|y) /, "");
  return parts;
}
