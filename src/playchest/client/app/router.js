// Which screen shows. The place is kept in the fragment, so a reload comes back to it.

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {string} title
 * @property {() => void} [shown] Called once the element is in the page.
 *
 * @typedef {(argument: string, signal: AbortSignal) => Screen | Promise<Screen>} ScreenMaker
 */

/** Nothing on the screen that shows now acts any more. */
export const markAsLeaving = () => document.querySelector("main")?.setAttribute("data-leaving", "");

/**
 * @param {string} place Such as "table/ID"; "" is the home screen.
 * @param {{ replace?: boolean }} [options]
 */
export function go(place, { replace = false } = {}) {
  // At once, since a tap can come before the browser tells of the change.
  if (location.hash !== `#/${place}`) markAsLeaving();
  if (replace) location.replace(`#/${place}`);
  else location.hash = `#/${place}`;
}

export function currentPlace() {
  const [, name = "", argument = ""] = location.hash.match(/^#\/([\w-]*)\/?([\w-]*)$/) ?? [];
  return { name, argument };
}

/**
 * Note in a new history entry which screen it was opened from, so that a reload still knows.
 * @param {string | undefined} origin
 */
export function noteOrigin(origin) {
  history.replaceState({ origin, ...history.state }, "");
}

/** @param {string} name Of a screen; "" is the home screen. */
export const wasOpenedFrom = (name) => history.state?.origin === name;

/** Build the current screen anew. */
export function refresh() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
