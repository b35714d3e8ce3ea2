// Whole scenes.

import { ICONS } from "../../art/icons.js";
import { at, CLOUD, centred, INK, TREE } from "../../art/parts.js";
import { picture, times } from "../../lib/dom.js";
import { carFromSide } from "./art.js";

/** @type {(x: number, y: number, rows: number, size: number) => string} */
export const chequers = (x, y, rows, size) => {
  const dark = times(
    rows,
    (row) =>
      `<rect x="${x + (row % 2) * size}" y="${y + row * size}" width="${size}" height="${size}" fill="#2b2430"/>`,
  );
  return `<g stroke="none"><rect x="${x}" y="${y}" width="${size * 2}" height="${rows * size}" fill="#fff"/>${dark.join("")}</g>`;
};

/** @type {(x: number, y: number) => string} */
const speedLines = (x, y) =>
  at(`<path d="M0 0h-34M-6 14h-44M0 28h-26" stroke="#fff" stroke-width="4" opacity=".8"/>`, x, y);

export function cover() {
  const bunting = times(11, (index) => {
    const fill = ["#e23b32", "#ffdc33", "#2379dd", "#23a055"][index % 4];
    return at(
      `<path d="M-12 0h24L0 24Z" fill="${fill}" stroke-width="2"/>`,
      20 + index * 36,
      30 - (index - 5) ** 2 * 0.9,
      1,
      (5 - index) * 3,
    );
  });
  return picture(
    `<g stroke="none"><path d="M-400-300H800V150H-400Z" fill="#aee3f7"/>${centred(CLOUD, 70, 76, 90)}${centred(CLOUD, 250, 80, 70)}
    <path d="M-400 130Q-150 70 0 118 90 78 200 116 310 80 400 112 560 70 800 130V600H-400Z" fill="#8fd06a"/></g>
    ${centred(TREE, 150, 100, 62)}${centred(TREE, 26, 108, 50)}
    <path d="M-400 142H800V286H-400Z" fill="#77717f" stroke="none"/>${chequers(338, 142, 9, 16)}
    <path d="M-400 142H800M-400 286H800" stroke="#fff" stroke-width="9"/>
    <path d="M-400 142H800M-400 286H800" stroke="#e23b32" stroke-width="9" stroke-dasharray="22" stroke-linecap="butt"/>
    <path d="M-200-62Q200 122 600-62" stroke="${INK}" stroke-width="2"/>${bunting.join("")}${centred(ICONS.flag, 352, 98, 84, 8)}
    ${speedLines(206, 140)}${at(carFromSide("yellow"), 208, 104, 0.8)}${at(carFromSide("blue"), 8, 118, 0.86)}
    ${speedLines(112, 226)}${at(carFromSide("red"), 116, 150, 1.34)}`,
    400,
    300,
  );
}

/** A race on television. */
export const television = () =>
  picture(
    `<path d="M34 4 50 20 68 6M26 86l-5 9M74 86l5 9" stroke-width="4"/><rect x="4" y="20" width="92" height="66" rx="12" fill="#d98b42"/>
    <rect x="12" y="28" width="76" height="50" rx="7" fill="#aee3f7"/>${at(carFromSide("red"), 17, 29, 0.48)}`,
  );
