// Cards, tokens and dice.

import { CREAM, centred, GOLD, INK, rope, SPARKLE, TUFT } from "../../art/parts.js";

/** @type {Record<string, string>} */
const EDGES = { N: "50 0", E: "100 50", S: "50 100", W: "0 50" };

/** @type {Record<string, string>} How a card lies before it is turned. */
export const AS_DRAWN = { straight: "NS", bend: "ES", fork: "ESW" };

/**
 * A path card, open on these sides.
 * @param {string} sides
 */
export function pathCard(sides) {
  const ends = [...sides].map((side) => EDGES[side]);
  const isBend = sides.length === 2 && sides !== "NS" && sides !== "EW";
  const course = isBend
    ? `M${ends[0]}A50 50 0 0 ${sides === "NW" ? 1 : 0} ${ends[1]}`
    : ends.map((end) => `M${end}L50 50`).join("");
  const stride = isBend ? 19.6 : 25;
  // The sand runs a little past each edge, so that no seam shows between two cards.
  const overlaps = [...sides]
    .map((side) => `M${EDGES[side]}${"NS".includes(side) ? "m0-1.5v3" : "m-1.5 0h3"}`)
    .join("");
  return `<rect x="1.5" y="1.5" width="97" height="97" rx="9" fill="#5fae45" stroke="#478f35" stroke-width="2"/>
    <g stroke-linecap="butt"><path d="${course}" stroke="#9a6a35" stroke-width="48"/>
    <path d="${course}${overlaps}" stroke="#f7dfa5" stroke-width="41"/></g>
    <path d="${course}" stroke="#dfb977" stroke-width="7" stroke-dasharray="0 ${stride}" stroke-dashoffset="${stride / 2}"/>`;
}

/** @param {string} rival */
export const rivalCard = (rival) =>
  `<rect x="2" y="2" width="96" height="96" rx="10" fill="#c7a6e8"/>${centred(rival, 50, 50, 88)}`;

export const CARD_BACK = `<rect x="2" y="2" width="96" height="96" rx="10" fill="#1f7f86"/>
  <rect x="10" y="10" width="80" height="80" rx="6" stroke="#9fdcd8" stroke-width="2.5" stroke-dasharray="1 7"/>
  <path d="M50 18 58 42 82 50 58 58 50 82 42 58 18 50 42 42Z" fill="${GOLD}" stroke-width="2.5"/><circle cx="50" cy="50" r="5" fill="${CREAM}" stroke-width="2"/>`;

export const KEY_SHAPE = "M46 43H92V57H89V72H79V57H73V68H63V57H46A21 21 0 1 1 46 43Z";

export const KEY = centred(
  `<path d="${KEY_SHAPE}" fill="${GOLD}" stroke-width="4"/><circle cx="26" cy="50" r="8" fill="#fff6d6" stroke-width="3.5"/>
  <path d="M52 48h32" stroke="#fff3b0"/>`,
  50,
  50,
  100,
  -40,
);

export const SNACK = `<path d="M22 54h56l-8 37H30Z" fill="#5cb6e6"/><path d="M38 58l3 32M50 58v32M62 58l-3 32" stroke="#2f86ba" stroke-width="2.5"/>
  <path d="M22 60C8 56 12 40 24 39 22 26 36 20 50 20s28 6 26 19c12 1 16 17 2 21-5 4-10 3-14-1-8 7-20 7-28 0-4 4-9 5-14 1Z" fill="#ffb3cb"/>
  <path d="M32 44l4 3M50 40l3-3M65 46l4-2M46 52l4 1" stroke="#fff"/><circle cx="50" cy="16" r="8" fill="#e23b32"/>`;

const CHEST_BOX = `<path d="M10 50h80v34q0 6-6 6H16q-6 0-6-6Z" fill="#c9772f"/><path d="M11 70h78" stroke="#a55c20"/>
  <path d="M20 50h10v40H20ZM70 50h10v40H70Z" fill="${GOLD}"/>`;
const CHEST_LOCK = `<path d="M40 44h20v16q0 9-10 9t-10-9Z" fill="${GOLD}"/><path d="M50 53v7" stroke-width="5"/>`;

export const CHEST = `${CHEST_BOX}<path d="M10 50C10 26 20 20 32 20h36c12 0 22 6 22 30Z" fill="#dd8f42"/>
  <path d="M20 50c0-20 4-28 12-30h8c-8 4-10 14-10 30ZM80 50c0-20-4-28-12-30h-8c8 4 10 14 10 30Z" fill="${GOLD}"/>${CHEST_LOCK}`;

export const OPEN_CHEST = `<path d="M12 50 18 14q32-10 64 0l6 36Z" fill="#8c4f24"/>
  <path d="M12 50C14 34 24 32 30 28 38 14 60 14 68 28 78 30 86 36 88 50Z" fill="${GOLD}"/>
  <path d="M30 38l7-5 7 5-7 9Z" fill="#e8486c" stroke-width="2"/><circle cx="65" cy="42" r="5.5" fill="#4cc3e8" stroke-width="2"/>
  ${CHEST_BOX}${CHEST_LOCK}${centred(SPARKLE, 54, 22, 26)}${centred(SPARKLE, 12, 26, 20)}${centred(SPARKLE, 90, 20, 16)}`;

/** @type {(x: number, y: number) => string} */
const footprint = (x, y) =>
  `<ellipse cx="${x}" cy="${y}" rx="10" ry="14"/><circle cx="${x - 9}" cy="${y + 18}" r="4"/><circle cx="${x}" cy="${y + 21}" r="4"/><circle cx="${x + 9}" cy="${y + 18}" r="4"/>`;

export const FOOTPRINTS = `<g stroke="none" fill="#6d4a9c" opacity=".55">${footprint(34, 34)}${footprint(66, 62)}</g>`;

export const START_SIGN = `<ellipse cx="50" cy="84" rx="30" ry="8" fill="#f7dfa5" stroke="none"/>${rope("M38 16v66", "#d98b42", 4)}
  <path d="M42 16c14-6 22 6 42 0l-9 15 9 15c-20 6-28-6-42 0Z" fill="#e23b32"/>`;

/** A path that stops at a heap of stones. */
export const DEAD_END = `${pathCard("W")}
  <g fill="#aab0b8"><circle cx="66" cy="32" r="14"/><circle cx="68" cy="68" r="15"/><circle cx="58" cy="50" r="15"/></g>${centred(TUFT, 88, 50, 20)}`;

/** The box that a card is put aside into. */
export const BASKET = `${centred(pathCard("ES"), 52, 34, 46, 14)}<path d="M12 48h76l-9 42H21Z" fill="#dd9f55"/>
  <path d="M17 62h66M20 76h60M36 50l3 39M64 50l-3 39M50 50v39" stroke="#a8702f" stroke-width="2.5"/><rect x="8" y="43" width="84" height="10" rx="5" fill="#eab873"/>`;

export const LETTER_COLOUR = "#c9372c";
export const NUMBER_COLOUR = "#1c66bd";

/**
 * @param {string} sign A letter, a digit, or "?".
 * @param {string} colour
 */
export const setUpDie = (sign, colour) =>
  `<rect x="5" y="9" width="90" height="88" rx="20" fill="${INK}"/><rect x="5" y="3" width="90" height="86" rx="20" fill="${colour}" stroke-width="4"/>
  <text x="50" y="69" font-size="64" fill="#fff">${sign.replace(/[^\w?]/g, "")}</text>`;
