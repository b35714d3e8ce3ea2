// Race to the Treasure! beside its real box.

import { draftFrom, linesOf } from "./draft.js";
import { editor } from "./editor.js";
import { chanceEntry, choiceEntry, rest } from "./entry.js";
import { printables } from "./printables.js";
import { standIns } from "./stand-ins.js";

/** @type {import("../types.js").Companion} */
export const companion = {
  draftFrom,
  linesOf,
  editor,
  chanceEntry,
  choiceEntry,
  rest,
  standIns,
  printSizes: { card: 40, die: 20 },
  printables,
  assumed: ["straights", "bends", "forks"],
};
