// Saying what the real dice showed, and which cards were dealt.

import { t } from "../../../app/language.js";
import { face } from "../../../app/players.js";
import { icon } from "../../../art/icons.js";
import { COLOURS, die, token } from "../../../games/throttle/art.js";
import { colourName } from "../../../games/throttle/words.js";
import { ask } from "../../../lib/dialog.js";
import { button, fill, h, picture, repeating, times } from "../../../lib/dom.js";
import { textButton } from "../../../ui/dialogs.js";
import { note, section } from "../../../ui/fields.js";

/** @typedef {import("../types.js").Following} Following */

const UNSEEN = "deal ? ?";

/**
 * It is done as soon as there are enough.
 * @param {number} count
 * @param {(colour: string) => string} art
 * @param {boolean} mayRepeat
 * @param {(colours: string[]) => unknown} done
 */
function colourPicker(count, art, mayRepeat, done) {
  /** @type {string[]} */
  let picked = [];
  const slots = h("div", { class: "slots" });
  /** @param {string[]} colours */
  function show(colours) {
    picked = colours;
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
    if (picked.length === count)
      done([...picked].sort((a, b) => COLOURS.indexOf(a) - COLOURS.indexOf(b)));
  }
  show([]);
  const tiles = COLOURS.map((colour) => {
    const tile = button("tile", colourName(colour), () => pick(colour), picture(art(colour)));
    return mayRepeat && count > 1 ? repeating(tile) : tile;
  });
  return h("div", { class: "entry" }, h("div", { class: "tiles" }, ...tiles), slots);
}

/** @param {Following} following */
export function chanceEntry(following) {
  const { table, players, enter } = following;
  const { cards, in_hand, turn } = table.view;
  if (cards.length < players.length) return dealEntry(following, cards.length);
  return {
    prompt: t("throttle.follow.rolled", { ...players[turn], count: in_hand }),
    controls: colourPicker(in_hand, die, true, (colours) => enter(`dice ${colours.join(" ")}`)),
  };
}

/**
 * Only a robot's card is needed, and that of the player on turn is asked for. The rest stay secret.
 * @param {Following} following
 * @param {number} seat
 */
function dealEntry({ table, players, enter }, seat) {
  /** @param {number} other */
  const isAsked = (other) =>
    players[other].isBot || other === table.view.turn || table.view.face_up;
  const later = [...players.keys()].slice(seat + 1);
  const secret = later.slice(0, [...later.map(isAsked), true].indexOf(true)).map(() => UNSEEN);
  const player = players[seat];
  const picker = colourPicker(2, token, false, (colours) =>
    enter(`deal ${colours.join(" ")}`, ...secret),
  );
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
  return section(t("throttle.follow.cards"), help, h("div", { class: "moves" }, ...buttons));
}
