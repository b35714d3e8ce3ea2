import { t } from "../../../app/language.js";
import { centred } from "../../../art/parts.js";
import { CARD_SIZE, COLOURS, cardFace, lookOf, symbol } from "../../../games/throttle/art.js";
import { DICE_PER_TURN } from "../../../games/throttle/dice.js";
import { colourName, colourNames } from "../../../games/throttle/words.js";
import { dieNet } from "../print-layout.js";
import { Circuit } from "./circuit.js";
import { carFromAbove } from "./circuit-board.js";
import { scenery } from "./scenery.js";
import { PAIRS } from "./stand-ins.js";

/** @import { Printable } from "../types.js" */

const BOARD_SHAPE = 1.5;

/**
 * @param {import("../../../app/types.js").Options} options
 * @returns {Printable[]}
 */
export function printables({ track }) {
  const circuit = new Circuit(Number(track) + 1, BOARD_SHAPE);
  const { x, y, width, height } = circuit.box;
  const grass = `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#c5e79a" stroke="none"/>`;
  const onTheBoard = { size: "square", unitsPerSize: circuit.shortest, inSet: 1 };
  const faces = COLOURS.map(
    (colour) =>
      `<rect width="100" height="100" fill="${lookOf(colour).paint}" stroke="none"/>${centred(symbol(colour), 50, 50, 62)}`,
  );
  /** @type {Printable[]} */
  const cars = COLOURS.map((colour) => ({
    ...onTheBoard,
    name: t("throttle.print.car", { colour: colourName(colour) }),
    box: [-43, -26, 86, 52],
    markup: carFromAbove(colour),
  }));
  /** @type {Printable[]} */
  const cards = PAIRS.map((pair) => ({
    name: t("throttle.print.card", { colours: colourNames(pair) }),
    size: "card",
    unitsPerSize: CARD_SIZE[0],
    box: [0, 0, ...CARD_SIZE],
    markup: cardFace(pair),
    inSet: 1,
  }));
  return [
    {
      ...onTheBoard,
      name: t("print.board"),
      box: [x, y, width, height],
      markup: grass + scenery(circuit),
    },
    dieNet(t("throttle.print.die"), faces, DICE_PER_TURN),
    ...cars,
    ...cards,
  ];
}
