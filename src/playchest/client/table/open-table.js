import { addThoseToBeMarked, withoutChildsName } from "../app/children.js";
import { gameNamed } from "../app/games.js";
import { go } from "../app/router.js";
import { atPace, settings } from "../app/settings.js";
import { remember } from "../app/stored.js";
import { idOf } from "../app/tokens.js";
import { openTable } from "../app/transport.js";
import { attempt } from "../ui/dialogs.js";

/** @import { Options, Seat } from "../app/types.js" */

let opening = false;

/**
 * @param {string} game
 * @param {Options} options
 * @param {Seat[]} seats
 */
export function startGame(game, options, seats) {
  const delay = atPace(gameNamed(game).client.botDelay);
  const habits = { bot_delay: delay, take_backs: settings().takeBacks };
  const screen = seats.some((seat) => seat.remote) ? "devices" : "table";
  addThoseToBeMarked(seats);
  const setUp = { game, options, seats: seats.map(withoutChildsName), ...habits };
  return attempt(() => goToOpened(screen, () => openTable(setUp)));
}

/**
 * Open a table and go to it. A second tap meanwhile opens no second one.
 * @param {string} screen
 * @param {() => Promise<string>} open
 */
export async function goToOpened(screen, open) {
  if (opening) return;
  opening = true;
  try {
    const table = await open();
    remember("opening", { id: idOf(table), version: 0 });
    go(`${screen}/${table}`, { replace: true });
  } finally {
    opening = false;
  }
}
