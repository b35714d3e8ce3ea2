// The dice in the tray. Those that were taken stay in sight, small, until the turn is over.

import { h, picture, times } from "../../lib/dom.js";
import { die, unrolledDie } from "./art.js";

/** @import { View } from "./index.js" */

export const DICE_PER_TURN = 3;

/** @param {View} view */
export const takenDice = (view) =>
  view.aside.map((colour) => h("span", { class: "piece taken" }, picture(die(colour))));

/** @param {View} view */
export const thrownDice = (view) =>
  view.dice.map((colour) =>
    h("span", { class: "piece" }, picture(die(colour, view.finished.includes(colour)))),
  );

/** @param {View} view */
export const unrolledDice = (view) => times(view.in_hand, () => picture(unrolledDie()));

/**
 * All three, only to be looked at.
 * @param {View} view
 */
export function stillDice(view) {
  const waiting = unrolledDice(view).map((art) => h("span", { class: "piece stirring" }, art));
  return [...takenDice(view), ...(view.dice.length ? thrownDice(view) : waiting)];
}

/**
 * One die stands out from the rest of its throw.
 * @param {View} before
 * @param {string} colour
 * @param {number} [place] Which of several dice of that colour.
 */
export function diceAtChoice(before, colour, place = before.dice.indexOf(colour)) {
  const dice = thrownDice(before);
  for (const [at, each] of dice.entries()) each.classList.add(at === place ? "picked" : "passed");
  return [...takenDice(before), ...dice];
}

/** @param {View} view */
export const isFirstThrow = (view) => view.in_hand === DICE_PER_TURN;
