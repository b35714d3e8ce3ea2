// Hit the Throttle! beside its real box.

import { t } from "../../../app/language.js";
import { paintFields } from "./box.js";
import { draftFrom, editor, linesOf } from "./editor.js";
import {
  askSecret,
  awaitsUnaskedEntry,
  chanceEntry,
  lastMove,
  secrets,
  stillKnown,
} from "./entry.js";
import { printables } from "./printables.js";
import { standIns } from "./stand-ins.js";

/** @type {import("../types.js").Companion} */
export const companion = {
  draftFrom,
  linesOf,
  editor,
  stillKnown,
  lastMove,
  chanceEntry,
  awaitsUnaskedEntry,
  choiceEntry({ table, players }, offer) {
    offer(table.moves);
    return t("throttle.follow.which_car", players[table.view.turn]);
  },
  secrets,
  askSecret,
  standIns,
  printSizes: { card: 60, square: 60, die: 20 },
  printables,
  assumed: ["track"],
  boxFields: () => [paintFields()],
};
