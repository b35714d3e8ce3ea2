// Choosing how to lay a path card: which way comes next, what glows, and what is advised.

import { cue } from "./decisions.js";
import { treasureMessage } from "./words.js";

/** @import { Fit, View } from "./index.js" */

/**
 * @typedef {object} Placement
 * @property {View} view
 * @property {string[]} moves
 * @property {string[]} suggested
 * @property {Fit | null} chosen The way that is previewed.
 */

/**
 * The ways to lay the card, in the order in which they are offered.
 * @param {Placement} placement
 */
export function rankedWays({ view, suggested }) {
  const isOther = (/** @type {Fit} */ fit) => Number(!suggested.includes(fit.move));
  return [...view.fits].sort((a, b) => isOther(a) - isOther(b) || a.rank - b.rank);
}

/**
 * The first tap on a square previews its best way, and each further one turns the card.
 * @param {Placement} placement
 * @param {string} square
 */
export function wayAfterTap(placement, square) {
  const ways = rankedWays(placement).filter((fit) => fit.square === square);
  return ways[placement.chosen ? (ways.indexOf(placement.chosen) + 1) % ways.length : 0];
}

/** @param {Placement} placement */
export const mayTurn = ({ view, chosen }) =>
  view.fits.filter((fit) => fit.square === chosen?.square).length > 1;

/** @type {(placement: Placement, fit: Fit) => boolean} It loses the game for no reason. */
export const isBlunder = ({ view, moves }, fit) =>
  fit.ruins && (moves.includes("discard") || view.fits.some((other) => !other.ruins));

/**
 * A blunder can be tapped, but does not glow.
 * @param {Placement} placement
 */
export function glowing(placement) {
  const { view, chosen } = placement;
  const tick = chosen !== null && !isBlunder(placement, chosen);
  const sound = view.fits.filter((fit) => !isBlunder(placement, fit)).map((fit) => fit.square);
  return { tick, squares: tick ? [] : [...new Set(sound)], basket: !sound.length };
}

/**
 * The next tap on the way to a suggested move. A child's own sound choice is left alone.
 * @param {Placement} placement
 * @returns {string | null} "tick", "basket" or a square.
 */
export function advisedTap(placement) {
  const [{ moves, view, suggested, chosen }, [best]] = [placement, rankedWays(placement)];
  const isOnlyWay = view.fits.length === 1 && !moves.includes("discard");
  const isGood = (/** @type {Fit} */ fit) => isOnlyWay || suggested.includes(fit.move);
  if (chosen && isGood(chosen)) return "tick";
  if (chosen && !isBlunder(placement, chosen)) return null;
  if (isGood(best)) return best.square;
  return suggested.includes("discard") ? "basket" : null;
}

/**
 * @param {Placement} placement
 * @returns {import("./decisions.js").Plan}
 */
export function placementPlan(placement) {
  /** @param {string} key */
  const lesson = (key) => [{ speech: treasureMessage(`lesson.${key}`) }];
  if (placement.chosen?.ruins) return { cue: cue("ruins", "dead end"), aloud: true };
  if (mayTurn(placement)) return { cue: cue("turn_or_confirm", "turn"), lessons: lesson("turn") };
  if (placement.chosen) return { cue: cue("confirm_prompt", "yes") };
  if (glowing(placement).basket || advisedTap(placement) === "basket")
    return { cue: cue("hint.aside", "basket") };
  return { cue: cue("choose_square", "hand"), lessons: lesson("square") };
}
