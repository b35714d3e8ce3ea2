// The circuit with the six cars on it.

import { ICONS } from "../../art/icons.js";
import { centred } from "../../art/parts.js";
import { svg, times } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { COLOURS, carFromAbove } from "./art.js";
import { Circuit } from "./circuit.js";
import { scenery } from "./scenery.js";

/** @import { View } from "./index.js" */

const DRIVE_MS = 550;

export class ThrottleBoard {
  element = svg("svg", { class: "art board", "aria-hidden": "true" });
  #ground = svg("g");
  #cars = new Map(
    COLOURS.map((colour) => [
      colour,
      svg("g", { class: "car", "data-car": colour }, HALO + carFromAbove(colour) + DRIVER),
    ]),
  );
  #bulb = svg("g", { class: "bulb" }, centred(ICONS.bulb, 0, -24, 36));
  #shape = 1;
  /** @type {Circuit | null} */
  #circuit = null;
  /** @type {View | null} The view that is drawn. */
  view = null;

  constructor() {
    this.element.append(this.#ground, ...this.#cars.values());
  }

  /** @param {number} shape */
  fit(shape) {
    this.#shape = shape;
    this.#circuit = null;
    if (this.view) this.draw(this.view);
  }

  /** @param {View} view */
  draw(view) {
    this.view = view;
    const circuit = this.#circuit ?? this.#layOut(view);
    for (const [index, colour] of COLOURS.entries()) {
      const { distance, aside } = circuit.placeOf(view.cars[colour], index);
      const { body, symbol } = styles(circuit.poseAt(distance, aside));
      Object.assign(this.car(colour).style, body);
      for (const part of this.#uprightParts(colour)) Object.assign(part.style, symbol);
    }
  }

  /**
   * Draw the view, and let this car drive to its place in it from the square before.
   * @param {string} colour
   * @param {View} view
   */
  async drive(colour, view) {
    this.draw(view);
    const circuit = /** @type {Circuit} */ (this.#circuit);
    const [from, to] = [-1, 0].map((back) =>
      circuit.placeOf(view.cars[colour] + back, COLOURS.indexOf(colour)),
    );
    const way = times(17, (step) =>
      styles(circuit.poseAt(from.distance + ((to.distance - from.distance) * step) / 16, to.aside)),
    );
    const timing = { easing: "ease-in-out" };
    this.element.append(this.car(colour)); // on top while it overtakes
    const turns = way.map(({ symbol }) => symbol);
    for (const part of this.#uprightParts(colour)) animate(part, turns, DRIVE_MS, timing);
    await animate(
      this.car(colour),
      way.map(({ body }) => body),
      DRIVE_MS,
      timing,
    );
  }

  /** @param {string[]} colours The cars to pick out. */
  highlight(colours) {
    this.#bulb.closest(".car")?.classList.remove("recommended");
    this.#bulb.remove();
    for (const [colour, car] of this.#cars)
      car.classList.toggle("picked", colours.includes(colour));
  }

  /** @param {string[]} colours The cars that can be tapped in place of their dice. */
  offer(colours) {
    this.highlight(colours);
    for (const [colour, car] of this.#cars)
      car.toggleAttribute("data-control", colours.includes(colour));
  }

  /**
   * Put a player's face on their cars.
   * @param {string[]} colours
   * @param {import("../../app/players.js").Player} player
   */
  markOwn(colours, { art, colour: ring }) {
    const badge = `<circle r="19" fill="${ring}" stroke-width="2.5"/>${centred(art, 0, 0, 35)}`;
    for (const [colour, car] of this.#cars) {
      const isOwn = colours.includes(colour);
      car.classList.toggle("own", isOwn);
      this.#driver(colour).innerHTML = isOwn ? badge : "";
    }
  }

  /** @param {string} move */
  markMove(move) {
    const [verb, named] = move.split(" ");
    const colour = verb === "move" ? named : "";
    this.highlight([colour]);
    if (colour) this.element.append(this.car(colour)); // on top, so that nothing hides it
  }

  /** @param {string} move */
  recommend(move) {
    const [, colour] = move.split(" ");
    this.markMove(move);
    if (!colour) return;
    this.#bulb.closest(".car")?.classList.remove("recommended");
    this.car(colour).classList.add("recommended");
    this.#driver(colour).append(this.#bulb);
  }

  /** Where the squares lie, once a view is drawn. */
  get circuit() {
    return /** @type {Circuit} */ (this.#circuit);
  }

  /** @param {string} colour */
  car(colour) {
    return /** @type {SVGGElement} */ (this.#cars.get(colour));
  }

  /** @param {string} colour */
  #symbol(colour) {
    return /** @type {SVGGElement} */ (this.car(colour).querySelector(".upright"));
  }

  /** @param {string} colour */
  #driver(colour) {
    return /** @type {SVGGElement} */ (this.car(colour).querySelector(".driver"));
  }

  /** @param {string} colour */
  #uprightParts(colour) {
    return [this.#symbol(colour), this.#driver(colour)];
  }

  /** @param {View} view */
  #layOut(view) {
    this.#circuit = new Circuit(view.track + 1, this.#shape);
    const { x, y, width, height } = this.#circuit.box;
    this.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    this.#ground.innerHTML = scenery(this.#circuit);
    return this.#circuit;
  }
}

const DRIVER = `<g transform="translate(23)"><g class="driver"/></g>`;
const HALO = `<rect class="halo" x="-41" y="-24" width="82" height="48" rx="18" fill="#fff7c2" stroke="none"/>`;

/** @param {import("./circuit.js").Pose} pose */
function styles({ x, y, angle }) {
  return {
    body: { transform: `translate(${x}px, ${y}px) rotate(${angle}deg)` },
    symbol: { transform: `rotate(${-angle}deg)` },
  };
}
