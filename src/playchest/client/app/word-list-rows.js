// A pasted text as rows of cells, each with its bullet or number set apart.

import { normalized } from "../lib/normalized.js";

/**
 * @typedef {object} Cell
 * @property {string} text
 * @property {string} mark Its bullet or number, if it has one.
 * @property {boolean} isWhole A spreadsheet quoted it.
 */

const BULLET = "[•◦▪▫‣·●○■□◆◇❖➢➤►▶→✓✔☐☑§\\uf000-\\uf8ff]\\ufe0f?";
const COUNT = "(?:\\d{1,3}(?:\\.\\d{1,2})*|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})";
const NUMBERING = `\\(${COUNT}\\)|\\[(?:\\d{1,3}|[ x])\\]|#\\d{1,3}|${COUNT}(?:\\.-|\\.?\\)|\\.)|\\d{1,3}(?::|[°º]\\)?| ?[-–—])`;

/** A bullet or a number, in front of an entry or alone. */
const LIST_MARK = new RegExp(
  `^(?:${BULLET}|(?:[-*] \\[[ x]\\]|[-–—*+>]|${NUMBERING})(?=\\s|$)|\\d{1,3}(?:\\.-|[.)])(?=\\p{L}))`,
  "u",
);
const BULLET_BETWEEN = /\s[•◦▪●]\s/g;
const NUMBER_BETWEEN = / +(?=\(?\d{1,3}(?:\.-|[.)]) +\S)/g;

const INVISIBLE = /[\0\u200b\u200e\u200f\u2060\ufeff\u00ad]/g;
const RULE_OR_FENCE = /^(?:```\w*|sep=.|[-=_*|: ]{3,})$/;
// A spreadsheet quotes a cell that holds a break, and doubles the quotes inside it.
const CELL = / *"((?:[^"]|"")*)" *(?=[\t\n]|$)|([^\t\n]+)|\n/g;
const QUOTED_AFTER_COMMA = /[,;] ?"[^"]{0,200}"(?=[,;\n]|$)/g;

/** @param {string} text */
const tidy = (text) => text.replace(/\s+/g, " ").trim();

/**
 * @param {string} text
 * @returns {Cell[][]} An empty line is an empty row.
 */
export function readRows(text) {
  const lines = normalized(text)
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(QUOTED_AFTER_COMMA, (cell) => cell.replaceAll("\n", " "))
    .split("\n")
    .map((line) => line.trim().replace(RULE_OR_FENCE, ""));
  /** @type {Cell[][]} */
  const rows = [[]];
  for (const [found, quoted, bare] of lines.map(withTabs).join("\n").matchAll(CELL)) {
    const cell = tidy(quoted?.replaceAll('""', '"') ?? bare ?? "");
    if (found === "\n") rows.push([]);
    else if (cell) rows[rows.length - 1].push({ text: cell, mark: "", isWhole: !bare });
  }
  const marked = rows.map(withMarks);
  markBareNumbers(marked.filter((row) => row.length).map(([first]) => first));
  return marked;
}

/**
 * Columns that a PDF, a Markdown table or a chat has turned into something else.
 * @param {string} line
 */
function withTabs(line) {
  const spaced = line.replace(/[ \u00a0]{3,}|_{3,}/g, "\t");
  const parted = spaced.startsWith("|") ? spaced.replaceAll("|", "\t") : spaced;
  const isNumbered = /^\(?\d/.test(parted) && LIST_MARK.test(parted);
  return (isNumbered ? parted.replace(NUMBER_BETWEEN, "\t") : parted).replace(BULLET_BETWEEN, "\t");
}

/** @param {Cell[]} row */
function withMarks(row) {
  /** @type {Cell[]} */
  const cells = [];
  let waiting = "";
  for (const [at, cell] of row.entries()) {
    const next = row[at + 1]?.text ?? "";
    const isCounter = /^\d{1,3}$/.test(cell.text) && !waiting && /\p{L}/u.test(next);
    // Word's second level of bullets is the letter o in another font.
    const isBullet = at === 0 && cell.text === "o" && row.length === 2 && next.length > 1;
    const [own = ""] = (!cell.isWhole && cell.text.match(LIST_MARK)) || [];
    const mark = isCounter || isBullet ? cell.text : own;
    const text = cell.text.slice(mark.length).trim();
    if (text) cells.push({ ...cell, text, mark: tidy(`${waiting} ${mark}`) });
    waiting = text ? "" : tidy(`${waiting} ${mark}`);
  }
  return waiting ? [...cells, { text: "", mark: waiting, isWhole: false }] : cells;
}

/**
 * "1 sun", "2 sock", "3 soup" are numbered, but "1 cow", "2 cats", "3 pigs" are counted.
 * @param {Cell[]} firstCells
 */
function markBareNumbers(firstCells) {
  const numbered = firstCells.filter((cell) => !cell.mark && /^\d+ \p{L}/u.test(cell.text));
  const isInOrder = numbered.every((cell, at) => Number.parseInt(cell.text, 10) === at + 1);
  if (!isInOrder || numbered.slice(1).every((cell) => /[sxn]$/.test(cell.text))) return;
  for (const [at, cell] of numbered.entries()) {
    cell.mark = String(at + 1);
    cell.text = cell.text.slice(cell.mark.length + 1);
  }
}
