// Six straight lanes, one for each car: where things lie on them, and what never moves.

import { ICONS } from "../../art/icons.js";
import { centred, FLOWER, TREE } from "../../art/parts.js";
import { times } from "../../lib/dom.js";
import { CAR_SIZE, COLOURS } from "./art.js";
import { chequers } from "./pictures.js";

export const LANE = 100;
const ROAD = LANE * COLOURS.length;
const KERB = 12;
/** Beyond the line. A car that has finished stands across it. */
const RUN_OFF = 84;
const START = CAR_SIZE[0] + 6;

export class Lanes {
  /**
   * @param {number} track Moves from the start to the finish.
   * @param {number} shape The ratio of width to height to fill.
   */
  constructor(track, shape) {
    const least = { width: START + RUN_OFF + Math.max(290, 22 * track), height: ROAD + 2 * KERB };
    this.track = track;
    this.width = Math.max(least.width, least.height * shape);
    this.height = this.width / shape;
    this.top = (ROAD - this.height) / 2;
    this.line = this.width - RUN_OFF;
    this.square = (this.line - 14 - START) / (track - 1);
  }

  get viewBox() {
    return `0 ${this.top} ${this.width} ${this.height}`;
  }

  /**
   * Where a car's nose is after so many moves.
   * @param {number} driven
   */
  noseAt(driven) {
    return driven < this.track ? START + driven * this.square : this.width - 4;
  }

  /**
   * Where the dot lies that a car drives over with this move.
   * @param {number} move From 1.
   */
  dotAt(move) {
    return move < this.track ? this.noseAt(move) - this.square / 2 : this.line + RUN_OFF / 2 + 12;
  }

  get road() {
    const { width, line, track, square } = this;
    const stripes = times(Math.floor(track / 2), (pair) => {
      const x = START + 2 * pair * square;
      return `<path d="M${x} 0h${Math.min(square, line - x)}v${ROAD}H${x}Z" fill="#0000000d"/>`;
    });
    const between = times(COLOURS.length - 1, (lane) => `M0 ${(lane + 1) * LANE}H${width}`);
    const kerbs = `M0 ${-KERB / 2}H${width}M0 ${ROAD + KERB / 2}H${width}`;
    return `${this.#park}<g stroke="none"><path d="M0 0H${line}V${ROAD}H0Z" fill="#b9b5c0"/>
      <path d="M${line} 0H${width}V${ROAD}H${line}Z" fill="#fbe7a8"/>${stripes.join("")}</g>
      <g stroke="#fff" stroke-linecap="butt"><path d="${between.join("")}" stroke-width="4"/>
      <path d="${kerbs}" stroke-width="${KERB}"/><path d="${kerbs}" stroke="#e8574b" stroke-width="${KERB}" stroke-dasharray="26"/></g>`;
  }

  get finish() {
    return chequers(this.line - 12, 0, ROAD / 12.5, 12.5);
  }

  /** It shows where the screen is taller than the road. */
  get #park() {
    const size = Math.min(90, -this.top - KERB - 4);
    if (size < 24) return "";
    const plants = times(Math.floor(this.line / 120), (index) => {
      const [art, share] = index % 2 ? [FLOWER, 0.4] : [TREE, 1];
      const away = KERB + 2 + size / 2;
      return (
        centred(art, 50 + index * 120, -away, size * share) +
        centred(art, this.width - 60 - index * 120, ROAD + away, size * share)
      );
    });
    return (
      plants.join("") + centred(ICONS.flag, this.line + size * 0.28, -KERB - size * 0.42, size)
    );
  }
}
