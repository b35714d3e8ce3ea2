// Laying parts out on pages. All measures are in millimetres.

/** Above the footer, it fits A4 and Letter inside a browser's own margins: some ignore ours. */
export const PAGE = { width: 168, height: 212 };
const GAP = 3;

/** @import { Printable } from "./types.js" */
/** @typedef {{ width: number, height: number, box: number[], markup: string }} Piece */

/**
 * One piece, or several equal ones to tape together if it is larger than a page.
 * @param {Printable} printable
 * @param {number} size
 * @returns {Piece[]}
 */
export function piecesOf({ box: [left, top, across, down], unitsPerSize, markup }, size) {
  const scale = size / unitsPerSize;
  const columns = Math.ceil((across * scale) / PAGE.width);
  const rows = Math.ceil((down * scale) / PAGE.height);
  const [width, height] = [across / columns, down / rows];
  return Array.from({ length: columns * rows }, (_, at) => ({
    width: width * scale,
    height: height * scale,
    box: [left + (at % columns) * width, top + Math.floor(at / columns) * height, width, height],
    markup,
  }));
}

/**
 * Row by row, the tallest first. Gives each page as markup.
 * @param {Piece[]} pieces
 */
export function pagesOf(pieces) {
  /** @type {string[]} */
  const pages = [];
  let [x, y, rowHeight] = [0, Infinity, 0];
  for (const { width, height, box, markup } of [...pieces].sort((a, b) => b.height - a.height)) {
    if (x + width > PAGE.width) [x, y, rowHeight] = [0, y + rowHeight + GAP, 0];
    if (y + height > PAGE.height) {
      pages.push("");
      [x, y, rowHeight] = [0, 0, 0];
    }
    const place = `x="${x}" y="${y}" width="${width}" height="${height}"`;
    pages[pages.length - 1] += `<svg ${place} viewBox="${box.join(" ")}">${markup}</svg>
      <rect ${place} stroke="#999" stroke-width=".15" stroke-dasharray="1 1"/>`;
    [x, rowHeight] = [x + width + GAP, Math.max(rowHeight, height)];
  }
  return pages;
}

/** @type {[number, number][]} */
const FACES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [2, 1],
  [1, 2],
  [1, 3],
];
/** @type {[number, number, number][]} The middle of each edge with a flap, and how it is turned. */
const FLAPS = [
  [150, 0, 0],
  [50, 100, 0],
  [250, 100, 0],
  [0, 150, -90],
  [300, 150, 90],
  [50, 200, 180],
  [250, 200, 180],
];

/**
 * A cube to cut out, fold and glue.
 * @param {string} name
 * @param {string[]} faces Each 100 wide.
 * @param {number} inSet
 * @returns {Printable}
 */
export function dieNet(name, faces, inSet) {
  const flaps = FLAPS.map(
    ([x, y, angle]) =>
      `<path transform="translate(${x} ${y}) rotate(${angle})" d="M-50 0l26-26h48L50 0" fill="#eee" stroke-width="1.5"/>`,
  );
  const squares = FACES.map(
    ([column, row], at) =>
      `<g transform="translate(${100 * column} ${100 * row})">${faces[at]}<rect width="100" height="100" stroke-width="1.5"/></g>`,
  );
  const markup = flaps.join("") + squares.join("");
  return { name, size: "die", unitsPerSize: 100, box: [-30, -30, 360, 434], markup, inSet };
}
