// The sounds that any game may use.

/** @import { Note } from "./audio.js" */

/**
 * @param {number[]} pitches
 * @param {number} beat Seconds from one note to the next.
 * @returns {Note[]}
 */
export const tune = (pitches, beat) =>
  pitches.map((pitch, index) => ({ pitch, at: index * beat, length: beat * 2.5 }));

/** @type {(at: number, pitch: number, volume: number) => Note[]} Wood on wood. */
export const knock = (at, pitch, volume) => [
  { at, length: 0.04, ring: pitch * 2.7, sharpness: 5, volume: volume * 2.2 },
  { at, length: 0.06, pitch, slide: pitch * 0.85, wave: "sine", volume: volume * 0.5 },
];

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  tap: [{ pitch: 520, slide: 700, length: 0.08, wave: "sine" }],
  oops: tune([330, 262], 0.11),
  // Each bounce comes sooner and is softer than the last.
  dice: [0, 0.03, 0.13, 0.17, 0.24, 0.28, 0.32, 0.35, 0.37].flatMap((at, bounce) =>
    knock(at, 620 + (bounce % 3) * 130, 0.45 - at),
  ),
  card: [
    { length: 0.16, swell: 0.6, ring: 3200, sharpness: 0.7, volume: 0.16 },
    { at: 0.13, length: 0.04, ring: 1500, volume: 0.4 },
  ],
  giggle: [0, 0.11, 0.21].map((at) => ({
    at,
    pitch: 900 - at * 700,
    slide: 560,
    length: 0.1,
    swell: 0.3,
  })),
  bleep: [880, 660, 1320].map((pitch, at) => ({
    pitch,
    at: at * 0.07,
    length: 0.09,
    wave: /** @type {const} */ ("square"),
    volume: 0.1,
  })),
  yourTurn: tune([587, 784], 0.1),
  idea: tune([880, 1175, 1568], 0.06),
  undo: [{ pitch: 660, slide: 330, length: 0.22, wave: "sine" }],
  win: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.14),
  nextTime: tune([523, 440, 392, 523], 0.24),
};
