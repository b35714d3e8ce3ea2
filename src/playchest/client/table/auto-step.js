// The pause before a step that happens by itself.

import { atPace } from "../app/settings.js";
import { isControlHeld } from "../lib/presses.js";

/** At the normal pace: to see the step coming, to take back or feed as well, and to hear a lesson. */
const PAUSES_MS = { short: 300, long: 600, lesson: 3500 };
const RECHECK_MS = 300;

/** Nobody would see the step now, or somebody is about to do something else. */
const mustWait = () => document.hidden || document.querySelector("dialog") || isControlHeld();

export class AutoStep {
  #timer = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => this.cancel());
  }

  /**
   * @param {keyof typeof PAUSES_MS} length
   * @param {() => void} step
   */
  start(length, step) {
    const stepWhenSeen = () => {
      if (mustWait()) this.#timer = setTimeout(stepWhenSeen, RECHECK_MS);
      else step();
    };
    this.cancel();
    // A quick pace does not make the voice any quicker.
    const pause = length === "lesson" ? PAUSES_MS.lesson : atPace(PAUSES_MS[length]);
    this.#timer = setTimeout(stepWhenSeen, pause);
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
