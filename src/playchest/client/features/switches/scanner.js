// Lighting one choice after another, for a child who plays with switches.

import { useVariant, useWordsOf } from "../../app/language.js";
import { SETTINGS_CHANGED } from "../../app/settings.js";
import { isSpeaking, speak } from "../../app/speaker.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { choices, isChildsScreen } from "./choices.js";
import { isTabbing, listenToSwitches } from "./inputs.js";
import { scanOptions } from "./options.js";
import { Switch } from "./switch.js";

const RECHECK_MS = 100;
/** Some browsers never say that they have finished speaking. */
const MAX_SPEECH_MS = 10_000;

let hasStarted = false;

/** From then on it follows the settings of whoever plays, also if they switch it off. */
export async function startScanning() {
  const styled = loadStyleSheet(new URL("./scanning.css", import.meta.url));
  await Promise.all([styled, useWordsOf("scanning")]);
  if (!hasStarted) new Scanner();
  hasStarted = true;
}

class Scanner {
  #options = scanOptions();
  /** @type {Element[]} */
  #choices = [];
  #at = 0;
  #timer = 0;
  #select;

  constructor() {
    const options = () => this.#options;
    const step = new Switch(options, () => () => this.#light(this.#at + 1));
    this.#select = new Switch(options, () => {
      // What the child saw when the press began, and nothing that has appeared since.
      const meant = this.#lit;
      return () => meant && meant === this.#lit && this.#choose(meant);
    });
    listenToSwitches([step, this.#select], options, () => this.#refresh());
    const attributeFilter = [
      "class",
      "disabled",
      "hidden",
      "open",
      "data-leaving",
      "data-pending",
      "data-scan-screen",
    ];
    const watched = { subtree: true, childList: true, attributeFilter };
    new MutationObserver(() => this.#refresh()).observe(document.body, watched);
    for (const type of [SETTINGS_CHANGED, "storage"]) addEventListener(type, () => this.#refresh());
    this.#refresh();
  }

  /** @returns {Element | undefined} */
  get #lit() {
    return this.#choices[this.#at];
  }

  #refresh() {
    this.#options = scanOptions();
    const { switches, extras, wholeScreen } = this.#options;
    useVariant(switches ? "switch" : "");
    const isOn = switches > 0 && isChildsScreen();
    document.documentElement.classList.toggle("scanning", isOn);
    document.documentElement.classList.toggle("screen-is-switch", isOn && wholeScreen);
    const fresh = isOn && !isTabbing() ? choices(extras) : [];
    if (
      fresh.length === this.#choices.length &&
      fresh.every((each, at) => each === this.#choices[at])
    )
      return;
    this.#choices = fresh;
    this.#light(0, true);
  }

  /**
   * @param {number} at
   * @param {boolean} [isNew] Then the game is saying what to do, and may finish first.
   */
  #light(at, isNew = false) {
    document.querySelector("[data-scanned]")?.removeAttribute("data-scanned");
    this.#at = at % this.#choices.length || 0;
    const lit = this.#lit;
    lit?.setAttribute("data-scanned", "");
    // A control's name never holds a secret, since screen readers say it aloud too.
    const name = lit?.getAttribute("aria-label") ?? lit?.textContent?.trim();
    if (name && this.#options.speak) speak({ verbatim: name }, isNew ? "last" : "now");
    this.#stepLater();
  }

  #stepLater() {
    clearTimeout(this.#timer);
    const { switches, step, speak: speaks } = this.#options;
    if (switches !== 1 || this.#choices.length < 2) return;
    const patientUntil = performance.now() + MAX_SPEECH_MS;
    const isBeingSaid = () => speaks && isSpeaking() && performance.now() < patientUntil;
    /** @type {(isBusy: () => unknown, then: () => void) => void} */
    const after = (isBusy, then) => {
      if (isBusy()) this.#timer = setTimeout(() => after(isBusy, then), RECHECK_MS);
      else then();
    };
    // A child who listens gets the whole time after the name has been said.
    after(isBeingSaid, () => {
      const moveOn = () =>
        after(
          () => this.#select.isHolding || document.hidden,
          () => this.#light(this.#at + 1),
        );
      this.#timer = setTimeout(moveOn, step);
    });
  }

  /** @param {Element} control */
  #choose(control) {
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    this.#stepLater();
  }
}
