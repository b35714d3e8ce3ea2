// Each game's stages and stones.

import { listings, loadGame } from "../../app/games.js";
import { loaded } from "../../app/lazy-load.js";
import { listPuzzles } from "./requests.js";

/** @import { PuzzlePart, Stage } from "./types.js" */

/** @type {Record<string, () => Promise<{ part: PuzzlePart }>>} */
const PARTS = {
  treasure: () => import("./treasure/index.js"),
  throttle: () => import("./throttle/index.js"),
};

export const gamesWithTrails = () => [...listings.keys()].filter((name) => name in PARTS);

/** @param {string} name */
export async function loadPart(name) {
  const [game, { part }] = await Promise.all([loadGame(name), loaded(PARTS[name]())]);
  return { game, part };
}

/** @param {string} wanted Any other name gives the first game's. */
export async function loadTrail(wanted) {
  const name = gamesWithTrails().find((each) => each === wanted) ?? gamesWithTrails()[0];
  const [{ game, part }, puzzles] = await Promise.all([loadPart(name), listPuzzles()]);
  /** @type {Stage[]} */
  const stages = [...new Set(puzzles[name].map(({ stage }) => stage))].map((stage) => ({
    name: stage,
    stones: puzzles[name]
      .filter((puzzle) => puzzle.stage === stage)
      .map((puzzle) => ({ id: puzzle.id, place: `${name}-${puzzle.id}`, puzzle })),
  }));
  return { game, part, stages: part.withOwnStages?.(stages) ?? stages };
}

/** @typedef {Awaited<ReturnType<typeof loadTrail>>} Trail */
