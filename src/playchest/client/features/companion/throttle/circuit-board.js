// The six cars on a circuit like the real board's, where they share the squares.

import { centred } from "../../../art/parts.js";
import { COLOURS, lookOf, symbol, TYRE } from "../../../games/throttle/art.js";
import { svg } from "../../../lib/dom.js";
import { Circuit } from "./circuit.js";
import { scenery } from "./scenery.js";

const HALO = `<rect class="halo" x="-41" y="-24" width="82" height="48" rx="18" fill="#fff7c2" stroke="none"/>`;

export class CircuitBoard {
  #cars = svg("g");

  /** @param {number} track */
  constructor(track, shape = 1) {
    this.circuit = new Circuit(track + 1, shape);
    const { x, y, width, height } = this.circuit.box;
    const viewBox = `${x} ${y} ${width} ${height}`;
    this.element = svg("svg", { class: "art board", viewBox }, scenery(this.circuit));
    this.element.append(this.#cars);
  }

  /**
   * @param {Record<string, number>} squares By colour.
   * @param {string} [picked]
   */
  draw(squares, picked) {
    const cars = COLOURS.map((colour, index) => {
      const { distance, aside } = this.circuit.placeOf(squares[colour], index);
      const { x, y, angle } = this.circuit.poseAt(distance, aside);
      const transform = `translate(${x} ${y}) rotate(${angle})`;
      const markup = (colour === picked ? HALO : "") + carFromAbove(colour, angle);
      return svg("g", { class: "car", "data-car": colour, transform }, markup);
    });
    this.#cars.replaceChildren(...cars);
  }
}

/**
 * From above, heading right, about 76 × 44 round its centre. Its symbol stays upright at this angle.
 * @param {string} colour
 */
export function carFromAbove(colour, angle = 0) {
  const { paint, dark } = lookOf(colour);
  const tyres = [
    [-29, -22, 17],
    [-29, 12, 17],
    [14, -20, 14],
    [14, 10, 14],
  ].map(
    ([x, y, long]) =>
      `<rect x="${x}" y="${y}" width="${long}" height="10" rx="3.5" fill="${TYRE}" stroke="#1d181d"/>`,
  );
  return `<g stroke-width="1.6"><path d="M-21-13v26M21-11v22" stroke="${TYRE}" stroke-width="3.5"/>${tyres.join("")}
    <path d="M30-17h4q5 17 0 34h-4Z" fill="${paint}"/>
    <path d="M-33-6-20-9C-12-16 0-16 6-13 10-6 14-6 36-3q4 3 0 6C14 6 10 6 6 13 0 16-12 16-20 9l-13-3Z" fill="${paint}"/>
    <rect x="-38" y="-15" width="8" height="30" rx="1.5" fill="${dark}"/>
    <path d="M20 0h13" stroke="#fff" stroke-width="2.2"/>
    <circle cx="11" r="5" fill="#fff"/><path d="M13-3q2.5 3 0 6" stroke-width="2.4"/>
    ${centred(symbol(colour), -7, 0, 22, -angle)}</g>`;
}
