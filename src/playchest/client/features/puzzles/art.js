// The trail's pictures.

import { centred, GOLD, STAR } from "../../art/parts.js";

export const GOLD_STAR = `<path d="${STAR}" fill="${GOLD}" stroke-width="5"/>`;

/** @param {boolean} isSolved */
export const stoneArt = (isSolved) =>
  `<ellipse cx="50" cy="66" rx="49" ry="30" stroke="#fff" opacity=".6"/>
  <path d="M8 56C6 80 30 88 52 88s42-8 40-32Z" fill="${isSolved ? "#c9a95e" : "#8f98a3"}"/>
  <path d="M8 56C6 36 30 28 50 28s44 8 42 28c-2 16-22 20-42 20S10 72 8 56Z" fill="${isSolved ? "#fbe7a8" : "#cfd5dc"}"/>
  ${isSolved ? centred(GOLD_STAR, 50, 42, 58) : '<path d="M26 48q8-8 20-9" stroke="#fff" stroke-width="4"/>'}`;

export const LOCK = `<path d="M32 46V32a18 18 0 0 1 36 0v14" stroke-width="9"/><rect x="20" y="44" width="60" height="46" rx="10" fill="#cfd5dc" stroke-width="6"/>`;

export const MAGNIFIER = `<path d="M62 62 88 88" stroke-width="14"/><circle cx="42" cy="42" r="29" fill="#d9f3ff" stroke-width="8"/><path d="M27 40q2-12 14-14" stroke="#fff" stroke-width="6"/>`;

/** What must not happen. @param {string} art */
export const barred = (art) =>
  `${centred(art, 50, 50, 74)}<path d="M18 82 82 18" stroke="#d92f26" stroke-width="7"/><circle cx="50" cy="50" r="45" stroke="#d92f26" stroke-width="8"/>`;
