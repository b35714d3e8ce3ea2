// Saying what the real dice showed, and which cards were dealt.

import { inWords, t } from "../../../app/language.js";
import { face } from "../../../app/players.js";
import { recall, remember } from "../../../app/stored.js";
import { icon } from "../../../art/icons.js";
import { COLOURS, die, token } from "../../../games/throttle/art.js";
import { DICE_PER_TURN } from "../../../games/throttle/dice.js";
import { colourName, showMove } from "../../../games/throttle/words.js";
import { ask } from "../../../lib/dialog.js";
import { button, fill, h, picture, repeating, times } from "../../../lib/dom.js";
import { textButton } from "../../../ui/dialogs.js";
import { note, section, switchField } from "../../../ui/fields.js";
import { oneOf } from "../chance.js";

/** @typedef {import("../types.js").Following} Following */

const UNSEEN = "deal ? ?";

/**
 * It is done as soon as there are enough.
 * @param {number} count
 * @param {(colour: string) => string} art
 * @param {boolean} mayRepeat
 * @param {(colours: string[]) => unknown} done
 * @param {Following} [following] If it is to keep what has been picked.
 */
function colourPicker(count, art, mayRepeat, done, following) {
  /** @type {string[]} */
  let picked = [];
  const slots = h("div", { class: "slots" });
  /** @param {string[]} colours */
  function show(colours) {
    picked = colours;
    following?.noteBegun(picked.length < count ? picked : []);
    const clear = button("round", t("throttle.follow.clear"), () => show([]), icon("no"));
    const shown = times(count, (at) =>
      h("span", { class: "slot" }, picked[at] && picture(art(picked[at]))),
    );
    fill(
      slots,
      ...shown,
      Object.assign(clear, { disabled: !picked.length || picked.length === count }),
    );
  }
  /** @param {string} colour */
  function pick(colour) {
    if (picked.length === count || (!mayRepeat && picked.includes(colour))) return;
    show([...picked, colour]);
    if (picked.length === count) done(inOrder(picked));
  }
  show(following?.begun.filter((colour) => COLOURS.includes(colour)) ?? []);
  const tiles = COLOURS.map((colour) => {
    const tile = button("tile", colourName(colour), () => pick(colour), picture(art(colour)));
    return mayRepeat && count > 1 ? repeating(tile) : tile;
  });
  return h("div", { class: "entry" }, h("div", { class: "tiles" }, ...tiles), slots);
}

/** @param {string[]} colours */
const inOrder = (colours) => [...colours].sort((a, b) => COLOURS.indexOf(a) - COLOURS.indexOf(b));

/** @type {(following: Following, seat: number) => boolean} */
const isCardAsked = ({ table, players }, seat) =>
  players[seat].isBot || seat === table.view.turn || table.view.face_up;

/** @param {Following} following */
export function awaitsUnaskedEntry(following) {
  const seat = following.table.view.cards.length;
  return seat > 0 && seat < following.players.length && !isCardAsked(following, seat);
}

/** @type {import("../types.js").Companion["stillKnown"]} */
export function stillKnown(record, { view, log }, turn) {
  const cards = record.split("\n").filter((line) => line.startsWith("deal "));
  return view.dice.length && turn === view.turn ? [...cards, ...log.slice(-1)] : cards;
}

/** @type {NonNullable<import("../types.js").Companion["lastMove"]>} */
export function lastMove(draft, known, { track }, players) {
  const deals = times(players, (seat) => (known[seat]?.startsWith("deal ") ? known[seat] : UNSEEN));
  const cards = deals.map((deal) => deal.split(" ").slice(1));
  const won = cards.filter((card) => card.every((car) => draft.cars[car] === track));
  const last = won[0]?.find((car) => won.every((card) => card.includes(car)));
  if (!last) return;
  const before = { ...draft, cars: { ...draft.cars, [last]: Number(track) - 1 } };
  return { before, known: deals, move: `move ${last}` };
}

/**
 * Only a robot or a hint needs a throw. Otherwise it is enough to say which car drove.
 * @param {Following} following
 */
