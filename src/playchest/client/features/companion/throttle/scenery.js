// Everything on the board that does not move: the road, its markings, and the park round it.

import { ICONS } from "../../../art/icons.js";
import { at, centred, FLOWER, GOLD, TREE, TUFT } from "../../../art/parts.js";
import { chequers } from "../../../games/throttle/pictures.js";
import { times } from "../../../lib/dom.js";
import { ROAD } from "./circuit.js";

/** @import { Circuit } from "./circuit.js" */

const ARROW = "M-58-17H8v-25L62 0 8 42V17h-66Z";
const ROAD_ARROW = `<path d="${ARROW}" fill="#fff" stroke="none"/>`;
const SIGN_ARROW = `<path d="${ARROW}" fill="${GOLD}" stroke-width="6"/>`;

/** @param {Circuit} circuit */
export function scenery(circuit) {
  const count = circuit.squares.length;
  const whole = circuit.trace(0, count);
  /** @type {(markup: string, distance: number, aside?: number) => string} */
  const along = (markup, distance, aside = 0) => {
    const { x, y, angle } = circuit.poseAt(distance, aside);
    return at(markup, x, y, 1, angle);
  };
  const squares = times(count, (square) => {
    const shade = square === count - 1 ? "#fbe7a8" : square % 2 ? "#aaa5b1" : "#bdb9c3";
    return `<path d="${circuit.trace(square, square + 1)}" stroke="${shade}" stroke-width="${ROAD}"/>`;
  });
  const chevron = `<path d="M-12-22 10 0-12 22" stroke="#fff" stroke-width="10" opacity=".55" stroke-linecap="round"/>`;
  const marks = times(
    count - 2,
    (index) =>
      along(`<path d="M0-70V70" stroke="#fff" stroke-width="6"/>`, index + 1) +
      along(chevron, index + 1.5),
  );
  const kerb = `<path d="M0-80V80" stroke="#fff" stroke-width="12" stroke-linecap="round"/>`;
  const sign = circuit.poseAt(0.5, -ROAD / 2 - 30);
  const goal = circuit.poseAt(count - 0.5);

  return `${park(circuit)}<g stroke-linecap="butt">
    <path d="${whole}" stroke="#5f9f45" stroke-width="${ROAD + 30}"/>
    <path d="${whole}" stroke="#fff" stroke-width="${ROAD + 20}"/>
    <path d="${whole}" stroke="#e8574b" stroke-width="${ROAD + 20}" stroke-dasharray="24"/>
    ${squares.join("")}${marks.join("")}${along(kerb, 0)}${along(kerb, count)}</g>
    ${along(ROAD_ARROW, 0.5)}
    ${at(SIGN_ARROW, sign.x, sign.y, 0.55, sign.angle)}
    ${along(chequers(-14, -70, 10, 14), count - 1)}<g opacity=".6">${centred(ICONS.flag, goal.x, goal.y, 96)}</g>
    `;
}

/**
 * Trees where there is room for them, and flowers where there is less. Always the same ones.
 * @param {Circuit} circuit
 */
function park(circuit) {
  const { x, y, width, height } = circuit.box;
  const road = times(circuit.squares.length * 8 + 1, (step) => circuit.poseAt(step / 8));
  const plants = [];
  for (let row = 0; row * 74 < height; row++) {
    for (let column = 0; column * 96 < width; column++) {
      const luck = (Math.sin(row * 12.99 + column * 78.23) * 437.5 + 438) % 1;
      const spot = {
        x: x + column * 96 + (row % 2) * 44 + luck * 34,
        y: y + row * 74 + 22 + luck * 22,
      };
      const room =
        Math.min(...road.map((point) => Math.hypot(point.x - spot.x, point.y - spot.y))) - ROAD / 2;
      if (room > 62 && luck > 0.55) plants.push(centred(TREE, spot.x, spot.y, 74 + luck * 22));
      else if (room > 24)
        plants.push(centred((luck * 100) % 2 > 1 ? FLOWER : TUFT, spot.x, spot.y, 22));
    }
  }
  return plants.join("");
}
