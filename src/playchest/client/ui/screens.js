// Showing the screen that the address names.

import { staticBuild } from "../app/backend.js";
import { DELAY_CHANGED } from "../app/delay.js";
import { featureRoute, startingFeatures } from "../app/features.js";
import { listGamesOnOffer } from "../app/games.js";
import { arriveAt, carryGateOver } from "../app/gate.js";
import { receiveLink } from "../app/incoming-link.js";
import { language, useLanguage } from "../app/language.js";
import { loaded } from "../app/lazy-load.js";
import { currentPlace, markAsLeaving, noteOrigin } from "../app/router.js";
import { settings } from "../app/settings.js";
import { hush } from "../app/speaker.js";
import { needsMigration } from "../app/stored.js";
import { dismissDialogs, prepareDialogs } from "../lib/dialog.js";
import { failingSources, UNSAVED_CHANGED } from "../lib/unsaved.js";
import { errorScreen, recoverFrom, showDelay } from "./error-screen.js";

/** @import { Route } from "../app/features.js" */
/** @import { Screen } from "../app/router.js" */

/**
 * From now on.
 * @param {Parameters<typeof listGamesOnOffer>[0]} games
 * @param {Record<string, Route>} routes Besides those of the features.
 */
export function showScreens(games, routes) {
  let visit = new AbortController();
  /** @type {{ hash: string, name?: string }} */
  let shown = { hash: "" };

  /** @param {AbortSignal} signal */
  async function makeScreen(signal) {
    const features = await prepare(games);
    const notice = await receiveLink();
    await loaded(Promise.all(features.map((feature) => feature.beforeScreen?.())));
    const { name, argument } = currentPlace();
    const own = new Map(Object.entries(routes)).get(name);
    const route = own ?? (await featureRoute(name)) ?? (await featureRoute(""));
    if (signal.aborted || !route) return null;
    noteOrigin(shown.name);
    const make = arriveAt(route)
      ? await route.load()
      : (await loaded(import("./gate.js"))).gateScreen;
    const screen = await make(argument, signal);
    if (notice) screen.element.append(notice);
    return screen;
  }

  async function show() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    markAsLeaving();
    carryGateOver();
    dismissDialogs();
    hush();
    const screen = await makeScreen(signal).catch((error) => ({
      ...errorScreen(error),
      shown: () => recoverFrom(error, signal),
    }));
    if (signal.aborted || !screen) return;
    const scrolled = location.hash === shown.hash ? scrollY : 0;
    shown = { hash: location.hash, name: currentPlace().name };
    putInPage(screen, scrolled);
  }

  addEventListener(UNSAVED_CHANGED, showWhetherSaved);
  addEventListener(DELAY_CHANGED, showDelay);
  addEventListener("hashchange", show);
  show();
}

/**
 * Fetch what every screen needs.
 * @param {Parameters<typeof listGamesOnOffer>[0]} games
 */
async function prepare(games) {
  const migrated = needsMigration() && import("../app/migration/index.js").then((m) => m.migrate());
  const catalogues = [...Object.keys(games), ...(staticBuild ? [staticBuild.words] : [])];
  const words = useLanguage(settings().language, catalogues).then(loadFont);
  const needed = /** @type {const} */ ([
    startingFeatures(),
    listGamesOnOffer(games),
    words,
    prepareDialogs(),
    migrated,
  ]);
  await Promise.allSettled(needed); // an error needs its words too
  return (await loaded(Promise.all(needed)))[0];
}

/** Texts are measured to fit, so it comes before the first of them. Any other font will do too. */
const loadFont = () =>
  document.fonts.load("bold 1em Reader", language() === "en" ? "a" : "aé").catch(() => {});

/**
 * @param {Screen} screen
 * @param {number} scrolled
 */
function putInPage({ element, title, shown }, scrolled) {
  document.title = title === "playchest" ? title : `${title} · playchest`;
  document.documentElement.classList.toggle("fitted", !element.matches(".paper"));
  document.querySelector("main")?.replaceWith(element);
  scrollTo(0, scrolled);
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  if (failingSources().length) showWhetherSaved();
  shown?.();
}

function showWhetherSaved() {
  import("./unsaved-notice.js").then((notice) => notice.showWhetherSaved(), console.warn);
}
