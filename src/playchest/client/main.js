import { hush, wakeAudio } from "./app/audio.js";
import { staticBuild } from "./app/backend.js";
import { games, loadGames } from "./app/games.js";
import { arriveAt, closeGateOnReturn } from "./app/gate.js";
import { receiveLink } from "./app/incoming-link.js";
import { useLanguage, useWordsOf } from "./app/language.js";
import { loaded } from "./app/lazy-load.js";
import { currentPlace, noteOrigin } from "./app/router.js";
import { settings } from "./app/settings.js";
import { allVoices } from "./app/voices.js";
import { dismissDialogs } from "./lib/dialog.js";
import { guardPresses } from "./lib/presses.js";
import { openStorage, recall } from "./lib/storage.js";
import { failingSources, UNSAVED_CHANGED, unsavedIn } from "./lib/unsaved.js";
import { errorScreen, recoverFrom } from "./screens/error-screen.js";
import { homeScreen } from "./screens/home.js";
import { seatingScreen } from "./screens/seating.js";
import { tableScreen } from "./table/screen.js";

/** @import { ScreenMaker } from "./app/router.js" */

/**
 * Such a screen and its words are fetched when they are wanted, which keeps the first load small.
 * @param {() => Promise<ScreenMaker>} load
 * @returns {ScreenMaker}
 */
const forGrownUps = (load) => async (argument, signal) => {
  const [make] = await loaded(Promise.all([load(), useWordsOf("grown-ups")]));
  return make(argument, signal);
};

/** @type {Map<string, ScreenMaker>} */
const SCREENS = new Map([
  [
    "new",
    (name, signal) => (games.has(name) ? seatingScreen(name, signal) : homeScreen(name, signal)),
  ],
  ["table", tableScreen],
  ["replay", forGrownUps(async () => (await import("./screens/replay.js")).replayScreen)],
  ["devices", forGrownUps(async () => (await import("./screens/devices.js")).devicesScreen)],
  ["review", forGrownUps(async () => (await import("./screens/review.js")).reviewScreen)],
  ["shelf", forGrownUps(async () => (await import("./screens/shelf.js")).shelfScreen)],
  ["grown-ups", forGrownUps(async () => (await import("./screens/grown-ups.js")).grownUpsScreen)],
]);
for (const name of ["companion", "copy", "follow", "stand-in", "print", "my-box"])
  SCREENS.set(
    name,
    forGrownUps(async () => (await import("./companion/screens.js")).screenNamed(name)),
  );
for (const name of ["practice", "list", "results"])
  SCREENS.set(
    name,
    forGrownUps(async () => (await import("./practice/screens.js")).screenNamed(name)),
  );
if (staticBuild) SCREENS.delete("devices");

/** @type {ScreenMaker} */
const gateScreen = async (argument, signal) =>
  (await loaded(import("./screens/gate.js"))).gateScreen(argument, signal);

function showWhetherSaved() {
  import("./screens/unsaved-notice.js").then((notice) => notice.showWhetherSaved(), console.warn);
}

let visit = new AbortController();
let shownPlace = "";
/** @type {string | undefined} */
let shownName;

async function show() {
  visit.abort();
  visit = new AbortController();
  const signal = visit.signal;
  document.querySelector("main")?.setAttribute("data-leaving", "");
  dismissDialogs();
  hush();
  let screen;
  try {
    const needed = [useLanguage(settings().language), loadGames()];
    await Promise.allSettled(needed); // an error needs its words too
    await loaded(Promise.all(needed));
    const notice = await receiveLink();
    if (settings().switches)
      await loaded(import("./switches/scanner.js").then(({ startScanning }) => startScanning()));
    if (signal.aborted) return;
    noteOrigin(shownName);
    const { name, argument } = currentPlace();
    const make = arriveAt(name) ? (SCREENS.get(name) ?? homeScreen) : gateScreen;
    screen = await make(argument, signal);
    if (notice) screen.element.append(notice);
  } catch (error) {
    screen = { ...errorScreen(error), shown: () => recoverFrom(error, signal) };
  }
  if (signal.aborted) return;
  document.title = screen.title === "playchest" ? screen.title : `${screen.title} · playchest`;
  const scrolled = location.hash === shownPlace ? scrollY : 0;
  shownPlace = location.hash;
  shownName = currentPlace().name;
  document.querySelector("main")?.replaceWith(screen.element);
  scrollTo(0, scrolled);
  screen.element.tabIndex = -1;
  screen.element.focus({ preventScroll: true });
  if (failingSources().length) showWhetherSaved();
  screen.shown?.();
  if (!staticBuild && recall("practice"))
    import("./practice/name-erasure.js").then((own) => own.eraseChildrensNames()).catch(() => {});
}

for (const gesture of ["click", "touchend", "keyup"]) addEventListener(gesture, wakeAudio, true);
addEventListener("contextmenu", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!target.closest("input, textarea, .paper")) event.preventDefault();
});
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => document.documentElement.classList.toggle("keyboard", type === "keydown"),
    true,
  );
}
guardPresses();
closeGateOnReturn();
if (!document.querySelector("[data-too-old]")) {
  addEventListener(UNSAVED_CHANGED, showWhetherSaved);
  openStorage();
  allVoices();
  staticBuild?.start();
  if (unsavedIn("lists").length || unsavedIn("tries").length)
    import("./practice/store.js").then(({ storeUnsaved }) => storeUnsaved()).catch(() => {});
  addEventListener("hashchange", show);
  show();
}
