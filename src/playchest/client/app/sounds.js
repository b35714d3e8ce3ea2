// The sounds that any game may use.

/** @import { Note } from "./audio.js" */

/**
 * @param {number[]} pitches
 * @param {number} beat Seconds from one note to the next.
 * @returns {Note[]}
 */
export const tune = (pitches, beat) =>
  pitches.map((pitch, index) => ({ pitch, at: index * beat, length: beat * 2.5 }));

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  tap: [{ pitch: 520, slide: 700, length: 0.08, wave: "sine" }],
  oops: tune([330, 262], 0.11),
  dice: [0, 0.09, 0.2, 0.27, 0.41, 0.5].map((at) => ({ at, length: 0.05, volume: 0.4 - at / 2 })),
  card: [{ length: 0.16, volume: 0.14 }],
  yourTurn: tune([587, 784], 0.1),
  idea: tune([880, 1175, 1568], 0.06),
  undo: [{ pitch: 660, slide: 330, length: 0.22, wave: "sine" }],
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.14),
  nextTime: tune([523, 440, 392, 523], 0.24),
};
