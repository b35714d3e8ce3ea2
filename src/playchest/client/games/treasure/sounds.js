// Keys, the chest, and the rival's feet and jaws.

import { knock } from "../../app/sounds.js";

/** @import { Note } from "../../app/audio.js" */

/** @type {(at: number, pitch: number) => Note[]} Struck metal, whose overtones are no harmonics. */
const clink = (at, pitch) =>
  [1, 1.51, 2.76].map((partial) => ({
    at,
    pitch: pitch * partial,
    length: 0.3 / partial,
    wave: "sine",
    volume: 0.12,
  }));

/** @type {(at: number, pitch: number) => Note[]} */
const stomp = (at, pitch) => [
  { at, pitch, slide: 55, length: 0.2, volume: 0.45 },
  { at, length: 0.12, ring: 350, sharpness: 1, volume: 0.8 },
];

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  lay: knock(0, 260, 0.4),
  keys: [0, 0.06, 0.15, 0.19, 0.3].flatMap((at, key) => clink(at, 1900 + ((key * 370) % 900))),
  lock: [
    { length: 0.2, swell: 0.5, flutter: 32, ring: 2600, sharpness: 4, volume: 0.6 },
    ...knock(0.2, 330, 0.45),
    ...clink(0.2, 1500),
  ],
  // A hinge creaks, the lid falls back, and coins slide.
  chest: [
    {
      pitch: 130,
      slide: 310,
      length: 0.75,
      swell: 0.6,
      wave: "sawtooth",
      flutter: 22,
      ring: 900,
      sharpness: 5,
      volume: 0.9,
    },
    ...knock(0.7, 150, 0.6),
    ...[0.8, 0.88, 1, 1.06, 1.2].flatMap((at, coin) => clink(at, 1500 + coin * 260)),
  ],
  stomping: [...stomp(0, 170), ...stomp(0.27, 140)],
  munching: [0, 0.2, 0.4].flatMap((at) => [
    { at, length: 0.14, flutter: 70, ring: 1700, sharpness: 1, volume: 0.8 },
    { at, pitch: 200, slide: 130, length: 0.16, swell: 0.4, volume: 0.2 },
  ]),
  chuckle: [0, 0.17, 0.34].map((at) => ({
    at,
    pitch: 230 - at * 130,
    slide: 140,
    length: 0.16,
    swell: 0.3,
    volume: 0.35,
  })),
};
