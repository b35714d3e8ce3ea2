// Which screen shows. The place is kept in the fragment, so a reload comes back to it.

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {string} title
 * @property {() => void} [shown] Called once the element is in the page.
 *
 * @typedef {(argument: string, signal: AbortSignal) => Screen | Promise<Screen>} ScreenMaker
 */

/**
 * @param {string} place Such as "table/ID"; "" is the home screen.
 * @param {{ replace?: boolean }} [options]
 */
export function go(place, { replace = false } = {}) {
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
  if (history.state === null) history.replaceState({ origin }, "");
}

/** @param {string} name Of a screen; "" is the home screen. */
export const wasOpenedFrom = (name) => history.state?.origin === name;

/** Build the current screen anew. */
export function refresh() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
