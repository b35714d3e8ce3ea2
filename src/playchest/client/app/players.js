// Who plays: their pictures and names.

import { ANIMALS, paws } from "../art/animals.js";
import { OWN_LOOK, ROBOT_COLOUR, robot } from "../art/robots.js";
import { picture } from "../lib/dom.js";
import { nameAt } from "./children.js";
import { listings } from "./games.js";
import { t } from "./language.js";
import { MATCHING } from "./matching-robot.js";

/** @import { Game } from "./games.js" */
/** @import { Seat } from "./types.js" */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} colour
 * @property {string} art
 * @property {(mood: import("../art/expressions.js").Mood) => string} inMood Art too.
 * @property {string} [paws] Art to lay over the eyes.
 * @property {boolean} isBot
 */

/**
 * How the seats look. A person with no picture of ours, as in an opened record, gets a free one.
 * @param {Seat[]} seats
 * @returns {Player[]}
 */
export function playersOf(seats) {
  const free = [...ANIMALS.keys()].filter((kind) => !seats.some((seat) => seat.picture === kind));
  const bots = seats.filter((seat) => seat.bot);
  return seats.map((seat) => {
    if (seat.bot && isOwnBot(seat.bot)) {
      const before = bots.filter((each) => each.bot === seat.bot).indexOf(seat);
      const name = seat.name || (before ? `${seat.bot} ${before + 1}` : seat.bot);
      return robotPlayer(name, OWN_LOOK, ownBots().indexOf(seat.bot) + before + 1);
    }
    if (seat.bot) {
      const number = bots.length > 1 ? ` ${bots.indexOf(seat) + 1}` : "";
      const look = seat.adapts ? MATCHING : seat.bot;
      return robotPlayer(seat.name || t("robot") + number, look, bots.indexOf(seat));
    }
    const kind = ANIMALS.has(seat.picture) ? seat.picture : String(free.shift());
    const { fur, ...looks } = /** @type {Omit<Player, "name" | "isBot"> & { fur: string }} */ (
      ANIMALS.get(kind)
    );
    return {
      name: nameAt(seat) || t(`animal.${kind}`),
      ...looks,
      paws: paws(fur),
      isBot: false,
    };
  });
}

/** @type {(name: string, look: string, copy: number) => Player} */
const robotPlayer = (name, look, copy) => ({
  name,
  colour: ROBOT_COLOUR,
  art: robot(look, copy),
  inMood: (mood) => robot(look, copy, mood),
  isBot: true,
});

/** @param {Player} player */
export const face = (player) => picture(player.art);

/**
 * @param {string} level
 * @returns {Seat}
 */
export const botSeat = (level) => ({ name: "", picture: "", bot: level });

/** @param {Game} game */
export const robotsOf = ({ bots, ladder, own_bots }) => [
  ...bots,
  ...(ladder.length ? [MATCHING] : []),
  ...own_bots,
];

/** Those that whoever started the server has written. */
const ownBots = () => [...listings.values()].flatMap((game) => game.own_bots);

/** @param {string} level */
export const isOwnBot = (level) => ownBots().includes(level);

/** @param {Game} game */
export function seatRange(game) {
  const players = game.options.find((option) => option.name === "players");
  return { fewest: players?.low ?? 1, most: players?.high ?? 1 };
}
