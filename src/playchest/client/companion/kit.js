// What all of the companion's screens need: their words, their styles, and each game's part.

import { games } from "../app/games.js";
import { houseRules } from "../app/house-rules.js";
import { t, useWordsOf } from "../app/language.js";
import { loaded } from "../app/lazy-load.js";
import { settings } from "../app/settings.js";
import { h } from "../lib/dom.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { backButton } from "../screens/corner-buttons.js";

/** @import { Game } from "../app/games.js" */

/** @type {Map<Game, import("./types.js").Companion>} */
export const companions = new Map();

export async function loadKit() {
  const ofGames = [...games.values()].map(async (game) => [
    game,
    await game.client.loadCompanion?.(),
  ]);
  const sheets = ["companion", "stand-in", "print"].map((name) =>
    loadStyleSheet(new URL(`../styles/${name}.css`, import.meta.url)),
  );
  const [found] = await loaded(
    Promise.all([Promise.all(ofGames), useWordsOf("companion"), ...sheets]),
  );
  for (const [game, companion] of /** @type {[Game, any][]} */ (found))
    if (companion) companions.set(game, companion);
}

/** @param {unknown} name */
export function companionNamed(name) {
  const [game, companion] = [...companions].find(([each]) => each.name === name) ?? [];
  return game && companion ? { game, companion } : null;
}

/**
 * The options of the family's own box.
 * @param {Game} game
 */
export const boxOptions = (game) => houseRules(game, settings().box[game.name] ?? {});

/**
 * @param {string} title
 * @param {string} className
 * @param {import("../lib/dom.js").Child[]} content
 */
export function companionPage(title, className, content, back = "companion") {
  const bar = h("div", { class: "bar" }, backButton(back), h("h1", {}, title));
  return { element: h("main", { class: className }, bar, ...content), title };
}

/** @param {Game} game */
export const titleOf = (game) => t(`${game.name}.title`);

/**
 * A whole number from a link or from storage, held to a range.
 * @param {unknown} found
 * @param {number} low
 * @param {number} high
 */
export const within = (found, low, high, usual = low) =>
  Number.isInteger(found) ? Math.min(high, Math.max(low, Number(found))) : usual;
