// The features, and the hooks by which the folders below them call on them.

import { loadStyleSheet } from "../lib/style-sheet.js";
import { loadAllGames } from "./games.js";
import { useWordsOf } from "./language.js";
import { loaded } from "./lazy-load.js";

/** @import { ScreenMaker } from "./router.js" */

/**
 * @typedef {object} Route
 * @property {() => Promise<ScreenMaker>} load
 * @property {"behind" | "beside"} [gate] A screen beside the grown-ups' gate is open to all, and
 *   leaves the gate as it is. Any other is a child's, and closes it.
 *
 * @typedef {Pick<import("./types.js").Snapshot, "id" | "held" | "over"> & { seats: import("./types.js").Seat[] }} Seating
 *
 * @typedef {object} TableAddition
 * @property {() => HTMLElement[]} tools For the bar above the board.
 * @property {(frame: any, seat: number, turn: number, goOn: () => void) => void} beforeTurn
 *
 * @typedef {object} Task Its words are `task.NAME`.
 * @property {string} name
 * @property {keyof typeof import("../art/icons.js").ICONS} icon
 * @property {number} rank Its place in the menu.
 * @property {boolean} [hasRoute] Of the same name. Otherwise its page is made of `sections`.
 * @property {() => string} [status]
 *
 * @typedef {object} BackupPart
 * @property {() => Promise<Record<string, unknown[]>>} save
 * @property {(file: Record<string, unknown>) => Promise<void>} check It refuses before any change.
 * @property {(file: Record<string, unknown>) => Promise<Record<string, number>>} restore Adds what is
 *   missing, and gives how many of each kind.
 *
 * What `features/NAME/index.js` exports. All else of a feature is fetched when it is wanted.
 * @typedef {object} Feature
 * @property {Record<string, Route>} [routes] By the name in the address.
 * @property {string[]} [styles] For its screens, in its folder.
 * @property {boolean} [isForChildren] Its screens do without what `loadPaper` fetches.
 * @property {Task[]} [tasks] For the grown-ups' menu.
 * @property {Record<string, (signal: AbortSignal) => Promise<HTMLElement[]>>} [sections] By task.
 * @property {(child: string) => Promise<HTMLElement>} [childSection] For a child's own page.
 * @property {() => Promise<BackupPart>} [backup]
 * @property {Record<string, (value: string) => Promise<HTMLElement | void>>} [links] By the name
 *   before the "=". It may give a notice.
 * @property {() => Promise<void> | void} [beforeScreen]
 * @property {(table: Seating, signal: AbortSignal) => Promise<TableAddition> | undefined} [atTable]
 *
 * @typedef {{ load: () => Promise<{ feature: Feature }>, atStart?: boolean }} Listed Those that
 *   are not loaded at the start add nothing to a child's screens but a button that leads to them.
 */

/** @type {Record<string, Listed>} */
let listed = {};

/** @param {typeof listed} features */
export function listFeatures(features) {
  listed = features;
}

/** @param {string} name */
export const hasFeature = (name) => name in listed;

/** @param {(entry: Listed) => boolean | undefined} isWanted */
function load(isWanted) {
  const wanted = Object.entries(listed).filter(([, entry]) => isWanted(entry));
  return loaded(
    Promise.all(wanted.map(async ([name, entry]) => ({ name, ...(await entry.load()).feature }))),
  );
}

export const startingFeatures = () => load((entry) => entry.atStart);

export const allFeatures = () => load(() => true);

/** What all the grown-ups' pages share. */
export const loadPaper = () =>
  Promise.all([
    loadStyleSheet(new URL("../ui/paper.css", import.meta.url)),
    useWordsOf("pages"),
    loadAllGames(),
    // A font that came later would move the page's buttons under a finger.
    ...["1em Reader", "bold 1em Reader"].map((font) =>
      document.fonts.load(font, "aé").catch(() => {}),
    ),
  ]);

/**
 * Its screen comes with the feature's words and styles.
 * @param {string} screen
 * @returns {Promise<Route | undefined>}
 */
export async function featureRoute(screen) {
  /** @param {Feature} feature */
  const hasIt = ({ routes = {} }) => Object.keys(routes).includes(screen);
  const found = (await startingFeatures()).find(hasIt) ?? (await allFeatures()).find(hasIt);
  if (!found?.routes) return undefined;
  const { name, routes, styles = [], isForChildren } = found;
  const folder = new URL(`../features/${name}/`, import.meta.url);
  const assets = () => [
    isForChildren || loadPaper(),
    useWordsOf(name),
    ...styles.map((file) => loadStyleSheet(new URL(file, folder))),
  ];
  const { gate, load: loadScreen } = routes[screen];
  return { gate, load: async () => (await loaded(Promise.all([loadScreen(), ...assets()])))[0] };
}
