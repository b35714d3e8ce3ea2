import { remember } from "../lib/storage.js";
import { attempt } from "../screens/questions.js";
import { go } from "./router.js";
import { botDelay, settings } from "./settings.js";
import { openTable } from "./transport.js";

/** @import { Options, Seat } from "./types.js" */

let opening = false;

/**
 * Open a table and go to it. A second tap meanwhile opens no second one.
 * @param {string} game
 * @param {Options} options
 * @param {Seat[]} seats
 */
export async function startGame(game, options, seats) {
  if (opening) return;
  opening = true;
  await attempt(async () => {
    const habits = { bot_delay: botDelay(), take_backs: settings().takeBacks };
    const id = await openTable({ game, options, seats, ...habits });
    remember("opening", { id, version: 0 });
    go(`table/${id}`, { replace: true });
  });
  opening = false;
}
