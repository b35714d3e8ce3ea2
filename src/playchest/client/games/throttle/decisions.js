// What the race offers, says and makes of a tap. Nothing here draws.

import { message } from "../../app/language.js";
import { isFirstThrow } from "./dice.js";

/** @typedef {import("../../app/types.js").Snapshot<import("./index.js").View>} Snapshot */
/** @typedef {"wait" | "hand" | "flag" | "die" | "car" | "card" | "its die"} Sign */
/** @typedef {import("../../table/plans.js").Cue<Sign>} Cue */
/** @typedef {import("../../table/plans.js").Plan<Sign>} Plan */

/**
 * What the screen knows besides the snapshot.
 * @typedef {object} Circumstances
 * @property {{ name: string, isBot: boolean }[]} players
 * @property {boolean} [byHand]
 * @property {boolean} [isTeaching]
 * @property {Set<number>} [haveLooked] The seats that have seen their card.
 * @property {string[]} [suggested]
 */

/**
 * Whose card the tray shows: the person on turn, or the next person here while others play.
 * @param {Snapshot} snapshot
 */
export const holderOf = ({ view, held }) => held.find((seat) => seat >= view.turn) ?? held[0];

/**
 * That card, if there is nobody to hide it from.
 * @param {Snapshot} snapshot
 */
export function cardInSight(snapshot) {
  const isAlone = snapshot.seats.filter((seat) => !seat.bot).length === 1;
  const card = (snapshot.view.face_up || isAlone) && snapshot.view.cards[holderOf(snapshot)];
  return card || undefined;
}

/** @param {Snapshot} snapshot By seat. */
export const cardsInSight = (snapshot) =>
  snapshot.view.cards.map((card, seat) => {
    if (snapshot.view.face_up) return card ?? undefined;
    return seat === holderOf(snapshot) ? cardInSight(snapshot) : undefined;
  });

/** @param {Snapshot} snapshot */
export const mustHideAdvice = ({ view, held }) => held.length > 1 && !view.face_up;

/**
 * Before someone's first roll, their card is what is lit. The dice work all the same.
 * @param {Snapshot} snapshot
 * @param {Set<number>} [haveLooked]
 */
export function shouldLookFirst(snapshot, haveLooked) {
  const { cars, cards, turn, dice } = snapshot.view;
  const isEarly = Object.values(cars).reduce((a, b) => a + b) < 3 * cards.length;
  const isStarting = snapshot.held.includes(turn) && !dice.length && isFirstThrow(snapshot.view);
  return isEarly && isStarting && !cardInSight(snapshot) && !haveLooked?.has(turn);
}

/**
 * The colour of the die that the teaching hand points at, if any is known to be good.
 * @param {Snapshot} snapshot
 * @param {string[]} [suggested]
 */
export function advisedColour({ view, moves }, suggested = []) {
  const good = moves.length === 1 ? moves : suggested;
  return view.dice.find((colour) => good.includes(`move ${colour}`));
}

/**
 * @param {Snapshot} snapshot
 * @param {Circumstances} circumstances
 * @returns {Plan & { task: "watch" | "forced" | "choose" | "look" | "roll" }}
 */
export function planFor(snapshot, circumstances) {
  const { view, held, moves } = snapshot;
  const player = circumstances.players[view.turn];
  if (!held.includes(view.turn)) {
    const speech = message("table.playing", player);
    return { task: "watch", cue: { speech, sign: "wait" }, goesOn: player.isBot };
  }
  const hasBegun = view.dice.length > 0 || !isFirstThrow(view);
  if (hasBegun && moves.length === 1 && !circumstances.byHand)
    return { task: "forced", ...forcedStep(view) };
  if (view.dice.length) return { task: "choose", ...choice(snapshot, circumstances.suggested) };

  const throwing = {
    aloud: !hasBegun || circumstances.isTeaching,
    lessons: hasBegun ? [FEWER_DICE] : [],
  };
  if (shouldLookFirst(snapshot, circumstances.haveLooked))
    return { task: "look", cue: cue("look", "card", player), ...throwing };
  return { task: "roll", cue: cue(hasBegun ? "roll_again" : "roll", "die", player), ...throwing };
}

/**
 * A tap on the board plays no move, since cars are there to be poked. It may earn a reminder.
 * @param {Snapshot} snapshot
 * @param {string | null | undefined} colour Of the car, if the tap was on one.
 * @param {Circumstances} circumstances
 * @returns {{ die?: string, reminder?: Cue }} The die is the one that would drive that car.
 */
export function meaningOfTap(snapshot, colour, circumstances) {
  const plan = planFor(snapshot, circumstances);
  if (plan.task === "choose" && colour && snapshot.view.dice.includes(colour))
    return { die: colour, reminder: { ...cue("why.its_die", "its die"), colours: [colour] } };
  if (plan.task === "choose" && colour)
    return { reminder: { ...cue("why.colour_not_shown", "car"), colours: [colour] } };
  if (colour || plan.task === "forced") return {};
  if (plan.task === "choose") return { reminder: cue("why.choose_die", "hand") };
  return { reminder: plan.task === "roll" ? cue("why.roll_first", "die") : plan.cue };
}

/**
 * Whose face changes once this car has driven. No face tells of a secret card.
 * @param {string} colour
 * @param {Snapshot["view"]} view
 * @param {(string[] | undefined)[]} cards Those in sight.
 * @returns {[number, "glad" | "sorry"][]}
 */
export function moodsAfter(colour, view, cards) {
  const hasFinished = view.finished.includes(colour);
  const isPleased = (/** @type {number} */ seat) => cards[seat]?.includes(colour) ?? hasFinished;
  return [...view.cards.keys()]
    .filter((seat) => hasFinished || isPleased(seat))
    .map((seat) => [seat, isPleased(seat) ? "glad" : "sorry"]);
}

/** @type {(key: string, sign: Sign, values?: object) => Cue} */
const cue = (key, sign, values) => ({ speech: message(`throttle.${key}`, values), sign });

const FEWER_DICE = { speech: message("throttle.lesson.fewer") };

/**
 * A later throw or a lone colour, about to happen by itself.
 * @param {Snapshot["view"]} view
 * @returns {Plan}
 */
function forcedStep({ dice: [colour], finished }) {
  if (!colour) return { cue: cue("rolling_again", "die"), lessons: [FEWER_DICE] };
  if (finished.includes(colour)) return { cue: cue("already_home", "flag") };
  return { cue: { ...cue("lone_colour", "car"), colours: [colour] } };
}

/**
 * @param {Snapshot} snapshot
 * @param {string[]} [suggested]
 * @returns {Plan}
 */
function choice(snapshot, suggested) {
  const { dice, finished } = snapshot.view;
  const lessons = [{ speech: message("throttle.lesson.die") }];
  // The words are about the die that the hand points at, or about none.
  const advised = advisedColour(snapshot, suggested);
  const isOwn = cardInSight(snapshot)?.includes(String(advised));
  const hasFinished = (/** @type {string} */ colour) => finished.includes(colour);
  if (advised ? hasFinished(advised) : dice.some(hasFinished))
    lessons.push({ speech: message("throttle.lesson.finished") });
  else if (new Set(dice).size > 1)
    lessons.push({ speech: message(`throttle.lesson.${isOwn ? "own_car" : "any_car"}`) });
  return { cue: cue(dice.length > 1 ? "choose" : "last_die", "hand"), lessons };
}