export function chanceEntry(following) {
  const { table, players, enter, wishes } = following;
  const { cards, in_hand, turn } = table.view;
  if (cards.length < players.length) return dealEntry(following, cards.length);
  if (wishes.throwsFor !== turn) wishes.throwsFor = undefined;
  const isWanted =
    recall("everyThrow") || following.begun.length || wishes.hintAt === table.version;
  if (!players[turn].isBot && !isWanted) return carEntry(following);
  const enterThrow = (/** @type {string[]} */ colours) => enter(`dice ${colours.join(" ")}`);
  const throwForRobot = () => {
    wishes.throwsFor = turn;
    return enterThrow(inOrder(times(in_hand, () => oneOf(COLOURS))));
  };
  if (wishes.throwsFor === turn) {
    setTimeout(throwForRobot);
    return { prompt: t("follow.robot_thinks") };
  }
  const picker = colourPicker(in_hand, die, true, enterThrow, following);
  const byPhone = players[turn].isBot && textButton(t("throttle.follow.throw_here"), throwForRobot);
  return {
    prompt: t("throttle.follow.rolled", { ...players[turn], count: in_hand }),
    controls: h("div", { class: "entry" }, picker, byPhone),
  };
}

/** @param {Following} following */
function carEntry({ table, players, enter, wishes, offerAgain }) {
  const { view, version } = table;
  const tiles = COLOURS.map((car) => {
    const label = inWords(showMove(`move ${car}`, view).speech);
    return button("tile", label, () => enter(`move ${car}`), picture(token(car)));
  });
  const askForHint = () => {
    wishes.hintAt = version;
    offerAgain();
  };
  return {
    prompt: t("throttle.follow.drove", {
      ...players[view.turn],
      number: 1 + DICE_PER_TURN - view.in_hand,
    }),
    controls: h("div", { class: "tiles" }, ...tiles),
    tool: button("round", t("hint.ask"), askForHint, icon("bulb")),
  };
}

/**
 * Only a robot's card is needed, and that of the player on turn is asked for. The rest stay secret.
 * @param {Following} following
 * @param {number} seat
 */
function dealEntry(following, seat) {
  const { players, enter } = following;
  const isAsked = (/** @type {number} */ other) => isCardAsked(following, other);
  const later = [...players.keys()].slice(seat + 1);
  const secret = later.slice(0, [...later.map(isAsked), true].indexOf(true)).map(() => UNSEEN);
  const player = players[seat];
  const deal = (/** @type {string[]} */ colours) => enter(`deal ${colours.join(" ")}`, ...secret);
  const picker = colourPicker(2, token, false, deal, following);
  const skip =
    !player.isBot && textButton(t("throttle.follow.secret"), () => enter(UNSEEN, ...secret));
  return {
    prompt: t(player.isBot ? "throttle.follow.robots_card" : "throttle.follow.card", player),
    controls: h("div", { class: "entry" }, picker, skip),
  };
}

/**
 * Gives whether a card was named.
 * @param {Following} following
 * @param {number} seat
 */
export async function askSecret({ table, players, reveal }, seat) {
  const question = t("throttle.follow.card", players[seat]);
  const mayForget = !table.unseen?.includes(seat) && !players[seat].isBot;
  const move = await ask(question, (close) => [
    h("p", {}, question),
    colourPicker(2, token, false, (colours) => close(`deal ${colours.join(" ")}`)),
    mayForget && textButton(t("throttle.follow.secret"), () => close(UNSEEN)),
    textButton(t("cancel"), () => close()),
  ]);
  if (move) await reveal(seat, String(move));
  return Boolean(move);
}

/** @param {Following} following */
export function secrets(following) {
  const { table, players } = following;
  if (table.view.cards.length < players.length) return null;
  const buttons = players.map((player, seat) => {
    const key = table.unseen?.includes(seat)
      ? "throttle.follow.enter_card"
      : "throttle.follow.change_card";
    const onclick = () => askSecret(following, seat);
    return h("button", { type: "button", class: "move", onclick }, face(player), t(key, player));
  });
  const help = !table.over && note(t("throttle.follow.who_won"));
  const everyThrow = switchField(t("throttle.follow.every_throw"), recall("everyThrow"), (isOn) => {
    remember("everyThrow", isOn);
    following.offerAgain();
  });
  const cards = h("div", { class: "moves" }, ...buttons);
  return section(t("throttle.follow.cards"), help, cards, !table.over && everyThrow);
}
