// The player's card beside the dice: in sight where that is safe, and else behind a peek.

import { t } from "../../app/language.js";
import { button, fill, h } from "../../lib/dom.js";
import { cardInSight, holderOf, shouldLookFirst } from "./decisions.js";
import { cardBack, cardPicture, Peek, peekInCompany } from "./peek.js";

/** @typedef {import("../../app/types.js").Snapshot<import("./index.js").View>} Snapshot */

export class OwnCard {
  #frame;
  #table;
  #onSeen;
  /** @type {Set<number>} */
  haveLooked = new Set();
  /** @type {HTMLButtonElement | null} One for the whole game, so that a hold outlasts a bot's move. */
  #peekButton = null;
  #holder = 0;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {import("../../app/types.js").Table} table
   * @param {() => void} onSeen Called after a player's first look.
   */
  constructor(frame, table, onSeen) {
    this.#frame = frame;
    this.#table = table;
    this.#onSeen = onSeen;
  }

  /** @param {Snapshot} snapshot */
  element(snapshot) {
    if (!snapshot.held.length) return null;
    const card = cardInSight(snapshot);
    if (card) return h("span", { class: "own-card" }, cardPicture(card));
    this.#holder = holderOf(snapshot);
    this.#peekButton ??=
      snapshot.held.length > 1 ? this.#buttonInCompany(snapshot.held) : this.#buttonAlone();
    this.#peekButton.classList.toggle("lit", shouldLookFirst(snapshot, this.haveLooked));
    return this.#peekButton;
  }

  /** @param {number[]} held */
  #buttonInCompany(held) {
    const peek = async () => {
      this.#seenBy(
        await peekInCompany(this.#frame, held, this.#holder, (seat) => this.#fetch(seat)),
      );
    };
    return button("own-card", t("throttle.peek"), peek, cardBack());
  }

  #buttonAlone() {
    const label = { type: "button", class: "own-card", "aria-label": t("throttle.peek") };
    const trigger = h("button", label, cardBack());
    const holder = h("div", { class: "secret-card floating", role: "status" });
    new Peek([trigger], {
      fetch: () => this.#fetch(this.#holder),
      open: () => this.#frame.element.appendChild(fill(holder, cardBack())),
      close: (wasSeen) => {
        holder.remove();
        if (wasSeen) this.#seenBy(this.#holder);
      },
    });
    return trigger;
  }

  /** @param {number} seat */
  async #fetch(seat) {
    return cardPicture((await this.#table.lookAs(seat)).view.cards[seat]);
  }

  /** @param {number | undefined} seat */
  #seenBy(seat) {
    if (seat === undefined || this.haveLooked.has(seat)) return;
    this.haveLooked.add(seat);
    if (seat !== this.#holder || !this.#peekButton?.matches(".lit")) return;
    this.#peekButton.blur();
    this.#onSeen();
  }
}
