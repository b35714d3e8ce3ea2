/** @import { Step } from "../app/types.js" */

/**
 * The steps that were not taken back: one for each move of the game's log.
 * @param {Step[]} steps
 */
export function withoutTakeBacks(steps) {
  /** @type {Step[]} */
  const kept = [];
  for (const step of steps) {
    if (step.verb === "take_back") kept.pop();
    else if (!["resign", "reveal"].includes(step.verb)) kept.push(step);
  }
  return kept;
}

/** @param {Step} step */
export const moveOf = ({ verb, args }) => [verb, ...args].join(" ");
