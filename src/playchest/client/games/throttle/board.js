// The race: each car in its lane, with a dot ahead of it for each move that it still needs.

import { ICONS } from "../../art/icons.js";
import { at, centred } from "../../art/parts.js";
import { svg, times } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { CAR_SIZE, COLOURS, carFromSide, lookOf } from "./art.js";
import { LANE, Lanes } from "./lanes.js";

/** @import { View } from "./index.js" */

const DRIVE_MS = 380;
const [LENGTH] = CAR_SIZE;
const HALO = `<rect class="halo" x="-5" y="-1" width="${LENGTH + 10}" height="98" rx="24" stroke-width="6"/>`;
const DUST = `<g class="dust" stroke="none" fill="#fff"><circle cx="-10" cy="76" r="13"/><circle cx="-28" cy="80" r="9"/><circle cx="-42" cy="83" r="6"/></g>`;
const BULB = `<g class="bulb">${centred(ICONS.bulb, 118, 22, 48)}</g>`;

export class ThrottleBoard {
  element = svg("svg", { class: "art board", "aria-hidden": "true" });
  #road = svg("g");
  #finish = svg("g");
  #parts = new Map(
    COLOURS.map((colour, index) => {
      const place = { transform: `translate(0 ${index * LANE})`, "data-lane": colour };
      const car = svg(
        "g",
        { class: "car", "data-car": colour, "data-control": true, "data-repeats": true },
        carMarkup(colour),
      );
      const [lane, above] = [svg("g", { class: "lane", ...place }), svg("g", place)];
      above.append(car);
      return [colour, { lane, above, car }];
    }),
  );
  #shape = 1;
  /** @type {Lanes | null} */
  #lanes = null;
  /** @type {View | null} The view that is drawn. */
  view = null;

  constructor() {
    const parts = [...this.#parts.values()];
    const [lanes, cars] = [parts.map(({ lane }) => lane), parts.map(({ above }) => above)];
    this.element.append(this.#road, ...lanes, this.#finish, ...cars);
  }

  /** @param {number} shape */
  fit(shape) {
    this.#shape = shape;
    this.#lanes = null;
    if (this.view) this.draw(this.view);
  }

  /** @param {View} view */
  draw(view) {
    this.view = view;
    const lanes = this.#lanes ?? this.#layOut(view);
    for (const [colour, { lane, car }] of this.#parts) {
      lane.innerHTML = laneMarkup(lanes, colour, view.cars[colour]);
      Object.assign(car.style, standing(lanes, view.cars[colour]));
    }
  }

  /**
   * Draw the view, and let this car drive to its place in it from the square before.
   * @param {string} colour
   * @param {View} view
   */
  drive(colour, view) {
    this.draw(view);
    const [from, to] = [-1, 0].map((back) => standing(this.lanes, view.cars[colour] + back));
    this.car(colour).classList.add("driven");
    return animate(this.car(colour), [from, to], DRIVE_MS, { easing: "ease-in-out" });
  }

  /** Dust stays behind the cars that have driven, until this. */
  settleDust() {
    this.#mark("driven", []);
  }

  /** @param {string[]} colours The cars to pick out. */
  highlight(colours) {
    this.element.querySelector(".bulb")?.remove();
    this.#mark("recommended", []);
    this.#mark("picked", colours);
  }

  /** @param {string[]} colours The cars that the dice show. */
  offer(colours) {
    this.highlight([]);
    this.#mark("offered", colours);
  }

  /**
   * Seat players in their cars, and light those lanes in their colours.
   * @param {Map<string, { art: string, colour: string }>} drivers By car.
   */
  seat(drivers) {
    this.#mark("own", [...drivers.keys()]);
    for (const [colour, { car, lane }] of this.#parts) {
      const driver = drivers.get(colour);
      lane.style.setProperty("--own", driver?.colour ?? "");
      car.innerHTML = carMarkup(colour, driver?.art);
    }
  }

  /** Once a view is drawn. */
  get lanes() {
    return /** @type {Lanes} */ (this.#lanes);
  }

  /** @param {string} move */
  markMove(move) {
    const [verb, colour] = move.split(" ");
    this.highlight(verb === "move" ? [colour] : []);
  }

  /** @param {string} move */
  recommend(move) {
    const [, colour] = move.split(" ");
    this.markMove(move);
    if (!colour) return;
    this.#mark("recommended", [colour]);
    this.car(colour).insertAdjacentHTML("beforeend", BULB);
  }

  /** @param {string} colour */
  car(colour) {
    return /** @type {SVGGElement} */ (this.#parts.get(colour)?.car);
  }

  /** @type {(className: string, colours: string[]) => void} */
  #mark(className, colours) {
    for (const [colour, { lane, car }] of this.#parts)
      for (const part of [lane, car]) part.classList.toggle(className, colours.includes(colour));
  }

  /** @param {View} view */
  #layOut(view) {
    this.#lanes = new Lanes(view.track, this.#shape);
    this.element.setAttribute("viewBox", this.#lanes.viewBox);
    this.#road.innerHTML = this.#lanes.road;
    this.#finish.innerHTML = this.#lanes.finish;
    return this.#lanes;
  }
}

/** @type {(colour: string, driver?: string) => string} */
const carMarkup = (colour, driver) =>
  `${HALO}${DUST}<g class="body">${carFromSide(colour, driver)}</g>`;

/** @type {(lanes: Lanes, driven: number) => { transform: string }} */
export const standing = (lanes, driven) => ({
  transform: `translate(${lanes.noseAt(driven) - LENGTH}px, 2px)`,
});

/**
 * @param {Lanes} lanes
 * @param {string} colour
 * @param {number} driven
 */
function laneMarkup(lanes, colour, driven) {
  const radius = Math.min(15, lanes.square * 0.36);
  const dots = times(lanes.track - driven, (ahead) => {
    const dot = `<circle class="dot ${ahead ? "" : "next"}" r="${radius}" fill="${lookOf(colour).paint}"/>`;
    return at(dot, lanes.dotAt(driven + ahead + 1), 62);
  });
  return `<rect y="2" width="${lanes.width}" height="${LANE - 4}"/>${dots.join("")}`;
}
