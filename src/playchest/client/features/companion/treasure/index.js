// Race to the Treasure! beside its real box.

import { draftFrom, linesOf, questions, SHAPES } from "./draft.js";
import { editor } from "./editor.js";
import { chanceEntry, choiceEntry, rest } from "./entry.js";
import { printables } from "./printables.js";
import { asSaid } from "./squares.js";
import { standIns } from "./stand-ins.js";

/** @type {import("../types.js").Companion} */
export const companion = {
  draftFrom,
  linesOf,
  editor,
  questions,
  stillKnown: (_, { view }) => (view.drawn ? [`card ${view.drawn}`] : []),
  optionFor: (card) => (SHAPES.includes(card) ? `${card}s` : undefined),
  asSaid,
  chanceEntry,
  choiceEntry,
  rest,
  standIns,
  printSizes: { card: 40, die: 20 },
  printables,
  assumed: ["straights", "bends", "forks"],
};
