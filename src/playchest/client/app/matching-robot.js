// The robot that keeps races close. Its level is remembered for each group of players.

import { changeChild, childWith } from "./children.js";

/** @import { Seat, Snapshot } from "./types.js" */

/** Its name on the bench, where it has no level yet. */
export const MATCHING = "matching";

/**
 * The first child of a group keeps its level, under the game's name and the others' ids.
 * @type {(game: string, seats: Seat[]) => { child?: import("./children.js").Child, key: string }}
 */
function keeperOf(game, seats) {
  const [first, ...others] = seats.flatMap(({ alias }) => childWith(alias)?.id ?? []).sort();
  return { child: childWith(first), key: [game, ...others].join(" ") };
}

/**
 * The seats as a table takes them.
 * @param {import("./games.js").Game} game
 * @param {Seat[]} seats
 * @returns {Seat[]}
 */
export function withLevels({ name, ladder }, seats) {
  const { child, key } = keeperOf(name, seats);
  const known = child?.levels[key]?.level;
  const bot = ladder.find((level) => level === known) ?? ladder[1];
  return seats.map((seat) => (seat.bot === MATCHING ? { ...seat, bot, adapts: true } : seat));
}

/**
 * Looking at an older game again changes nothing.
 * @param {Snapshot} table One that is over.
 */
export function rememberLevel({ game, seats, next_bots, changed_at, host, rematch }) {
  const level = next_bots?.[seats.findIndex(({ adapts }) => adapts)];
  const { child, key } = keeperOf(game, seats);
  if (child && host && level && !rematch && (child.levels[key]?.at ?? 0) <= changed_at)
    changeChild(child.id, { levels: { ...child.levels, [key]: { level, at: changed_at } } });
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
