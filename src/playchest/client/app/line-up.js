// Who sits down for the next game: the children here, the party's guests, and robots.

import { ANIMALS } from "../art/animals.js";
import {
  addChild,
  animalsInLineUp,
  changeChild,
  changeSession,
  childBehind,
  childWith,
  NO_LIST,
  PASTED,
  practice,
  session,
} from "./children.js";
import { botSeat, robotsOf, seatRange } from "./players.js";
import { settings } from "./settings.js";
import { recall, remember } from "./stored.js";

/** @import { Guest } from "./api-types.js" */
/** @import { Game } from "./games.js" */
/** @import { Seat } from "./types.js" */

/**
 * @param {string} animal
 * @param {Guest[]} [guests] Each keeps her animal, unless a listed child has it. A listed child's
 *   own device comes only with her.
 * @returns {Seat}
 */
export function personSeat(animal, guests = []) {
  const child = childBehind(animal);
  const seat = { name: child?.name ?? "", picture: animal, bot: null, alias: child?.id };
  const guest = guests.find(({ picture, alias }) =>
    child?.isListed ? alias === child.id : picture === animal && !childWith(alias)?.isListed,
  );
  if (!guest) return seat;
  const name = child?.isListed ? child.name : guest.name;
  return { ...seat, name, alias: guest.alias || undefined, remote: true, member: guest.id };
}

/**
 * The people who played last, with the robots that the first of them had in this game.
 * @param {Game} game
 * @param {Guest[]} [guests]
 */
export function lastLineUp(game, guests) {
  const { fewest, most } = seatRange(game);
  const animals = animalsInLineUp().filter((kind) => ANIMALS.has(kind));
  const seats = (animals.length ? animals : ["fox"]).map((kind) => personSeat(kind, guests));
  const known = seats.map(({ alias }) => childWith(alias)?.bots[game.name]).find(Boolean);
  const levels = known ?? (seats.length > 1 ? [] : [game.client.firstBot]);
  seats.push(...levels.filter((level) => robotsOf(game).includes(level)).map(botSeat));
  while (seats.length < fewest) seats.push(botSeat(game.client.firstBot));
  return seats.slice(0, most);
}

/** An animal that nobody has played yet becomes a child. @param {Seat} seat */
export function childIn(seat) {
  const child = childWith(seat.alias) ?? addChild({ picture: seat.picture });
  seat.alias = child.id;
  return child;
}

/**
 * @param {Game} game
 * @param {Seat[]} seats
 */
export function rememberLineUp(game, seats) {
  const people = seats.filter((seat) => !seat.bot);
  const levels = seats.flatMap((seat) => seat.bot ?? []);
  for (const child of people.filter((seat) => !seat.remote).map(childIn)) {
    // A first mark would list her, after her name had been sent.
    const isListed = child.isListed || (Boolean(child.name) && marksEveryone());
    changeChild(child.id, { isListed, bots: { ...child.bots, [game.name]: levels } });
  }
  const animals = people.map((seat) => seat.picture);
  const isGuest = (/** @type {string} */ animal) => !childBehind(animal)?.isListed;
  if (session()) changeSession({ people: animals.filter(isGuest) });
  else remember("people", animals);
}

function marksEveryone() {
  const { marking, others } = practice();
  const hasCards = others === PASTED ? settings().entries.length > 0 : others !== NO_LIST;
  return marking && hasCards && !session();
}

/** She keeps her place in the line-up. @type {(child: import("./children.js").Child, picture: string) => void} */
export function changeAnimal(child, picture) {
  const isHers = (/** @type {string} */ kind) => kind === child.picture && child.isOnBench;
  remember(
    "people",
    recall("people").map((kind) => (isHers(kind) ? picture : kind)),
  );
  changeChild(child.id, { picture });
}

/**
 * The first animal from this one on that stands for nobody else.
 * @param {import("./children.js").Child} child
 * @param {string} from
 * @param {string[]} [seated] Those are passed over in any case.
 */
export function freeAnimal(child, from, seated = []) {
  const kinds = [...ANIMALS.keys()];
  const at = Math.max(0, kinds.indexOf(from));
  const inTurn = [...kinds.slice(at), ...kinds.slice(0, at)].filter(
    (kind) => !seated.includes(kind),
  );
  const isFree = (/** @type {string} */ kind) => {
    const other = childBehind(kind);
    return !other || other.id === child.id || !(other.isListed || other.name);
  };
  return (
    inTurn.find(isFree) ?? inTurn.find((kind) => !childBehind(kind)?.isListed) ?? child.picture
  );
}
