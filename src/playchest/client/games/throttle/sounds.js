// Engines and a horn.

/** @import { Note } from "../../app/audio.js" */

/**
 * The pulses of a piston, through an exhaust that a small loudspeaker can still play.
 * @type {(at: number, pitch: number, slide: number, length: number) => Note[]}
 */
function rev(at, pitch, slide, length) {
  const stroke = { at, pitch, slide, length, swell: 0.55, flutter: pitch / 3 };
  return [
    { ...stroke, wave: "sawtooth", ring: 420, sharpness: 0.8, volume: 0.55 },
    { ...stroke, wave: "square", pitch: pitch * 1.02, ring: 1100, volume: 0.25 },
    { at, length, swell: 0.5, flutter: pitch / 2, ring: 700, sharpness: 1, volume: 0.25 },
  ];
}

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  engine: rev(0, 75, 190, 0.45),
  horn: [0, 0.17].flatMap((at) =>
    [415, 523].map((pitch) => ({
      at,
      pitch,
      length: 0.17,
      swell: 0.4,
      wave: /** @type {const} */ ("sawtooth"),
      ring: 1300,
      volume: 0.3,
    })),
  ),
  fullThrottle: [...rev(0, 70, 170, 0.4), ...rev(0.32, 90, 230, 0.45), ...rev(0.7, 120, 380, 1)],
};
