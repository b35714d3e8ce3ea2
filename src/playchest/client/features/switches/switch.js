// One switch: it turns what the contact does into presses that were meant.

import { RESTING_MS } from "../../lib/contacts.js";
import { notePress } from "../../lib/press-run.js";

export class Switch {
  #times;
  #begin;
  /** @type {Set<string>} The keys, fingers and buttons that are down. */
  #contacts = new Set();
  #closedAt = 0;
  #quietUntil = Number.NEGATIVE_INFINITY;
  /** @type {"holding" | "counted" | "ignored"} Of the latest press. */
  #state = "ignored";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {() => { hold: number, repeat: number }} times
   * @param {() => () => void} begin Called as a press begins. What it gives is called if it counts.
   */
  constructor(times, begin) {
    this.#times = times;
    this.#begin = begin;
  }

  /** Whether a press has begun that may yet count. */
  get isHolding() {
    return this.#state === "holding";
  }

  /** @param {string} contact */
  down(contact) {
    notePress();
    // A thumb that holds the tablet must not keep the switch closed for the other hand.
    if (!this.isHolding && performance.now() - this.#closedAt > RESTING_MS) this.#contacts.clear();
    const wasDown = this.#contacts.size > 0;
    this.#contacts.add(contact);
    if (wasDown) return;
    this.#closedAt = performance.now();
    this.#state = performance.now() < this.#quietUntil ? "ignored" : "holding";
    if (this.#state === "ignored") return;
    const act = this.#begin();
    const count = () => {
      this.#state = "counted";
      act();
    };
    const { hold } = this.#times();
    if (hold) this.#timer = setTimeout(count, hold);
    else count();
  }

  /** @param {string} contact */
  up(contact) {
    if (!this.#contacts.delete(contact) || this.#contacts.size) return;
    clearTimeout(this.#timer);
    const now = performance.now();
    // A switch bounces as it opens too, also after a press that began as a bounce and was held.
    const wasHeldOn = this.#state === "ignored" && now > this.#quietUntil;
    if (this.#state === "counted" || wasHeldOn) this.#quietUntil = now + this.#times().repeat;
    this.#state = "ignored";
  }

  /** For when the page can no longer hear what comes up. */
  letGo() {
    for (const contact of this.#contacts) this.up(contact);
  }
}
