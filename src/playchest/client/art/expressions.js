// Eyes and mouths in each mood, for any face that is the same on both sides.

import { eye, INK, mirrored } from "./parts.js";

/** @typedef {"calm" | "waiting" | "glad" | "sorry"} Mood */

/**
 * A style sheet turns what is in `.gaze` towards whatever happens.
 * @param {Mood} mood
 * @param {number} x Of the left eye.
 * @param {number} y
 * @param {number} [size]
 * @param {number} [brow] How far above the eyes the brows are.
 */
export function eyes(mood, x, y, size = 4.5, brow = size + 6) {
  if (mood === "glad")
    return mirrored(
      `<path d="M${x - size - 1} ${y + 2}q${size + 1} ${-2 * size - 2} ${2 * size + 2} 0" stroke-width="3.5"/>`,
    );
  const brows = {
    calm: "",
    waiting: mirrored(`<path d="M${x - 6} ${y - brow}q5-5 11-1"/>`),
    sorry: mirrored(`<path d="M${x - 7} ${y - brow + 3}q8-1 13-7"/>`),
  };
  return `<g class="gaze">${eye(x, y, size)}${eye(100 - x, y, size)}</g>${brows[mood]}`;
}

/**
 * @param {Mood} mood
 * @param {number} y Of the upper lip.
 * @param {string} calm The face's own mouth.
 * @param {number} [half] Of its width.
 */
export function mouth(mood, y, calm, half = 10) {
  const left = `M${50 - half} ${y}`;
  return {
    calm,
    waiting: `<ellipse cx="52" cy="${y + 5}" rx="3" ry="3.5" fill="${INK}" stroke="none"/>`,
    glad: `<path class="mouth" d="${left}h${2 * half}c0 ${half * 1.5} ${-2 * half} ${half * 1.5} ${-2 * half} 0Z" fill="#e8605a" stroke-width="2.5"/>`,
    sorry: `<path d="${left}m2 8q${half - 2}-9 ${2 * half - 4} 0" stroke-width="2.5"/>`,
  }[mood];
}
