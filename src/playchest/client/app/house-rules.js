// A game's options as the grown-ups set them, held to the catalogue's ranges.

import { settings } from "./settings.js";

/** @import { GameEntry, Option, Options } from "./types.js" */

/**
 * The options that a family chooses; the seats set `players`.
 * @param {GameEntry} game
 */
export const adjustable = (game) => game.options.filter((option) => option.name !== "players");

/**
 * @param {GameEntry} game
 * @param {Option} option
 * @param {Record<string, unknown>} values
 */
export function rangeOf(game, option, values) {
  const pool = game.options.filter((other) => other.pooled && other !== option);
  const lastOfPool = option.pooled && pool.every((other) => values[other.name] === 0);
  return {
    low: lastOfPool ? 1 : option.low,
    high: option.at_most ? Number(values[option.at_most]) : option.high,
  };
}

/**
 * Every adjustable option: the wished value, or the nearest that is allowed.
 * @param {GameEntry} game
 * @param {Record<string, unknown>} [wishes]
 */
export function houseRules(game, wishes = settings().rules[game.name]) {
  /** @type {Options} */
  const values = {};
  for (const option of adjustable(game)) {
    const wish = wishes?.[option.name];
    if (typeof option.default === "boolean") {
      values[option.name] = typeof wish === "boolean" ? wish : option.default;
    } else {
      const { low, high } = rangeOf(game, option, values);
      const number = Number.isInteger(wish) ? Number(wish) : option.default;
      values[option.name] = Math.min(high, Math.max(low, number));
    }
  }
  return values;
}

/**
 * The name of the preset that is in force, if any is.
 * @param {GameEntry} game
 */
export function presetInForce(game) {
  const now = JSON.stringify(houseRules(game));
  const names = Object.keys(game.presets);
  return names.find((name) => JSON.stringify(houseRules(game, game.presets[name])) === now);
}
