// The real board numbers only the rows in which things are hidden.

import { t } from "../../../app/language.js";

/** A square of the first or the last row, as a person would say it. Any other word stays. @param {string} word */
export function asSaid(word) {
  const [, letter, row] = word.match(/^([A-F])([07])$/) ?? [];
  // In a move's notation a plain space would end the word.
  return letter ? t(`treasure.follow.row_${row}`, { letter }).replaceAll(" ", "\u00a0") : word;
}
