// Reading a pasted list of words or phrases: lines, commas or spreadsheet cells.

const INVISIBLE = /[\u200b\u2060\ufeff\u00ad]/g;
const CODE_FENCE = /^```\w*$/;
const LIST_MARK = /^(?:[•◦▪‣·]\s*|[-–*]\s+|\d+[.)]\s+)/;

/**
 * @param {string} text
 * @param {boolean} splitAtCommas Off keeps a sentence whole. Cells are always kept whole.
 */
export function readWordList(text, splitAtCommas) {
  const clean = text.replace(INVISIBLE, "").replace(/\r\n?|[\v\u2028\u2029]/g, "\n");
  const hasCells = /\S[^\n]*\t[^\n]*\S/.test(clean.replace(/^\s*(?:[•◦▪‣·*-]|\d+[.)])\t/gm, ""));
  const breaks = splitAtCommas && !hasCells ? "\\t\\n,;，、" : "\\t\\n";
  // A spreadsheet quotes a cell that holds a break, and doubles the quotes inside it.
  const cell = new RegExp(`[ ]*"((?:[^"]|"")*)"[ ]*(?=[${breaks}]|$)|([^${breaks}]+)`, "g");
  const lines = clean.split("\n").map((line) => line.trimStart().replace(LIST_MARK, ""));
  return [...lines.join("\n").matchAll(cell)]
    .map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare)
    .map((entry) => entry.replace(/\s+/g, " ").trim().normalize())
    .filter((entry) => /[^,; ]/.test(entry) && !CODE_FENCE.test(entry));
}
