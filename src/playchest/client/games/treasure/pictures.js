// Whole scenes: the cover, and the pictures that teach.

import { ICONS } from "../../art/icons.js";
import { arrow, CLOUD, centred, FLOWER, SPARKLE, TREE } from "../../art/parts.js";
import { picture } from "../../lib/dom.js";
import { KEY, OPEN_CHEST, SNACK } from "./art.js";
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

export const snackPicture = () =>
  picture(
    `${centred(SNACK, 54, 60, 100)}${centred(ICONS.heart, 136, 40, 44)}${centred(rivalArt("glad"), 220, 60, 116)}${arrow(316, 64, -90)}`,
    360,
    120,
  );
