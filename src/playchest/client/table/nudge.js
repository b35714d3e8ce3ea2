// A kind reminder for a child who does nothing.

import { presses } from "../lib/press-run.js";

const WAIT_MS = 20_000;
const MAX_NUDGES = 2;

export class Nudge {
  #remind;
  #count = 0;
  #isWaiting = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {() => boolean} remind It says whether it could.
   * @param {AbortSignal} signal
   */
  constructor(remind, signal) {
    this.#remind = remind;
    presses.addEventListener("press", () => this.#isWaiting && this.wait(), { signal });
    signal.addEventListener("abort", () => this.stop());
  }

  wait() {
    clearTimeout(this.#timer);
    this.#isWaiting = this.#count < MAX_NUDGES;
    if (!this.#isWaiting) return;
    const nudge = () => {
      if (this.#remind()) this.#count++;
      this.wait();
    };
    this.#timer = setTimeout(nudge, WAIT_MS);
  }

  /** The game has moved on. */
  stop() {
    clearTimeout(this.#timer);
    this.#isWaiting = false;
    this.#count = 0;
  }
}
