// The letter and number dice and the pile, for a box that has lost them.

import { play } from "../../../app/audio.js";
import { gameNamed } from "../../../app/games.js";
import { SOUNDS } from "../../../app/sounds.js";
import { recall, remember, rememberEntry } from "../../../app/stored.js";
import { icon } from "../../../art/icons.js";
import { at } from "../../../art/parts.js";
import { CARD_BACK, LETTER_COLOUR, NUMBER_COLOUR, setUpDie } from "../../../games/treasure/art.js";
import { cardName, chancePicture, treasureText } from "../../../games/treasure/words.js";
import { button, fill, h, picture } from "../../../lib/dom.js";
import { tumble, turnOver } from "../../../lib/motion.js";
import { confirmed, textButton } from "../../../ui/dialogs.js";
import { oneOf } from "../chance.js";
import { wholePile } from "./draft.js";

const EARLIER_SHOWN = 5;

/** @param {string} square */
const diceShowing = ([letter, number]) => [
  setUpDie(letter, LETTER_COLOUR),
  setUpDie(number, NUMBER_COLOUR),
];

export const standIns = {
  dice: {
    picture: () =>
      picture(
        diceShowing("C4")
          .map((die, index) => at(die, 100 * index, 0))
          .join(""),
        200,
        100,
      ),
    make: dice,
  },
  pile: { picture: () => picture(CARD_BACK), make: pile },
};

function dice() {
  /** @type {string[]} */
  const squares = gameNamed("treasure").geometry.hiding_places;
  const last = squares.find((square) => recall("thrown").treasure?.includes(square));
  const tray = h(
    "div",
    { class: "thrown" },
    ...diceShowing(last ?? "??").map((die) => picture(die)),
  );
  const told = h("p", { role: "status" }, last);
  function roll() {
    const square = oneOf(squares);
    rememberEntry("thrown", "treasure", [square]);
    play(SOUNDS.dice);
    fill(tray, ...diceShowing(square).map((die) => picture(die)));
    fill(told, square);
    return tumble([...tray.children]);
  }
  const control = button("big yes lit", treasureText("stand_in.roll"), roll, icon("again"));
  return h("div", { class: "part" }, tray, told, h("div", { class: "throws" }, control));
}

/**
 * What was drawn is remembered, so that the pile outlasts a reload.
 * @param {import("../../../app/types.js").Options} options
 */
function pile(options) {
  const whole = wholePile(options);
  let drawn = recall("drawn").filter((card) => Object.keys(whole).includes(card));
  const left = () =>
    Object.entries(whole).flatMap(([card, count]) =>
      Array(Math.max(0, count - drawn.filter((each) => each === card).length)).fill(card),
    );
  /** @param {string} [card] */
  const faceOf = (card) => (card ? chancePicture({ args: [card] }) : picture(CARD_BACK));
  const top = h("div", { class: "thrown" }, faceOf(drawn[0]));
  const told = h("p", { role: "status" });
  const earlier = h("div", { class: "earlier", "aria-hidden": "true" });

  async function draw() {
    drawn = [oneOf(left()), ...drawn];
    remember("drawn", drawn);
    play(SOUNDS.card);
    await turnOver(fill(top, faceOf()), faceOf(drawn[0]));
    show();
  }
  async function shuffle() {
    if (
      left().length &&
      !(await confirmed(
        treasureText("stand_in.shuffle_question"),
        treasureText("stand_in.shuffle"),
      ))
    )
      return;
    drawn = [];
    remember("drawn", drawn);
    fill(top, faceOf());
    show();
  }
  const control = button("big yes lit", treasureText("draw_button"), draw, picture(CARD_BACK));
  const again = textButton(treasureText("stand_in.shuffle"), shuffle);
  function show() {
    const count = treasureText("stand_in.left", { count: left().length });
    fill(
      told,
      drawn[0] ? treasureText("stand_in.drawn", { card: cardName(drawn[0]), left: count }) : count,
    );
    fill(earlier, ...drawn.slice(1, 1 + EARLIER_SHOWN).map(faceOf));
    control.disabled = !left().length;
    again.disabled = !drawn.length;
  }
  show();
  return h(
    "div",
    { class: "part" },
    top,
    earlier,
    told,
    h("div", { class: "throws" }, control, again),
  );
}
