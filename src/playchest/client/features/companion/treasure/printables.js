import { t } from "../../../app/language.js";
import { CREAM, centred } from "../../../art/parts.js";
import {
  AS_DRAWN,
  CHEST,
  KEY,
  LETTER_COLOUR,
  NUMBER_COLOUR,
  pathCard,
  rivalCard,
  SNACK,
  START_SIGN,
} from "../../../games/treasure/art.js";
import { ground } from "../../../games/treasure/ground.js";
import { TreasureMap } from "../../../games/treasure/map.js";
import { rivalArt } from "../../../games/treasure/rivals.js";
import { treasureText } from "../../../games/treasure/words.js";
import { dieNet } from "../print-layout.js";
import { wholePile } from "./draft.js";

/** @import { Printable } from "../types.js" */

/** The board follows the cards' size, so that they fit its squares. */
const LIKE_A_CARD = { size: "card", unitsPerSize: 100 };

/** @type {import("../types.js").Companion["printables"]} */
export function printables(options, { geometry }) {
  const map = new TreasureMap(geometry);
  const landmarks =
    map.onSquare(centred(START_SIGN, 50, 50, 84), map.start) +
    map.onSquare(centred(CHEST, 50, 50, 84), map.end);
  /** @type {(name: string, markup: string, inSet: number, side?: number) => Printable} */
  const piece = (name, markup, inSet, side = 100) => ({
    ...LIKE_A_CARD,
    name,
    box: [0, 0, side, side],
    markup,
    inSet,
  });
  /** @type {(name: string, art: string, inSet: unknown) => Printable} */
  const token = (name, art, inSet) =>
    piece(
      name,
      `<circle cx="35" cy="35" r="34" fill="${CREAM}" stroke-width="1.5"/>${centred(art, 35, 35, 52)}`,
      Number(inSet),
      70,
    );
  /** @type {(place: number, colour: string) => string[]} */
  const faces = (place, colour) =>
    [...new Set(map.hidingPlaces.map((square) => square[place]))].map(
      (sign) =>
        `<rect width="100" height="100" fill="${colour}" stroke="none"/><text x="50" y="73" font-size="64" fill="#fff">${sign}</text>`,
    );
  return [
    {
      ...LIKE_A_CARD,
      name: t("print.board"),
      box: /** @type {any} */ (map.viewBox.split(" ").map(Number)),
      markup: ground(map, Number(options.ogre_steps), Number(options.keys_needed)) + landmarks,
      inSet: 1,
    },
    ...Object.entries(wholePile(options)).map(([card, count]) =>
      piece(
        treasureText(`print.${card}`),
        card === "ogre" ? rivalCard(rivalArt()) : pathCard(AS_DRAWN[card]),
        count,
      ),
    ),
    token(treasureText("copy.key"), KEY, options.keys),
    token(treasureText("copy.snack"), SNACK, options.snacks),
    dieNet(treasureText("print.letter_die"), faces(0, LETTER_COLOUR), 1),
    dieNet(treasureText("print.number_die"), faces(1, NUMBER_COLOUR), 1),
  ];
}
