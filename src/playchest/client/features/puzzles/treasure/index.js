// The hunt's puzzles.

import { message } from "../../../app/language.js";
import { centred } from "../../../art/parts.js";
import { cardPicture } from "../../../games/treasure/animations.js";
import {
  CHEST,
  DEAD_END,
  KEY,
  LETTER_COLOUR,
  NUMBER_COLOUR,
  OPEN_CHEST,
  pathCard,
  SNACK,
  setUpDie,
} from "../../../games/treasure/art.js";
import { rivalArt, rivalName } from "../../../games/treasure/rivals.js";
import { cardName } from "../../../games/treasure/words.js";
import { h, picture } from "../../../lib/dom.js";
import { barred } from "../art.js";

/** @import { TreasureBoard } from "../../../games/treasure/board.js" */
/** @import { View } from "../../../games/treasure/index.js" */
/** @import { Puzzle } from "../types.js" */

const SQUARES_TO_FIND = ["A1", "C1", "B3", "D2", "C5", "F4", "B6", "E5"];
/** Once she knows the map, and before the puzzles get hard. */
const STAGES_BEFORE_FINDING = 3;

const values = () => ({ rival: rivalName() });

/** @type {(key: string, art: string) => import("../../../app/types.js").Prompt} */
const prompt = (key, art) => ({ speech: message(key, values()), picture: picture(art) });

/** @type {(board: TreasureBoard, squares: string[]) => import("../../../table/tour.js").Area[]} */
const areasOf = ({ map }, squares) =>
  [...new Set(squares)].map((square) => {
    const { x, y } = map.cornerOf(square);
    return { x: x - 6, y: y - 6, width: 112, height: 112 };
  });

/** @param {TreasureBoard} board */
function heldSnackArea({ map }) {
  const { x, y } = map.snackSlot(0);
  return { x: x - 50, y: y - 50, width: 100, height: 100 };
}

/** @param {View} view */
const openEnds = (view) => view.fits.map(({ square }) => square);

/** @param {Puzzle} puzzle */
const isAgainstRival = ({ goal, solution }) => goal === "survive" && solution.includes("feed");

/** @param {string[]} moves */
const placements = (moves) =>
  moves.map((move) => move.split(" ")).filter(([verb]) => verb === "place");

/** @type {import("../types.js").PuzzlePart<View>} */
export const part = {
  values,
  guided: ["join-1", "join-2", "bend-1"],
  stageArt: {
    join: () => centred(pathCard("EW"), 25, 50, 50) + centred(pathCard("EW"), 76, 44, 48, -10),
    bend: () => centred(pathCard("ES"), 50, 50, 76, 12),
    key: () => KEY,
    find: () =>
      centred(setUpDie("C", LETTER_COLOUR), 27, 42, 52, -8) +
      centred(setUpDie("5", NUMBER_COLOUR), 73, 58, 52, 8),
    open: () => barred(DEAD_END),
    feed: () => SNACK,
    fork: () => centred(pathCard("ESW"), 50, 50, 84),
    nearer: () => centred(KEY, 38, 62, 76) + centred(KEY, 80, 20, 36),
    detour: () => centred(CHEST, 62, 62, 74) + centred(KEY, 28, 28, 58),
  },
  withOwnStages(stages) {
    const screen = async () => (await import("./find-square.js")).findSquareScreen;
    const stones = SQUARES_TO_FIND.map((id) => ({ id, place: `treasure-find-${id}`, screen }));
    const at = STAGES_BEFORE_FINDING;
    return [
      ...stages.slice(0, at),
      { name: "find", stones, isOptional: true },
      ...stages.slice(at),
    ];
  },
  goal(puzzle) {
    if (isAgainstRival(puzzle)) return prompt("puzzles.goal.treasure.rival", barred(rivalArt()));
    const art = { key: KEY, win: OPEN_CHEST }[puzzle.goal] ?? barred(DEAD_END);
    return prompt(`puzzles.goal.treasure.${puzzle.goal}`, art);
  },
  toCome: ({ chance }) =>
    chance.map((outcome) => {
      const [, card] = outcome.split(" ");
      return h("li", {}, cardPicture(card), h("span", { class: "unseen" }, cardName(card)));
    }),
  failure({ goal }, { ending, obstacle }) {
    if (ending === "ogre") return prompt("treasure.end.ogre", rivalArt("glad"));
    if (ending) return prompt(`treasure.end.${ending}`, KEY);
    if (obstacle) return prompt(`treasure.stuck.${obstacle}`, DEAD_END);
    return prompt(`puzzles.missed.treasure.${goal}`, goal === "key" ? KEY : CHEST);
  },
  goalAreas(board, view, puzzle, log) {
    const wanted = view.keys_held < view.keys_needed ? view.keys : [];
    if (view.obstacle) {
      const culprit = placements(log).slice(-1);
      const cutOff = view.obstacle === "keys" ? wanted : [board.map.end];
      return areasOf(board, [...culprit.map(([, square]) => square), ...cutOff]);
    }
    if (puzzle.goal === "survive") return areasOf(board, isAgainstRival(puzzle) ? view.snacks : []);
    if (puzzle.solution.includes("feed") && view.ending) return areasOf(board, view.snacks);
    return areasOf(board, puzzle.goal === "key" ? view.keys : [...wanted, board.map.end]);
  },
  /** With one open end, it is where the path should come to. */
  whereToLook(board, view, _, solution) {
    const squares = placements(solution).map(([, square]) => square);
    const hasChoice = new Set(openEnds(view)).size > 1;
    if (solution[0] !== "feed")
      return areasOf(board, hasChoice ? squares.slice(0, 1) : squares.slice(-1));
    return [heldSnackArea(board)];
  },
  lessonAreas(/** @type {TreasureBoard} */ board, view, id) {
    const { map } = board;
    const slots = { x: -6, y: map.height - 2, width: view.keys_needed * 92 + 8, height: 94 };
    const rivalsPath = { x: map.cornerOf(map.end).x, y: -58, width: 106, height: map.height + 60 };
    return {
      "join-2": [slots, ...areasOf(board, [map.end])],
      "join-3": [rivalsPath],
      "feed-1": [rivalsPath, heldSnackArea(board)],
      "join-4": areasOf(board, [map.start]),
      "join-5": areasOf(board, openEnds(view)),
      "bend-1": areasOf(board, [...openEnds(view), ...view.keys]),
      "open-1": areasOf(board, openEnds(view)),
    }[id];
  },
  withoutAdvice: (view) => ({
    ...view,
    fits: view.fits.map((fit, rank) => ({ ...fit, rank, ruins: false })),
  }),
  solved(view, solution) {
    const laid = placements(solution).map(([, square, sides]) => [square, sides]);
    return { ...view, paths: { ...view.paths, ...Object.fromEntries(laid) } };
  },
};
