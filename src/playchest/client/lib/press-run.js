// Presses with no pause between them are one run, which acts once.

/** The pause that ends a run. */
export const PAUSE_MS = 600;
/** How long a child who never pauses is kept from a control that has appeared under her finger. */
const INSIST_MS = 1500;

export class PressRun {
  #onEnd;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {{ control: unknown, since: number }} */
  #wanted = { control: null, since: 0 };
  isOn = false;

  constructor(onEnd = () => {}) {
    this.#onEnd = onEnd;
  }

  begin() {
    this.#wanted = { control: null, since: 0 };
    this.#awaitPause();
  }

  /**
   * One more press. It ends the run if that has been aimed at this control for long enough.
   * @param {unknown} control
   */
  goOn(control) {
    const now = performance.now();
    if (control !== this.#wanted.control) this.#wanted = { control, since: now };
    if (control && now - this.#wanted.since > INSIST_MS) this.end();
    else this.#awaitPause();
  }

  end() {
    clearTimeout(this.#timer);
    this.isOn = false;
    this.#onEnd();
  }

  #awaitPause() {
    this.isOn = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), PAUSE_MS);
  }
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let untilStill;
/** @type {Set<HTMLButtonElement>} */
const heldBack = new Set();

/** It has a "press" event for each press that is not the rest of a run. */
export const presses = new EventTarget();

/** Of any finger, key or switch, wherever it is. */
export function notePress(isNew = true) {
  if (isNew) presses.dispatchEvent(new Event("press"));
  clearTimeout(untilStill);
  untilStill = setTimeout(() => {
    untilStill = undefined;
    for (const control of heldBack) control.disabled = false;
    heldBack.clear();
  }, 2 * PAUSE_MS);
}

/**
 * For a button that ends or leaves a game. It works only once all hands have been still for a
 * moment, and never takes the focus by itself.
 * @param {HTMLButtonElement} control
 */
export function afterStillness(control) {
  control.toggleAttribute("data-final", true);
  control.disabled = untilStill !== undefined;
  if (control.disabled) heldBack.add(control);
  return control;
}
