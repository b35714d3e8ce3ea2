// A lesson on the real board: one part after another lights up, while a sentence tells of it.

import { play } from "../app/audio.js";
import { SOUNDS } from "../app/sounds.js";
import { hush, isSpeaking } from "../app/speaker.js";
import { h, svg } from "../lib/dom.js";
import { animate, flourish, pause } from "../lib/motion.js";

/**
 * @typedef {{ x: number, y: number, width: number, height: number }} Area In the board's own units.
 *
 * @typedef {object} Stop
 * @property {import("../app/types.js").Prompt} prompt
 * @property {Area[]} areas They light up one after another.
 * @property {(layer: SVGGElement) => Promise<unknown>} [show] Acts it out, in a layer over the board
 *   that lasts until the tour ends.
 */

const LEAST_MS = 2300;
/** Some browsers never say that they have finished speaking. */
const MAX_WAITS_FOR_VOICE = 20;

/**
 * Any press ends it.
 * @param {import("./frame.js").Frame} frame
 * @param {SVGSVGElement} board
 * @param {Stop[]} stops
 */
export async function showTour(frame, board, stops) {
  const everywhere = 'x="-5000" y="-5000" width="10000" height="10000"';
  const shade = `<mask id="tour-holes"><rect ${everywhere} fill="#fff" stroke="none"/><g fill="#000" stroke="none"/></mask>
    <rect ${everywhere} fill="#2b1c3f" opacity=".5" stroke="none" mask="url(#tour-holes)"/>`;
  const tour = svg("g", { class: "tour", "aria-hidden": "true", "pointer-events": "none" }, shade);
  const holes = /** @type {SVGGElement} */ (tour.querySelector("mask g"));
  const [rims, layer] = [svg("g", { stroke: "#ffdc33", "stroke-width": 8 }), svg("g")];
  board.append(tour);
  tour.append(rims, layer);

  /** @param {Area[]} areas */
  async function lightUp(areas) {
    for (const part of [holes, rims]) part.replaceChildren();
    for (const area of areas) {
      const [hole, rim] = [holes, rims].map((part) =>
        part.appendChild(svg("rect", { ...area, rx: 18 })),
      );
      for (const part of [hole, rim]) animate(part, [{ opacity: 0 }, { opacity: 1 }], 250);
      if (areas.length > 1) await pause(350);
    }
  }

  const wasSkipped = await flourish(async (skipped) => {
    for (const { prompt, areas, show } of stops) {
      if (skipped.aborted || frame.hasLeft) return;
      frame.sayAloud(prompt);
      frame.display(h("span", { class: "piece" }, prompt.picture.cloneNode(true)));
      play(SOUNDS.idea);
      const lighting = lightUp(areas);
      frame.roster.watch(rims);
      await Promise.all([lighting.then(() => show?.(layer)), pause(LEAST_MS)]);
      for (let waits = 0; waits < MAX_WAITS_FOR_VOICE && isSpeaking(); waits++) await pause(200);
    }
  });
  if (wasSkipped && !frame.hasLeft) hush();
  tour.remove();
}
