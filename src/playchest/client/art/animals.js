// The players' pictures. All have their eyes near (35, 52) and (65, 52), where paws can cover them.

import { eyes, mouth } from "./expressions.js";
import { CREAM, cheek, INK, mirrored } from "./parts.js";

/** @typedef {(mood: import("./expressions.js").Mood) => string} Drawing */

const CHEEKS = cheek(25, 65) + cheek(75, 65);
const MUZZLE = `<path d="M50 65v5m-9 1q5 6 9-1 4 7 9 1" stroke-width="2.5"/>`;

/** @param {string} fill */
const head = (fill) => `<ellipse cx="50" cy="58" rx="39" ry="34" fill="${fill}"/>`;
/** @param {string} fill */
const nose = (fill) =>
  `<path d="M45 61h10l-5 5Z" fill="${fill}" stroke="${fill}" stroke-width="4"/>`;

const foxEar = `<path d="M14 46Q8 20 15 7q20 6 29 22Z" fill="#f5812f"/><path d="M21 33q-3-10-1-16 8 4 12 11Z" fill="${INK}" stroke="none"/>`;
/** @type {Drawing} */
const fox = (mood) => `${mirrored(foxEar)}
  <path d="M50 24C24 24 12 42 5 64 18 82 36 92 50 92S82 82 95 64C88 42 76 24 50 24Z" fill="#f5812f"/>
  <path d="M7 64C24 54 42 58 50 68 58 58 76 54 93 64 80 82 64 90 50 90S20 82 7 64Z" fill="${CREAM}" stroke="none"/>
  <path d="M5 64C18 82 36 92 50 92S82 82 95 64"/>${eyes(mood, 35, 52)}${cheek(27, 69)}${cheek(73, 69)}
  <g transform="translate(0 6)">${nose(INK)}${mouth(mood, 70, MUZZLE)}</g>`;

const TEETH = `<path d="M45 73v9h10v-9" fill="#fff" stroke-width="2"/>`;
/** @type {Drawing} */
const rabbit = (
  mood,
) => `${mirrored('<path d="M28 40C14 16 20 2 30 3s17 16 15 34Z" fill="#f4ece4"/><path d="M33 30C26 18 27 11 30 11s8 8 8 19Z" fill="#ffb3bd" stroke="none"/>')}
  <ellipse cx="50" cy="62" rx="36" ry="31" fill="#f4ece4"/>${eyes(mood, 35, 52)}${CHEEKS}
  ${nose("#ee7790")}${mouth(mood, 70, TEETH + MUZZLE)}`;

/** @type {Drawing} */
const bear = (
  mood,
) => `${mirrored('<circle cx="21" cy="27" r="15" fill="#b97a45"/><circle cx="21" cy="27" r="7" fill="#ecc79b" stroke="none"/>')}
  ${head("#b97a45")}<ellipse cx="50" cy="70" rx="18" ry="15" fill="#f3d9b4" stroke="none"/>${eyes(mood, 35, 52)}${nose(INK)}${mouth(mood, 70, MUZZLE)}`;

/** @type {Drawing} */
const cat = (
  mood,
) => `${mirrored('<path d="M14 46 14 11q18 3 29 17Z" fill="#a9b2c3"/><path d="M20 33V19q8 3 13 9Z" fill="#ffb3bd" stroke="none"/>')}
  ${head("#a9b2c3")}<path d="M50 27v11M40 28l2 8M60 28l-2 8" stroke="#76819a" stroke-width="4"/>
  ${eyes(mood, 35, 52)}${nose("#ee7790")}${mouth(mood, 70, MUZZLE)}${mirrored('<path d="M24 64 4 61M24 70 6 75" stroke-width="2"/>')}`;

/** @type {Drawing} */
const frog = (
  mood,
) => `<path d="M17 50C6 22 42 12 46 38h8C58 12 94 22 83 50 102 68 86 90 50 90S-2 68 17 50Z" fill="#74c247"/>
  ${mirrored('<circle cx="31" cy="41" r="10" fill="#fff" stroke="none"/>')}${eyes(mood, 32, 42, 5.5)}
  ${cheek(20, 66)}${cheek(80, 66)}${mouth(mood, 64, '<path d="M30 66q20 22 40 0Z" fill="#e8605a"/>', 15)}`;

/** @type {Drawing} */
const panda = (
  mood,
) => `${mirrored('<circle cx="21" cy="28" r="14" fill="#4b4149"/>')}${head("#fff")}
  ${mirrored('<ellipse cx="33" cy="53" rx="10" ry="13" transform="rotate(24 33 53)" fill="#4b4149" stroke="none"/><circle cx="35" cy="52" r="5.5" fill="#fff" stroke="none"/>')}
  ${eyes(mood, 35, 52, 3.8, 17)}${cheek(23, 71)}${cheek(77, 71)}<g transform="translate(0 4)">${nose(INK)}${mouth(mood, 70, MUZZLE)}</g>`;

/** @type {Drawing} */
const pig = (
  mood,
) => `${mirrored('<path d="M16 44Q4 24 12 14q18 0 28 14Z" fill="#f78fa4"/>')}${head("#ffb6c1")}${eyes(mood, 33, 50)}
  ${cheek(22, 64)}${cheek(78, 64)}<ellipse cx="50" cy="65" rx="15" ry="11" fill="#f78fa4"/>
  <path d="M45 63v4M55 63v4" stroke-width="4"/>${mouth(mood, 78, '<path d="M42 81q8 5 16 0" stroke-width="2.5"/>', 8)}`;

const owlEyeRing = `<circle cx="34" cy="51" r="16" fill="${CREAM}" stroke-width="2.5"/>`;
/** @type {Drawing} */
const owl = (
  mood,
) => `<path d="M14 12q12 10 22 9 14-4 28 0 10 1 22-9 2 14 0 22C98 70 80 92 50 92S2 70 14 34q-2-8 0-22Z" fill="#9a78cf"/>
  ${mirrored(owlEyeRing)}${eyes(mood, 35, 52, 7, 19)}
  <path d="M43 63q7-6 14 0l-7 12Z" fill="#ffb52e" stroke-width="2.5"/>
  <path d="M28 77q4 5 8 0M46 82q4 5 8 0M64 77q4 5 8 0" stroke="#dccbf7" stroke-width="2.5"/>`;

/** @type {(inMood: Drawing, fur: string, colour: string) => { art: string, inMood: Drawing, fur: string, colour: string }} */
const animal = (inMood, fur, colour) => ({ art: inMood("calm"), inMood, fur, colour });

/** Each animal's art, its fur, and the pale colour that marks its turn. */
export const ANIMALS = new Map([
  ["fox", animal(fox, "#f5812f", "#ffd3a6")],
  ["rabbit", animal(rabbit, "#f4ece4", "#bfe3ff")],
  ["bear", animal(bear, "#b97a45", "#ffe98f")],
  ["cat", animal(cat, "#a9b2c3", "#ffc4b8")],
  ["frog", animal(frog, "#74c247", "#d8f3ac")],
  ["panda", animal(panda, "#6b606a", "#b4eedd")],
  ["pig", animal(pig, "#f78fa4", "#ffd9ec")],
  ["owl", animal(owl, "#9a78cf", "#e2d4ff")],
]);

/**
 * Two paws, to lay over an animal's eyes.
 * @param {string} fur
 */
export const paws = (fur) =>
  mirrored(`<path d="M10 97C12 76 14 58 20 44 26 30 48 34 48 52 48 64 38 76 34 97Z" fill="${fur}"/>
    <path d="M31 38l-2 9M41 41l-4 8" stroke-width="2.5"/>`);
