// The grown-ups' gate: whether it is open, and its question.

import { refresh } from "./router.js";

export const DIGITS = 5;
/** Long enough to fetch a file or take a photo. */
const MAX_AWAY_MS = 5 * 60_000;

/** @type {boolean | undefined} Undefined until the first screen. */
let isOpen;
let isBehind = false;

/**
 * The history entry notes it, so that a reload does not ask again.
 * @param {boolean} open
 */
export function setGateOpen(open) {
  isOpen = open;
  history.replaceState({ ...history.state, isGateOpen: open }, "");
}

/**
 * Any child's screen closes the gate, however it was reached.
 * @param {import("./features.js").Route} route
 * @returns {boolean} Whether its screen may show without the question.
 */
export function arriveAt({ gate }) {
  isOpen ??= wasReloaded() && history.state?.isGateOpen === true;
  setGateOpen(isOpen && gate !== undefined);
  isBehind = gate === "behind";
  return isOpen || !isBehind;
}

/** Going to another site is leaving too, and so is putting the device away. */
export function closeGateOnReturn() {
  let hiddenAt = Date.now();
  function close() {
    setGateOpen(false);
    if (isBehind) refresh();
  }
  addEventListener("pageshow", ({ persisted }) => persisted && close());
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - hiddenAt > MAX_AWAY_MS) close();
    hiddenAt = Date.now();
  });
}

function wasReloaded() {
  const [entry] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (entry)?.type === "reload";
}

/** A number to tap. No digit follows itself, so that a double tap can count once. */
export class GateQuestion {
  /** @type {number[]} */
  digits = [];
  /** @type {number[]} */
  tapped = [];

  constructor(random = Math.random) {
    while (this.digits.length < DIGITS) append(this.digits, 1 + Math.floor(random() * 9));
  }

  /**
   * Nothing tells right from wrong before the last digit.
   * @param {number} digit
   * @returns {"more" | "right" | "wrong"}
   */
  tap(digit) {
    append(this.tapped, digit);
    if (this.tapped.length < DIGITS) return "more";
    return this.tapped.join() === this.digits.join() ? "right" : "wrong";
  }
}

/**
 * @param {number[]} digits
 * @param {number} digit
 */
function append(digits, digit) {
  if (digit !== digits[digits.length - 1]) digits.push(digit);
}
