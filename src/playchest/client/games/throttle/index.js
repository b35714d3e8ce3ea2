// Hit the Throttle! in the browser.

import { message } from "../../app/language.js";
import { at } from "../../art/parts.js";
import { picture } from "../../lib/dom.js";
import { token } from "./art.js";
import { ThrottleBoard } from "./board.js";
import { isFirstThrow } from "./dice.js";
import { television } from "./pictures.js";
import { chancePicture, describe, narrate, outcome, showMove, theCar } from "./words.js";

/** @typedef {import("./view-type.js").View} View */

/** @type {import("../../app/types.js").GameClient<View>} */
export const client = {
  styleSheet: new URL("style.css", import.meta.url),
  firstBot: "gentle",
  // Just long enough for a throw to land, or for a car to drive.
  botDelay: 0.38,
  whoStarts: () => ({ speech: message("throttle.who_starts"), picture: television() }),
  board: () => new ThrottleBoard(),
  loadController: async () => (await import("./controller.js")).ThrottleController,
  startsTurn: (view) => !view.dice.length && isFirstThrow(view),
  firstMove: "roll",
  hasChoice: (view) => new Set(view.dice).size > 1,
  showMove,
  chancePicture,
  inHand: ({ dice }) => (dice.length ? chancePicture({ args: dice }) : null),
  factsInWords: (facts) => ({ ...facts, car: facts.car && theCar(facts.car) }),
  badge(view, seat) {
    const card = view.face_up && view.cards[seat];
    return card ? picture(token(card[0]) + at(token(card[1]), 100, 0), 200, 100) : null;
  },
  inHindsight: (view, last) => ({ ...view, cards: last.cards, face_up: last.face_up }),
  narrate,
  describe,
  outcome,
};
