// The field for one of a game's options.

import { rangeOf } from "../app/house-rules.js";
import { t } from "../app/language.js";
import { stepperField, switchField } from "./fields.js";

/**
 * @param {import("../app/games.js").Game} game
 * @param {import("../app/types.js").Option} option
 * @param {() => import("../app/types.js").Options} values
 * @param {(wishes: Record<string, unknown>) => void} change
 */
export function optionField(game, option, values, change) {
  const label = t(`${game.name}.option.${option.name}`);
  const value = () => values()[option.name];
  const range = () => rangeOf(game, option, values());
  /** @param {number | boolean} wish */
  const set = (wish) => change({ ...values(), [option.name]: wish });

  if (typeof option.default === "boolean") {
    const element = switchField(label, false, set);
    const box = /** @type {HTMLInputElement} */ (element.control);
    return { element, show: () => Object.assign(box, { checked: value() }) };
  }
  const stepper = stepperField(label, (by) => set(Math.max(range().low, Number(value()) + by)));
  return { element: stepper.element, show: () => stepper.show(Number(value()), range()) };
}
