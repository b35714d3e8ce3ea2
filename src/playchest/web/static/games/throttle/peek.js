// Looking at a secret card. It is fetched for each look, and is in the page only while it shows.

import { play, speak } from "../../app/audio.js";
import { t } from "../../app/language.js";
import { face } from "../../app/players.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, fill, h, picture } from "../../lib/dom.js";
import { turnOver } from "../../lib/motion.js";
import { attempt } from "../../screens/questions.js";
import { CARD_BACK, CARD_SIZE, cardFace } from "./art.js";
import { colourNames } from "./words.js";

/** @import { Player } from "../../app/players.js" */

/** A press shorter than this is a tap, and shows the card for a set time. */
const TAP_MS = 450;
const SHOWN_MS = 2500;

export const cardBack = () => picture(CARD_BACK, ...CARD_SIZE);

/** @param {string[]} colours */
export const cardPicture = (colours) =>
  assign(picture(cardFace(colours), ...CARD_SIZE), {
    "aria-hidden": false,
    role: "img",
    "aria-label": colourNames(colours),
  });

/**
 * Make a button show a card while it is held, or for a moment after a tap or a key.
 * @param {HTMLButtonElement} trigger
 * @param {{ fetch: () => Promise<Element>, open: () => Element, close: () => void }} card
 */
export function peekOnPress(trigger, card) {
  /** @type {AbortController | null} */
  let looking = null;

  /** @param {boolean} isHeld */
  function begin(isHeld) {
    if (looking) return;
    looking = new AbortController();
    const { signal } = looking;
    const began = performance.now();
    const holder = card.open();
    const end = () => {
      if (signal.aborted) return;
      looking?.abort();
      looking = null;
      fill(holder);
      card.close();
    };
    const shown = attempt(async () => {
      const secret = await card.fetch();
      if (signal.aborted) return;
      play(SOUNDS.card);
      await turnOver(holder, secret);
      if (signal.aborted) fill(holder);
    });
    const linger = () => shown.then(() => setTimeout(end, SHOWN_MS));
    if (isHeld)
      addEventListener("pointerup", () => (performance.now() - began < TAP_MS ? linger() : end()), {
        signal,
      });
    else linger();
    for (const type of ["pointercancel", "blur", "hashchange"])
      addEventListener(type, end, { signal });
  }

  trigger.addEventListener("pointerdown", (event) => event.button === 0 && begin(true));
  // A click without a pointer comes from a keyboard or a screen reader.
  trigger.addEventListener("click", (event) => event.detail === 0 && begin(false));
}

/**
 * With other people at the screen, they are first asked to look away.
 * @param {Map<number, Player>} people By seat.
 * @param {number} first The seat that wants to look. Another can step in by tapping their picture.
 * @param {(seat: number) => Promise<Element>} fetch
 * @param {boolean} [mayStepIn]
 * @returns {Promise<number | undefined>} The seat that looked.
 */
export function peekInCompany(people, first, fetch, mayStepIn = true) {
  return ask(t("throttle.peek"), (close) => {
    let owner = first;
    const others = h("div", { class: "looking-away" });
    const words = h("p", { role: "status" });
    const holder = h("div", { class: "secret-card", role: "status" }, cardBack());
    const trigger = assign(
      button("big yes lit eye", t("throttle.peek_hold"), () => {}),
      { autofocus: true },
    );
    peekOnPress(trigger, {
      fetch: () => fetch(owner),
      open: () => holder,
      close: () => close(owner),
    });

    /** @param {number} seat */
    function choose(seat) {
      if (holder.querySelector("[role=img]")) return;
      owner = seat;
      const player = /** @type {Player} */ (people.get(seat));
      const rest = [...people].filter(([other]) => other !== seat);
      const faces = rest.map(([other, each]) => {
        const covered = picture(each.art + each.paws);
        if (!mayStepIn) return h("span", {}, covered);
        return button("", t("throttle.peek_for", each), () => choose(other), covered);
      });
      fill(others, ...faces);
      fill(trigger, face(player), icon("eyes")).focus();
      words.textContent = t("throttle.look_away", player);
      speak(words.textContent);
    }
    choose(first);
    return [
      others,
      words,
      holder,
      trigger,
      button("round close", t("close"), () => close(), icon("no")),
    ];
  });
}
