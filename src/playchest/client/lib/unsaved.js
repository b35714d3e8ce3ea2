// What the browser has refused to store. The tab's session storage carries it across a reload,
// which in Safari can be the only cure for a lost database.

export const UNSAVED_CHANGED = "unsavedchange";

/** @typedef {"keys" | "games" | "lists" | "tries" | "notes"} Source */
/** @typedef {{ entries: [string, any][], hasFailed: boolean, isCarried: boolean }} Backlog */

/** @type {Map<Source, Backlog>} */
const backlogs = new Map();

/** @param {Source} source */
const keyOf = (source) => `playchest.unsaved.${source}`;

/**
 * What is still to be stored, also from before a reload.
 * @param {Source} source
 * @returns {[string, any][]}
 */
export function unsavedIn(source) {
  try {
    return (
      backlogs.get(source)?.entries ?? [
        ...JSON.parse(sessionStorage.getItem(keyOf(source)) ?? "[]"),
      ]
    );
  } catch {
    return [];
  }
}

/**
 * @param {Source} source
 * @param {[string, unknown][]} entries
 * @param {boolean} hasFailed Otherwise they are on their way.
 */
export function noteUnsaved(source, entries, hasFailed) {
  let isCarried = true;
  try {
    sessionStorage.removeItem(keyOf(source));
    if (entries.length) sessionStorage.setItem(keyOf(source), JSON.stringify(entries));
  } catch {
    isCarried = entries.length === 0;
  }
  const hadFailed = backlogs.get(source)?.hasFailed ?? false;
  backlogs.set(source, { entries, hasFailed, isCarried });
  if (hasFailed !== hadFailed) dispatchEvent(new Event(UNSAVED_CHANGED));
}

export const failingSources = () =>
  [...backlogs].filter(([, { hasFailed }]) => hasFailed).map(([source]) => source);

export const survivesReload = () => [...backlogs.values()].every(({ isCarried }) => isCarried);
