// Race to the Treasure! in the browser.

import { settings as allSettings, changeForGame } from "../../app/settings.js";
import { picture } from "../../lib/dom.js";
import { choiceField, switchField, textField } from "../../ui/fields.js";
import { TreasureBoard } from "./board.js";
import { cover } from "./pictures.js";
import { extras, MAX_NAME_LENGTH, RIVALS, rivalName } from "./rivals.js";
import { chancePicture, describe, narrate, outcome, showMove, treasureText } from "./words.js";

/** @typedef {import("./view-type.js").View} View */
/** @typedef {View["fits"][number]} Fit */

function settings() {
  /** @param {Partial<ReturnType<typeof extras>>} changes */
  const change = (changes) =>
    changeForGame("extras", "treasure", { ...allSettings().extras.treasure, ...changes });
  const rivals = [...RIVALS].map(([value, inMood]) => ({
    value,
    label: treasureText(`rival_kind.${value}`),
    picture: picture(inMood("calm")),
  }));
  return [
    choiceField(treasureText("settings.rival"), rivals, extras().rival, (rival) =>
      change({ rival }),
    ),
    textField(
      treasureText("settings.rival_name"),
      extras().rivalName,
      MAX_NAME_LENGTH,
      (rivalName) => change({ rivalName }),
    ),
    switchField(treasureText("settings.find_squares"), extras().findSquares, (findSquares) =>
      change({ findSquares }),
    ),
  ];
}

/** @type {import("../../app/types.js").GameClient<View>} */
export const client = {
  styleSheet: new URL("style.css", import.meta.url),
  cover,
  firstBot: "steady",
  // Two moves and the last one's animation stay within 2.5 seconds.
  botDelay: 0.85,
  settings,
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
