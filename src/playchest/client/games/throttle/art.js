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

export const TYRE = "#332d33";

/** @param {string} colour */
export const symbol = (colour) =>
  `<path d="${LOOKS[colour].symbol}" fill="${lookOf(colour).mark}" stroke="none"/>`;

/** @param {string} colour */
export const token = (colour) =>
  `<circle cx="50" cy="50" r="46" fill="${lookOf(colour).paint}" stroke-width="6"/>${centred(symbol(colour), 50, 50, 62)}`;

export const CAR_SIZE = /** @type {const} */ ([140, 96]);

const HELMET = `<path d="M28 48V32a16 16 0 0 1 32 0v16Z" fill="#eef1f5"/><path d="M60 28H46q-5 5 0 11h14Z" fill="#8fd3f4" stroke-width="2.5"/><path d="M33 26q4-6 11-6" stroke="#aab0b8"/>`;

/**
 * From the side, heading right. Its door is mostly its symbol.
 * @param {string} colour
 * @param {string} [driver] A player's face, in place of the helmet.
 */
export function carFromSide(colour, driver) {
  const { paint, dark } = lookOf(colour);
  /** @type {(x: number, radius: number) => string} */
  const wheel = (x, radius) =>
    at(
      `<circle r="${radius}" fill="${TYRE}"/><circle r="${radius / 2.2}" fill="#dfe3e8" stroke="none"/>`,
      x,
      94 - radius,
    );
  return `<path d="M11 34l6 20" stroke-width="5"/><path d="M2 24h21l-2 13H4Z" fill="${dark}"/>
    <g class="driver">${driver ? centred(driver, 46, 22, 58) : HELMET}</g>
    <path d="M7 52q0-6 8-6h47q4-12 16-12c26 2 42 16 56 30 6 8 4 20-6 20H15q-8 0-8-8Z" fill="${paint}"/>
    ${wheel(30, 18)}${wheel(118, 14)}${centred(symbol(colour), 78, 60, 42)}`;
}

/** @param {string} fill */
const cube = (
  fill,
) => `<rect x="5" y="9" width="90" height="88" rx="20" fill="#d9c7a7" stroke-width="4"/>
  <rect x="5" y="3" width="90" height="86" rx="20" fill="${fill}" stroke-width="4"/>`;

/** @param {string} colour */
export const die = (colour, finished = false) =>
  cube(lookOf(colour).paint) +
  centred(symbol(colour), 50, 46, 64) +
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

/** Each half is mostly a symbol, which can be told even where the card is small. */
export function cardFace(/** @type {string[]} */ colours) {
  const halves = colours.map((colour) => {
    const panel = `<rect width="106" height="112" rx="14" fill="${lookOf(colour).paint}" stroke="none"/>`;
    return panel + centred(symbol(colour), 53, 56, 98) + at(carFromSide(colour), 4, 110, 0.7);
  });
  return `<rect x="3" y="3" width="234" height="194" rx="20" fill="${CREAM}" stroke-width="5"/>
    ${halves.map((half, column) => at(half, 11 + column * 112, 11)).join("")}`;
}

export const CARD_BACK = `<rect x="3" y="3" width="234" height="194" rx="20" fill="#1f7f86" stroke-width="5"/>
  <path d="M6 90h228M25 110h209" stroke="#9fdcd8" stroke-width="20" stroke-dasharray="19" stroke-linecap="butt"/>
  ${centred(ICONS.hmm, 120, 100, 140)}`;
