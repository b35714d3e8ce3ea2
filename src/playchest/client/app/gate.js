// Whether the grown-ups' gate is open.

import { refresh } from "./router.js";
import { recall } from "./stored.js";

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

/** For a new history entry, before anything is fetched that may fail and lead to a reload. */
export function carryGateOver() {
  if (isOpen !== undefined) setGateOpen(isOpen);
}

/**
 * Any child's screen closes the gate, however it was reached.
 * @param {import("./features.js").Route} route
 * @returns {boolean} Whether its screen may show without the question.
 */
export function arriveAt({ gate }) {
  isOpen ??= wasReloaded() && history.state?.isGateOpen === true;
  setGateOpen(isOpen && gate !== undefined);
  isBehind = gate === "behind" || (gate === "beside" && recall("station") !== null);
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
