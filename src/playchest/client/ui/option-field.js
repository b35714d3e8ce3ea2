// The field for one of a game's options.

import { rangeOf } from "../app/house-rules.js";
import { t } from "../app/language.js";
import { stepperField, switchField } from "./fields.js";

/**
 * @param {import("../app/games.js").Game} game
 * @param {import("../app/types.js").Option} option
 * @param {() => import("../app/types.js").Options} values
 * @param {(wish: Record<string, unknown>) => void} change For this option alone.
 */
export function optionField(game, option, values, change) {
  const label = t(`${game.name}.option.${option.name}`);
  const value = () => values()[option.name];
  const range = () => rangeOf(game, option, values());
  /** @param {number | boolean} wish */
  const set = (wish) => change({ [option.name]: wish });

  if (typeof option.default === "boolean") {
    const element = switchField(label, false, set);
    const box = /** @type {HTMLInputElement} */ (element.control);
    return { element, show: () => Object.assign(box, { checked: value() }) };
  }
  const stepper = stepperField(label, (by) => {
    const wish = Number(value()) + by;
    if (wish >= range().low && wish <= range().high) set(wish);
  });
  return { element: stepper.element, show: () => stepper.show(Number(value()), range()) };
}
