// Cars, dice and cards. Each colour has a symbol, so that nobody needs to see colours.

import { ICONS } from "../../art/icons.js";
import { at, CREAM, centred, INK, STAR } from "../../art/parts.js";
import { shadesOf, skinOf } from "./skin.js";

/** @type {Record<string, { paint: string, dark: string, mark: string, symbol: string }>} */
export const CARS = {
  red: {
    paint: "#e23b32",
    dark: "#a31f1d",
    mark: "#fff",
    symbol: "M50 94C-22 44 20-14 50 26 80-14 122 44 50 94Z",
  },
  blue: { paint: "#2379dd", dark: "#154f9c", mark: "#fff", symbol: "M14 14h72v72H14Z" },
  green: { paint: "#23a055", dark: "#146b38", mark: "#fff", symbol: "M50 4 96 84H4Z" },
  yellow: { paint: "#ffdc33", dark: "#d1a300", mark: INK, symbol: STAR },
  orange: {
    paint: "#ff9125",
    dark: "#c76209",
    mark: INK,
    symbol: "M36 6h28v30h30v28H64v30H36V64H6V36h30Z",
  },
  purple: {
    paint: "#9550cf",
    dark: "#622d93",
    mark: "#fff",
    symbol: "M60 5A46 46 0 1 0 93 68 37 37 0 0 1 60 5Z",
  },
};

export const COLOURS = Object.keys(CARS);

/** Stands for any car, where the real one is secret. */
export const UNKNOWN = "unknown";
/** @type {typeof CARS} */
const LOOKS = {
  ...CARS,
  [UNKNOWN]: {
    paint: "#e4dfe8",
    dark: "#9a93a3",
    mark: INK,
    symbol:
      "M20 34C20-6 82-6 82 34 82 56 60 54 60 68H40C40 42 61 46 61 34 61 20 41 20 41 34ZM39 77h22v21H39Z",
  },
};

/** @param {string} colour */
export function lookOf(colour) {
  const { paint } = colour === UNKNOWN ? {} : skinOf(colour);
  return paint ? { ...LOOKS[colour], ...shadesOf(paint) } : LOOKS[colour];
}

const TYRE = "#332d33";

/** @param {string} colour */
export const symbol = (colour) =>
  `<path d="${LOOKS[colour].symbol}" fill="${lookOf(colour).mark}" stroke="none"/>`;

/** @param {string} colour */
export const token = (colour) =>
  `<circle cx="50" cy="50" r="46" fill="${lookOf(colour).paint}" stroke-width="6"/>${centred(symbol(colour), 50, 50, 62)}`;

/**
 * From above, heading right, about 76 × 44 round its centre. `.upright` is the symbol.
 * @param {string} colour
 */
export function carFromAbove(colour) {
  const { paint, dark } = lookOf(colour);
  const tyres = [
    [-29, -22, 17],
    [-29, 12, 17],
    [14, -20, 14],
    [14, 10, 14],
  ].map(
    ([x, y, long]) =>
      `<rect x="${x}" y="${y}" width="${long}" height="10" rx="3.5" fill="${TYRE}" stroke="#1d181d"/>`,
  );
  return `<g stroke-width="1.6"><path d="M-21-13v26M21-11v22" stroke="${TYRE}" stroke-width="3.5"/>${tyres.join("")}
    <path d="M30-17h4q5 17 0 34h-4Z" fill="${paint}"/>
    <path d="M-33-6-20-9C-12-16 0-16 6-13 10-6 14-6 36-3q4 3 0 6C14 6 10 6 6 13 0 16-12 16-20 9l-13-3Z" fill="${paint}"/>
    <rect x="-38" y="-15" width="8" height="30" rx="1.5" fill="${dark}"/>
    <path d="M20 0h13" stroke="#fff" stroke-width="2.2"/>
    <circle cx="11" r="5" fill="#fff"/><path d="M13-3q2.5 3 0 6" stroke-width="2.4"/>
    <g transform="translate(-7)"><g class="upright">${centred(symbol(colour), 0, 0, 22)}</g></g></g>`;
}

/**
 * From the side, heading right, 200 × 80.
 * @param {string} colour
 */
export function carFromSide(colour) {
  const { paint, dark } = lookOf(colour);
  /** @type {(x: number, radius: number) => string} */
  const wheel = (
    x,
    radius,
  ) => `<g transform="translate(${x} ${77 - radius})"><circle r="${radius}" fill="${TYRE}"/>
    <circle r="${radius * 0.68}" stroke="${paint}" stroke-width="1.6"/><circle r="${radius * 0.4}" fill="#dfe3e8" stroke="none"/></g>`;
  return `<path d="M17 26l7 26" stroke-width="5"/><path d="M3 10h30l-3 18H6Z" fill="${dark}"/><path d="M8 16h19" stroke="#fff"/>
    <circle cx="105" cy="29" r="12" fill="#fff"/><path d="M105 25h11q2 4 0 8h-9Z" fill="${INK}" stroke="none"/>
    <path d="M16 46C42 38 58 22 76 13h11l3 23q14 5 32-1C150 38 176 48 194 60q2 6-6 6H24q-8 0-8-8Z" fill="${paint}"/>
    <path d="M94 33q18-18 34 2" stroke-width="3.5"/><path d="M58 60h76" stroke="${dark}" stroke-width="5"/>
    <path d="M108 46q16 0 28 2" stroke="#fff" stroke-width="4"/>
    <path d="M172 66h18l7-7v14h-25Z" fill="${dark}"/>${wheel(37, 20)}${wheel(153, 17)}${centred(symbol(colour), 77, 42, 28)}`;
}

/** @param {string} fill */
const cube = (
  fill,
) => `<rect x="5" y="9" width="90" height="88" rx="20" fill="#d9c7a7" stroke-width="4"/>
  <rect x="5" y="3" width="90" height="86" rx="20" fill="${fill}" stroke-width="4"/>`;

/** @param {string} colour */
export const die = (colour, finished = false) =>
  cube(lookOf(colour).paint) +
  centred(symbol(colour), 50, 46, 56) +
  (finished ? centred(ICONS.flag, 78, 24, 46, 10) : "");

/** A die before it is thrown. */
export const unrolledDie = () =>
  cube(CREAM) +
  COLOURS.map(lookOf)
    .map(({ paint }, index) =>
      at(`<circle cy="-24" r="10" fill="${paint}" stroke="none"/>`, 50, 46, 1, index * 60),
    )
    .join("");

export const CARD_SIZE = /** @type {const} */ ([240, 200]);

/** @param {string[]} colours */
export const cardFace = (colours) =>
  `<rect x="3" y="3" width="234" height="194" rx="20" fill="${CREAM}" stroke-width="5"/>
  <path d="M20 100h200" stroke="#e5d5b5" stroke-dasharray="10 12"/>
  ${colours.map((colour, row) => at(carFromSide(colour), 20, 10 + row * 97)).join("")}`;

export const CARD_BACK = `<rect x="3" y="3" width="234" height="194" rx="20" fill="#1f7f86" stroke-width="5"/>
  <path d="M6 90h228M25 110h209" stroke="#9fdcd8" stroke-width="20" stroke-dasharray="19" stroke-linecap="butt"/>
  ${centred(ICONS.hmm, 120, 100, 140)}`;
