// Choosing how to lay a path card: first the square, and then which way round. A step that offers
// no choice is left out.

import { cue } from "./decisions.js";
import { treasureMessage } from "./words.js";

/** @import { Fit, View } from "./index.js" */

/**
 * @typedef {object} Placement
 * @property {View} view
 * @property {string[]} moves
 * @property {string[]} suggested
 * @property {Fit | null} chosen The way that is previewed.
 * @property {boolean} [together] Several people decide, so each way is previewed before it is laid.
 *
 * @typedef {{ lay?: Fit, preview?: Fit }} Effect
 */

/**
 * The ways to lay the card, best first.
 * @param {Placement} placement
 */
export function rankedWays({ view, suggested }) {
  const isOther = (/** @type {Fit} */ fit) => Number(!suggested.includes(fit.move));
  return [...view.fits].sort((a, b) => isOther(a) - isOther(b) || a.rank - b.rank);
}

/** @type {(placement: Placement, square?: string) => Fit[]} In an order that no advice changes. */
export const waysOn = ({ view, chosen }, square = chosen?.square) =>
  view.fits.filter((fit) => fit.square === square).sort((a, b) => a.rank - b.rank);

/**
 * The way to begin with, if there is only one place for the card.
 * @param {Placement} placement
 */
export function onlyPlace(placement) {
  const [best] = rankedWays(placement);
  const isOnly = waysOn(placement, best.square).length === placement.view.fits.length;
  return isOnly && !placement.moves.includes("discard") ? best : undefined;
}

/**
 * The first tap on a square previews its best way, and each further one turns the card.
 * @param {Placement} placement
 * @param {string} square
 * @returns {Effect}
 */
export function tapOnSquare(placement, square) {
  const ways = rankedWays(placement).filter((fit) => fit.square === square);
  const next = ways[placement.chosen ? (ways.indexOf(placement.chosen) + 1) % ways.length : 0];
  const isSettled = ways.length === 1 && !placement.together && !next.ruins;
  return isSettled ? { lay: next } : { preview: next };
}

/** @type {(placement: Placement, fit: Fit) => Effect} For one of the ways in the tray. */
export const tapOnWay = ({ together, chosen }, fit) =>
  together && fit !== chosen ? { preview: fit } : { lay: fit };

/** @type {(placement: Placement, fit: Fit) => boolean} It loses the game for no reason. */
export const isBlunder = ({ view, moves }, fit) =>
  fit.ruins && (moves.includes("discard") || view.fits.some((other) => !other.ruins));

/**
 * A blunder can be tapped, but does not glow.
 * @param {Placement} placement
 */
export function glowing(placement) {
  const sound = placement.view.fits.filter((fit) => !isBlunder(placement, fit));
  const here = waysOn(placement).filter((fit) => sound.includes(fit));
  const laying = here.filter((fit) => tapOnWay(placement, fit).lay);
  const ways = laying.length ? laying : here;
  const squares = ways.length ? [] : [...new Set(sound.map((fit) => fit.square))];
  return { ways, squares, basket: !sound.length };
}

/**
 * The next tap on the way to a suggested move. A child's own sound square is left alone.
 * @param {Placement} placement
 * @returns {Fit | string | null} A way in the tray, "basket" or a square.
 */
export function advisedTap(placement) {
  const [{ moves, view, suggested, chosen }, [best]] = [placement, rankedWays(placement)];
  const isOnlyWay = view.fits.length === 1 && !moves.includes("discard");
  const isGood = (/** @type {Fit} */ fit) => isOnlyWay || suggested.includes(fit.move);
  const way = chosen && [chosen, ...waysOn(placement)].find(isGood);
  if (way) return way;
  if (glowing(placement).ways.length) return null;
  if (isGood(best)) return best.square;
  return suggested.includes("discard") ? "basket" : null;
}

/**
 * @param {Placement} placement
 * @returns {import("./decisions.js").Plan}
 */
export function placementPlan(placement) {
  const { chosen, together } = placement;
  /** @param {string} name */
  const lesson = (name, key = `lesson.${name}`) => [{ name, speech: treasureMessage(key) }];
  if (chosen?.ruins) return { cue: cue("ruins", "dead end"), aloud: true };
  if (waysOn(placement).length > 1)
    return together
      ? { cue: cue("compare_ways", "turn"), lessons: lesson("turn", "compare_ways") }
      : { cue: cue("choose_way", "turn"), lessons: lesson("turn") };
  if (chosen)
    return { cue: cue("confirm_prompt", "yes"), lessons: lesson("tick", "confirm_prompt") };
  if (glowing(placement).basket || advisedTap(placement) === "basket")
    return { cue: cue("hint.aside", "basket") };
  if (together) return { cue: cue("call_out", "speech"), lessons: lesson("together") };
  return { cue: cue("choose_square", "hand"), lessons: lesson("square") };
}
