// How far a child has come along a trail.

/** @import { Stage, Stone } from "./types.js" */

/**
 * @typedef {{ hints: number, slips: number }} Result Of her best try at a stone.
 * @typedef {{ puzzles: Record<string, Result | undefined>, openStages: string[] }} Progress
 */

const MASTERED_SHARE = 0.75;

/** @type {(stage: Stage, progress: Progress) => Stone | undefined} */
export const firstUnsolved = ({ stones }, { puzzles }) =>
  stones.find(({ place }) => !puzzles[place]);

/** @type {(game: string, stage: Stage) => string} */
export const placeOfStage = (game, { name }) => `${game}-${name}`;

/**
 * Those after a finished one, those that she has begun, and those that a grown-up has opened.
 * @type {(game: string, stages: Stage[], progress: Progress) => Stage[]}
 */
export const openStages = (game, stages, progress) =>
  stages.filter((stage, at) => {
    const before = stages
      .slice(0, at)
      .filter(({ isOptional }) => !isOptional)
      .pop();
    return (
      !(before && firstUnsolved(before, progress)) ||
      stage.stones.some(({ place }) => progress.puzzles[place]) ||
      progress.openStages.includes(placeOfStage(game, stage))
    );
  });

/**
 * Where she left off. An optional stage that she has passed by does not call her back.
 * @type {(open: Stage[], progress: Progress) => Stage}
 */
export function currentStage(open, progress) {
  const isBegun = (/** @type {Stage} */ { stones }) =>
    stones.some(({ place }) => progress.puzzles[place]);
  const waiting = open.filter(
    (stage, at) =>
      firstUnsolved(stage, progress) && !(stage.isOptional && open.slice(at + 1).some(isBegun)),
  );
  return waiting.filter(isBegun).pop() ?? waiting[0] ?? open[open.length - 1];
}

/** @type {(stage: Stage, stone: Stone, progress: Progress) => Stone | undefined} */
export function stoneAfter(stage, stone, progress) {
  const at = stage.stones.indexOf(stone);
  const [earlier, later] = [stage.stones.slice(0, at), stage.stones.slice(at + 1)];
  const isUnsolved = (/** @type {Stone} */ { place }) => !progress.puzzles[place];
  return later.find(isUnsolved) ?? earlier.find(isUnsolved) ?? later[0];
}

/** @type {(one: Result, other?: Result) => Result} */
export const better = (one, other) =>
  other && (other.hints - one.hints || other.slips - one.slips) <= 0 ? other : one;

/** @param {Stage} stage @param {Progress} progress */
export function summary({ stones }, { puzzles }) {
  const results = stones.flatMap(({ place }) => puzzles[place] ?? []);
  const unaided = results.filter(({ hints, slips }) => !hints && !slips).length;
  return {
    all: stones.length,
    solved: results.length,
    unaided,
    hinted: results.filter(({ hints }) => hints).length,
    isMastered: results.length === stones.length && unaided >= MASTERED_SHARE * stones.length,
  };
}
