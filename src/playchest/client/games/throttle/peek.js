// Looking at a secret card. It is fetched for each look, and is in the page only while it shows.

import { play } from "../../app/audio.js";
import { inWords, message, t } from "../../app/language.js";
import { face } from "../../app/players.js";
import { SOUNDS } from "../../app/sounds.js";
import { say, speak } from "../../app/speaker.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, fill, h, picture } from "../../lib/dom.js";
import { turnOver } from "../../lib/motion.js";
import { attempt } from "../../ui/dialogs.js";
import { CARD_BACK, CARD_SIZE, cardFace } from "./art.js";
import { colourNames } from "./words.js";

/** @import { Player } from "../../app/players.js" */

/** If the finger lifts before the card has shown this long, it was a tap. */
const GLANCE_MS = 450;
/** How long a tap shows a card. */
const SHOWN_MS = 2500;
/** A hint has words, so it stays until it is closed, or until it has surely been forgotten. */
const READING_MS = 15_000;

export const cardBack = () => picture(CARD_BACK, ...CARD_SIZE);

/** @param {string[]} colours */
export const cardPicture = (colours) =>
  assign(picture(cardFace(colours), ...CARD_SIZE), {
    "aria-hidden": false,
    role: "img",
    "aria-label": colourNames(colours),
  });

/**
 * @typedef {object} Secret
 * @property {() => Promise<Element>} fetch
 * @property {() => Element} open Gives the element in which it is to show.
 * @property {(wasSeen: boolean) => void} close
 * @property {() => void} [onShown] With this, it is meant to be read, and outlasts the press.
 */

/** Makes a button show a secret while it is held, or for a moment after a tap or a key. */
export class Peek {
  #secret;
  /** @type {AbortController | null} */
  #looking = null;

  /**
   * @param {HTMLElement[]} triggers
   * @param {Secret} secret
   */
  constructor(triggers, secret) {
    this.#secret = secret;
    for (const trigger of triggers) {
      trigger.addEventListener("pointerdown", (event) => event.button === 0 && this.#begin(event));
      // A click without a pointer comes from a keyboard or a screen reader.
      trigger.addEventListener("click", (event) => event.detail === 0 && this.#begin());
    }
  }

  /** Break off a look, so that an answer which is still on its way is never shown. */
  cancel() {
    this.#looking?.abort();
    this.#looking = null;
  }

  /** @param {PointerEvent} [down] */
  async #begin(down) {
    if (this.#looking) return;
    let isHeld = Boolean(down);
    this.#looking = new AbortController();
    const [{ signal }, { fetch, open, close, onShown }] = [this.#looking, this.#secret];
    const holder = open();
    let [wasSeen, hasGlanced] = [false, false];
    const end = () => {
      if (signal.aborted) return;
      this.cancel();
      close(wasSeen);
    };
    const linger = () => setTimeout(end, onShown ? READING_MS : SHOWN_MS);
    const release = () => {
      isHeld = false;
      if (hasGlanced && !onShown) end();
      else if (wasSeen) linger();
    };
    signal.addEventListener("abort", () => fill(holder, cardBack()));
    /** @type {(act: () => void) => (event: PointerEvent) => void} */
    const ifThatFinger = (act) => (event) => isHeld && event.pointerId === down?.pointerId && act();
    addEventListener("pointerup", ifThatFinger(release), { signal });
    addEventListener("pointercancel", ifThatFinger(end), { signal });
    for (const type of ["blur", "hashchange"]) addEventListener(type, end, { signal });

    await attempt(async () => {
      const secret = await fetch();
      if (signal.aborted) return;
      play(SOUNDS.card);
      await turnOver(holder, secret, signal);
      wasSeen = !signal.aborted;
    });
    if (!wasSeen) return end();
    onShown?.();
    setTimeout(() => {
      hasGlanced = true;
    }, GLANCE_MS);
    if (!isHeld) linger();
  }
}

/**
 * With other people at the screen, they are first asked to look away.
 * @param {import("../../table/frame.js").Frame} frame
 * @param {number[]} held The seats at this screen.
 * @param {number} first The seat that wants to look. Another can step in by tapping their picture.
 * @param {(seat: number) => Promise<Element>} fetch
 * @param {{ isHint?: boolean }} [options] A hint is for the first alone, and stays to be read.
 * @returns {Promise<number | undefined>} The seat that saw it, if any did.
 */
export async function peekInCompany(frame, held, first, fetch, { isHint = false } = {}) {
  const people = new Map(held.map((seat) => [seat, frame.players[seat]]));
  let owner = first;
  /** @type {Peek | undefined} */
  let peek;
  /** @param {(seat?: number) => void} close */
  const content = (close) => {
    const others = h("div", { class: "looking-away", "data-unscanned": true });
    const words = h("p", { role: "status" });
    const holder = h("div", { class: "secret-card", role: "status" }, cardBack());
    const trigger = assign(
      button("big yes lit eye", t("throttle.peek_hold"), () => {}),
      { autofocus: true },
    );
    function awaitReading() {
      const done = button("big yes", t("done"), () => close(owner), icon("yes"));
      trigger.replaceWith(done);
      done.focus();
    }
    peek = new Peek([trigger, holder], {
      fetch: () => fetch(owner),
      open: () => holder,
      close: (wasSeen) => wasSeen && close(owner),
      onShown: isHint ? awaitReading : undefined,
    });

    /** @param {number} seat */
    function choose(seat) {
      peek?.cancel();
      owner = seat;
      const player = /** @type {Player} */ (people.get(seat));
      const rest = [...people].filter(([other]) => other !== seat);
      const faces = rest.map(([other, each]) => {
        const covered = picture(each.art + each.paws);
        if (isHint) return h("span", {}, covered);
        return button("", t("throttle.peek_for", each), () => choose(other), covered);
      });
      fill(others, ...faces);
      fill(trigger, face(player), icon("eyes")).focus();
      const request = message("throttle.look_away", player);
      words.textContent = inWords(request);
      speak(request);
    }
    choose(first);
    const dismiss = () => close(holder.querySelector("[role=img]") ? owner : undefined);
    return [others, words, holder, trigger, button("round close", t("close"), dismiss, icon("no"))];
  };
  frame.tutorial.moveHand(false);
  const seer = await ask(t("throttle.peek"), content, { kind: "with-card" });
  frame.tutorial.moveHand();
  peek?.cancel();
  people.delete(owner);
  if (!frame.hasLeft) giveAllClear(frame, [...people.values()]);
  return /** @type {number | undefined} */ (seer);
}

/** @type {(frame: import("../../table/frame.js").Frame, others: Player[]) => void} */
function giveAllClear(frame, others) {
  const speech = message("throttle.all_clear");
  const faces = others.map(face);
  const sign = h(
    "div",
    { class: "all-clear" },
    icon("eyes"),
    ...faces,
    h("p", {}, inWords(speech)),
  );
  frame.element.querySelector(".all-clear")?.remove();
  frame.element.append(sign);
  // A chime too, for those whose eyes are shut on a device with no voice.
  play(SOUNDS.idea);
  say({ speech, voice: "now", announced: true });
  setTimeout(() => sign.remove(), SHOWN_MS);
}
