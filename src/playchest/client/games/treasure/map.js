// Where things lie on the map, and the parts of it that never change. A square is 100 wide.

import { at, centred, FLOWER, TREE, TUFT } from "../../art/parts.js";
import { times } from "../../lib/dom.js";
import { KEY_SHAPE, LETTER_COLOUR, NUMBER_COLOUR } from "./art.js";

const COLUMNS = "ABCDEF";
export const ROWS = 8;
export const RIVAL_COLUMN = COLUMNS.length;
export const VIEW_BOX = "-54 -62 766 956";

export const SQUARES = [
  ...times(ROWS, (row) => [...COLUMNS].map((letter) => letter + row)).flat(),
  "END",
];

/** @param {string} square */
export function cornerOf(square) {
  if (square === "END") return { x: RIVAL_COLUMN * 100, y: (ROWS - 1) * 100 };
  return { x: COLUMNS.indexOf(square[0]) * 100, y: Number(square[1]) * 100 };
}

/**
 * @param {string} markup
 * @param {string} square
 */
export const onSquare = (markup, square) => at(markup, cornerOf(square).x, cornerOf(square).y);

/** The middle of a place below the map: keys from the left, snacks from the right. */
export const keySlot = (/** @type {number} */ index) => ({ x: 44 + index * 92, y: 848 });
export const snackSlot = (/** @type {number} */ index) => ({ x: 656 - index * 88, y: 848 });

/**
 * @param {number} rivalSteps
 * @param {number} keysNeeded
 */
export function ground(rivalSteps, keysNeeded) {
  const meadow = SQUARES.slice(0, -1).map((square, index) => {
    const shade = (index + Number(square[1])) % 2 ? "#c5e79a" : "#b7df87";
    const plant =
      index % 7 === 3
        ? centred(FLOWER, 76, 24, 17)
        : index % 5 === 1
          ? centred(TUFT, 26, 76, 22)
          : "";
    return onSquare(
      `<rect width="100" height="100" fill="${shade}" stroke="#a3cf72" stroke-width="2"/>${plant}`,
      square,
    );
  });
  const rivalsWay = times(ROWS - 1, (row) => {
    const stone = `<rect x="11" y="8" width="82" height="84" rx="26" fill="#e6d9f3" stroke="#b79fd3"/>`;
    return at(
      row < ROWS - rivalSteps ? centred(TREE, 52, 50, 84) : stone,
      RIVAL_COLUMN * 100,
      row * 100,
    );
  });
  /** @type {(sign: string, x: number, y: number, colour: string) => string} */
  const label = (sign, x, y, colour) =>
    at(
      `<g class="label" data-label="${sign}" color="${colour}"><circle r="24"/><text y="14" font-size="40">${sign}</text></g>`,
      x,
      y,
    );
  const slots = times(keysNeeded, (index) => {
    const { x, y } = keySlot(index);
    const outline = `<path d="${KEY_SHAPE}" fill="#dcc391" stroke="none"/>`;
    return `<circle cx="${x}" cy="${y}" r="39" fill="#efdcb0" stroke="#b9975c" stroke-dasharray="7 8"/>${centred(outline, x, y, 66, -40)}`;
  });
  return `<rect x="-52" y="-60" width="762" height="952" rx="26" fill="#fbeecb" stroke="#c9a266" stroke-width="4"/>
    <path d="M600 0h104v700H600Z" fill="#cdb8e6" stroke="none"/>${meadow.join("")}${rivalsWay.join("")}
    ${onSquare(`<rect width="104" height="100" fill="#ffe28a" stroke="none"/>`, "END")}
    <rect width="704" height="800" rx="4" stroke="#8a6a3c"/>
    ${[...COLUMNS].map((letter, column) => label(letter, column * 100 + 50, -29, LETTER_COLOUR)).join("")}
    ${times(6, (index) => label(String(index + 1), -26, index * 100 + 150, NUMBER_COLOUR)).join("")}${slots.join("")}`;
}
