// The parts of the map that never change.

import { at, centred, FLOWER, TREE, TUFT } from "../../art/parts.js";
import { times } from "../../lib/dom.js";
import { KEY_SHAPE, LETTER_COLOUR, NUMBER_COLOUR } from "./art.js";

/**
 * @param {import("./map.js").TreasureMap} map
 * @param {number} rivalSteps
 * @param {number} keysNeeded
 */
export function ground(map, rivalSteps, keysNeeded) {
  const [{ x: rivalsX, y: endY }, { width, height }] = [map.cornerOf(map.end), map];
  const grass = map.squares.filter((square) => square !== map.end);
  const meadow = grass.map((square, index) => {
    const { x, y } = map.cornerOf(square);
    const shade = (x + y) % 200 ? "#c5e79a" : "#b7df87";
    const plant =
      index % 7 === 3
        ? centred(FLOWER, 76, 24, 17)
        : index % 5 === 1
          ? centred(TUFT, 26, 76, 22)
          : "";
    return map.onSquare(
      `<rect width="100" height="100" fill="${shade}" stroke="#a3cf72" stroke-width="2"/>${plant}`,
      square,
    );
  });
  const rivalsWay = times(map.rows - 1, (row) => {
    const stone = `<rect x="11" y="8" width="82" height="84" rx="26" fill="#e6d9f3" stroke="#b79fd3"/>`;
    return at(row < map.rows - rivalSteps ? centred(TREE, 52, 50, 84) : stone, rivalsX, row * 100);
  });
  /** @type {(sign: string, x: number, y: number, colour: string) => string} */
  const label = (sign, x, y, colour) =>
    at(
      `<g class="label" data-label="${sign}" color="${colour}"><circle r="24"/><text y="14" font-size="40">${sign}</text></g>`,
      x,
      y,
    );
  const slots = times(keysNeeded, (index) => {
    const { x, y } = map.keySlot(index);
    const outline = `<path d="${KEY_SHAPE}" fill="#dcc391" stroke="none"/>`;
    return `<circle cx="${x}" cy="${y}" r="39" fill="#efdcb0" stroke="#b9975c" stroke-dasharray="7 8"/>${centred(outline, x, y, 66, -40)}`;
  });
  // The dice show a hiding place's letter and number.
  const letters = new Map(map.hidingPlaces.map((name) => [name[0], map.cornerOf(name).x + 50]));
  const numbers = new Map(map.hidingPlaces.map((name) => [name[1], map.cornerOf(name).y + 50]));
  return `<rect x="-52" y="-60" width="${width + 62}" height="${height + 152}" rx="26" fill="#fbeecb" stroke="#c9a266" stroke-width="4"/>
    <path d="M${rivalsX} 0h104v${endY}H${rivalsX}Z" fill="#cdb8e6" stroke="none"/>${meadow.join("")}${rivalsWay.join("")}
    ${map.onSquare('<rect width="104" height="100" fill="#ffe28a" stroke="none"/>', map.end)}
    <rect width="${width + 4}" height="${height}" rx="4" stroke="#8a6a3c"/>
    ${[...letters].map(([letter, x]) => label(letter, x, -29, LETTER_COLOUR)).join("")}
    ${[...numbers].map(([number, y]) => label(number, -26, y, NUMBER_COLOUR)).join("")}${slots.join("")}`;
}
