// The colour dice and the secret cards, for a box that has lost them.

import { play } from "../../../app/audio.js";
import { gameNamed } from "../../../app/games.js";
import { t } from "../../../app/language.js";
import { face, playersOf, seatRange } from "../../../app/players.js";
import { SOUNDS } from "../../../app/sounds.js";
import { recall, remember, rememberEntry } from "../../../app/stored.js";
import { at } from "../../../art/parts.js";
import {
  CARD_BACK,
  CARD_SIZE,
  COLOURS,
  cardFace,
  die,
  unrolledDie,
} from "../../../games/throttle/art.js";
import { DICE_PER_TURN } from "../../../games/throttle/dice.js";
import { colourNames } from "../../../games/throttle/words.js";
import { ask } from "../../../lib/dialog.js";
import { button, fill, h, picture, times } from "../../../lib/dom.js";
import { tumble } from "../../../lib/motion.js";
import { within } from "../../../lib/within.js";
import { confirmed, textButton } from "../../../ui/dialogs.js";
import { stepperField } from "../../../ui/fields.js";
import { oneOf, randomBelow } from "../chance.js";
import { lineUpFrom, seatsOf } from "../line-up.js";

export const PAIRS = COLOURS.flatMap((first, place) =>
  COLOURS.slice(place + 1).map((second) => [first, second]),
);

export const standIns = {
  dice: { picture: () => picture(unrolledDie()), make: dice },
  cards: { picture: () => picture(CARD_BACK, ...CARD_SIZE), make: cards },
};

/** The number of dice that comes next in a turn is lit. */
function dice() {
  const tray = h("div", { class: "thrown" }, ...times(DICE_PER_TURN, () => picture(unrolledDie())));
  const told = h("p", { role: "status" });
  /** @param {string[]} colours */
  function show(colours) {
    fill(tray, ...colours.map((colour) => picture(die(colour))));
    fill(told, colourNames(colours));
    light(colours.length - 1 || DICE_PER_TURN);
  }
  /** @param {number} count */
  function roll(count) {
    const colours = times(count, () => oneOf(COLOURS));
    rememberEntry("thrown", "throttle", colours);
    play(SOUNDS.dice);
    show(colours);
    return tumble([...tray.children]);
  }
  const buttons = times(DICE_PER_TURN, (fewer) => {
    const count = DICE_PER_TURN - fewer;
    const art = picture(
      times(count, (index) => at(unrolledDie(), 100 * index, 0)).join(""),
      100 * count,
      100,
    );
    return button("big", t("throttle.stand_in.roll", { count }), () => roll(count), art);
  });
  /** @param {number} count */
  function light(count) {
    for (const [fewer, each] of buttons.entries())
      each.classList.toggle("lit", DICE_PER_TURN - fewer === count);
  }
  const last = recall("thrown").throttle?.filter((colour) => COLOURS.includes(colour)) ?? [];
  if (last.length) show(last.slice(0, DICE_PER_TURN));
  else light(DICE_PER_TURN);
  return h("div", { class: "part" }, tray, told, h("div", { class: "throws" }, ...buttons));
}

/** The deal is remembered, so that a phone that went to sleep still knows it at the finish. */
function cards() {
  const game = gameNamed("throttle");
  const { fewest, most } = seatRange(game);
  const stored = recall("dealt");
  const isWhole =
    stored.length >= fewest && stored.length <= most && stored.every((card) => PAIRS[card]);
  /** @type {number[]} */
  let dealt = isWhole ? stored : [];
  let players = dealt.length || lineUpFrom(game).players;
  const hands = h("div", { class: "dealt" });
  const count = stepperField(t("line_up.players"), (by) => {
    players = within(players + by, fewest, most);
    show();
  });

  async function deal() {
    if (
      dealt.length &&
      !(await confirmed(t("throttle.stand_in.deal_question"), t("throttle.stand_in.deal")))
    )
      return;
    const left = [...PAIRS.keys()];
    dealt = times(players, () => left.splice(randomBelow(left.length), 1)[0]);
    remember("dealt", dealt);
    play(SOUNDS.card);
    show();
  }

  function show() {
    count.show(players, { low: fewest, high: most });
    const owners = playersOf(seatsOf({ players: dealt.length, robot: "", turn: 0 }, game));
    const backs = owners.map((owner, seat) =>
      button(
        "dealt-card",
        t("throttle.stand_in.look", owner),
        () => peek(owner, PAIRS[dealt[seat]]),
        picture(CARD_BACK, ...CARD_SIZE),
        face(owner),
      ),
    );
    fill(hands, ...backs);
  }
  show();
  return h(
    "div",
    { class: "part" },
    hands,
    count.element,
    textButton(t("throttle.stand_in.deal"), deal, "strong"),
  );
}

/**
 * @param {import("../../../app/players.js").Player} owner
 * @param {string[]} card
 */
async function peek(owner, card) {
  if (!(await confirmed(t("throttle.stand_in.only", owner), t("throttle.stand_in.show")))) return;
  await ask(t("throttle.stand_in.look", owner), (close) => [
    h(
      "div",
      { class: "shown-card", role: "img", "aria-label": colourNames(card) },
      picture(cardFace(card), ...CARD_SIZE),
    ),
    textButton(t("throttle.stand_in.hide"), () => close(), "strong"),
  ]);
}
