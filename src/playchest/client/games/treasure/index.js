// Race to the Treasure! in the browser.

import { TreasureBoard } from "./board.js";
import { rivalName } from "./rivals.js";
import { chancePicture, describe, narrate, outcome, showMove } from "./words.js";

/** @typedef {import("./view-type.js").View} View */
/** @typedef {View["fits"][number]} Fit */

/** @type {import("../../app/types.js").GameClient<View>} */
export const client = {
  styleSheet: new URL("style.css", import.meta.url),
  firstBot: "steady",
  // Two moves and the last one's animation stay within 2.5 seconds.
  botDelay: 0.85,
  settings: async () => (await import("./settings-form.js")).settingsFields(),
  board: (geometry) => new TreasureBoard(geometry),
  loadController: async () => (await import("./controller.js")).TreasureController,
  startsTurn: (view) => !view.drawn,
  firstMove: "draw",
  hasChoice: (view) => view.fits.length > 0 && !view.hopeless,
  showMove,
  chancePicture,
  inHand: ({ drawn }) => (drawn ? chancePicture({ args: [drawn] }) : null),
  factsInWords: (facts) => ({ ...facts, rival: rivalName() }),
  narrate,
  describe,
  outcome,
};
