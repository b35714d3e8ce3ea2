// Whole scenes: the cover, and the pictures that teach.

import { ICONS } from "../../art/icons.js";
import { arrow, at, CLOUD, centred, FLOWER, SPARKLE, TREE } from "../../art/parts.js";
import { picture, times } from "../../lib/dom.js";
import { CHEST, FOOTPRINTS, KEY, OPEN_CHEST, pathCard, SNACK, START_SIGN } from "./art.js";
import { rivalArt } from "./rivals.js";

export function cover() {
  const course = "M-400 180H10C90 180 30 256 130 256S200 236 270 236";
  return picture(
    `<g stroke="none"><path d="M-400-300H800V150H-400Z" fill="#ffe3a8"/><circle cx="200" cy="92" r="44" fill="#fff4cf"/>
    ${centred(CLOUD, 76, 44, 90)}${centred(CLOUD, 236, 40, 64)}
    <path d="M-400 120Q-200 70 0 110 110 70 230 116 320 84 400 100 600 70 800 120V600H-400Z" fill="#a9d878"/>
    <path d="M-400 170Q0 110 200 156 320 136 800 170V600H-400Z" fill="#7fc257"/></g>
    ${centred(TREE, 44, 98, 96)}${centred(TREE, 124, 98, 60)}${centred(rivalArt(), 334, 92, 132, 5)}
    <path d="${course}" stroke="#9a6a35" stroke-width="50"/><path d="${course}" stroke="#f7dfa5" stroke-width="43"/>
    <path d="${course}" stroke="#dfb977" stroke-width="7" stroke-dasharray="0 24"/>
    ${centred(OPEN_CHEST, 252, 220, 136)}${centred(KEY, 54, 196, 70, 10)}${centred(KEY, 138, 240, 76, 30)}${centred(SPARKLE, 92, 166, 24)}
    ${centred(FLOWER, 164, 178, 20)}${centred(FLOWER, 30, 268, 24)}${centred(FLOWER, 370, 262, 26)}`,
    400,
    300,
  );
}

/**
 * A path from the flag over the keys to the chest.
 * @param {number} keys
 */
export function goalPicture(keys) {
  const length = Math.max(keys, 1) + 2;
  const cards = times(length, (index) => at(pathCard("EW"), index * 100, 10));
  const held = times(keys, (index) => centred(KEY, 150 + index * 100, 60, 84));
  const ends = centred(START_SIGN, 50, 44, 90) + centred(OPEN_CHEST, length * 100 - 50, 52, 104);
  return picture(cards.join("") + held.join("") + ends, length * 100, 120);
}

export const rivalPicture = () =>
  picture(
    `${centred(FOOTPRINTS, 46, 66, 80, -90)}${centred(rivalArt(), 150, 60, 116)}${arrow(254, 64)}${centred(CHEST, 350, 60, 100)}`,
    410,
    120,
  );

export const snackPicture = () =>
  picture(
    `${centred(SNACK, 54, 60, 100)}${centred(ICONS.heart, 136, 40, 44)}${centred(rivalArt(), 220, 60, 116)}${arrow(316, 64, -90)}`,
    360,
    120,
  );

/** The rival is glad of the treasure, and nobody is hurt. */
export const rivalWithChest = () =>
  picture(
    `${centred(rivalArt(), 66, 62, 120)}${centred(OPEN_CHEST, 176, 72, 100)}${centred(ICONS.heart, 128, 20, 30, 12)}`,
    236,
    124,
  );
