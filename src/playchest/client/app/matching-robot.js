// The robot that keeps races close. Its level is remembered for each group of players.

import { recall, rememberEntry } from "./stored.js";

/** @import { Seat, Snapshot } from "./types.js" */

/** Its name on the bench, where it has no level yet. */
export const MATCHING = "matching";

/** @param {Seat[]} seats */
const groupOf = (seats) =>
  seats
    .filter(({ bot }) => !bot)
    .map(({ picture }) => picture)
    .sort()
    .join(" ");

/**
 * The seats as a table takes them.
 * @param {import("./games.js").Game} game
 * @param {Seat[]} seats
 * @returns {Seat[]}
 */
export function withLevels({ name, ladder }, seats) {
  const known = recall(`levels.${name}`)[groupOf(seats)]?.level;
  const bot = ladder.find((level) => level === known) ?? ladder[1];
  return seats.map((seat) => (seat.bot === MATCHING ? { ...seat, bot, adapts: true } : seat));
}

/**
 * Looking at an older game again changes nothing.
 * @param {Snapshot} table One that is over.
 */
export function rememberLevel({ game, seats, next_bots, changed_at, host, rematch }) {
  const level = next_bots?.[seats.findIndex(({ adapts }) => adapts)];
  const latest = recall(`levels.${game}`)[groupOf(seats)]?.at ?? 0;
  if (host && level && !rematch && latest <= changed_at)
    rememberEntry(`levels.${game}`, groupOf(seats), { level, at: changed_at });
}

/**
 * For playing again.
 * @param {Seat[]} seats
 * @param {Snapshot | null} [table] The last that was seen of their game.
 */
export const atNextLevels = (seats, table) =>
  seats.map((seat, at) =>
    seat.adapts ? { ...seat, bot: table?.next_bots?.[at] ?? seat.bot } : seat,
  );
