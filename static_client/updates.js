// Keeping the site for offline use, and letting a newer one take over between games.

import { currentPlace } from "../app/router.js";
import { pause } from "../lib/motion.js";
import { survivesReload } from "../lib/unsaved.js";

const SCRIPT = new URL("../service-worker.js", import.meta.url);
/** Each busy tab holds a Web Lock whose name begins so. An update takes over when none does. */
const BUSY = `playchest busy ${SCRIPT}`;
const OWN_LOCK = `${BUSY} ${Math.random()}`;
const [LOADING_CHECK_MS, MAX_LOADING_CHECKS] = [1000, 30];

/** Browsers give plain http:// neither service workers nor locks. */
const serviceWorkers = () => ("locks" in navigator ? navigator.serviceWorker : undefined);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(() => void) | null} */
let releaseLock = null;
let isOutdated = false;

/** A reload would break off a game or a question, or lose what could not be stored. */
const mayReload = () =>
  currentPlace().name !== "table" && !document.querySelector("dialog") && survivesReload();
const isBusy = () => Boolean(currentPlace().name) || !mayReload();

export function watchForUpdates() {
  const workers = serviceWorkers();
  if (!workers) return;
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    isOutdated ||= controller !== null;
    controller = workers.controller;
    reconsider();
  });
  addEventListener("hashchange", lookAgain);
  document.addEventListener("visibilitychange", lookAgain);
  reconsider();
  // Without waiting for Python, so that an update can mend a release that does not start.
  if (controller) keepForOffline();
}

/** Fetches whatever is missing, and resolves with whether the site now works with no network. */
export async function keepForOffline() {
  const workers = serviceWorkers();
  // Offline, registering may fail although all is kept already.
  registration = await workers
    ?.register(SCRIPT)
    .catch(() => workers.getRegistration(SCRIPT))
    .catch(() => undefined);
  if (!registration) return false;
  registration.onupdatefound = () => installed().then(reconsider);
  await installed();
  reconsider();
  return hasAllFiles(registration.waiting ?? registration.active);
}

/**
 * @param {ServiceWorker | null} worker
 * @returns {Promise<boolean>}
 */
function hasAllFiles(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    if (worker) worker.postMessage("keep all", [port2]);
    else resolve(false);
  });
}

function installed() {
  const worker = registration?.installing;
  return new Promise((resolve) => {
    if (worker) worker.addEventListener("statechange", resolve, { once: true });
    else resolve(null);
  });
}

/** An app on a home screen may go for weeks without a reload, at which browsers look. */
function lookAgain() {
  if (registration && !isBusy() && !document.hidden && navigator.onLine) {
    if (registration.active) registration.update().catch(() => {});
    else keepForOffline(); // the first try broke off
  }
  reconsider();
}

async function reconsider() {
  if (isOutdated && mayReload()) return location.reload();
  if (isBusy()) {
    releaseLock ??= holdLock();
    return;
  }
  releaseLock?.();
  releaseLock = null;
  // Asked before the wait too, since a tab that reloads holds no lock for a moment.
  if (!registration?.waiting || (await isAnotherTabBusy())) return;
  await screenHasLoaded();
  if (!(await isAnotherTabBusy()) && !isBusy()) registration.waiting?.postMessage("take over");
}

/** In Chromium, a request that wakes the old worker just as it hands over puts the update off. */
async function screenHasLoaded() {
  // A release that does not start must still be replaced.
  for (let tries = 0; tries < MAX_LOADING_CHECKS; tries++) {
    await pause(LOADING_CHECK_MS);
    if (!document.querySelector("[data-leaving]")) break;
  }
  await pause(LOADING_CHECK_MS); // for its pictures
}

/** This tab's own lock does not count, since a browser may take a moment to let go of it. */
async function isAnotherTabBusy() {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(BUSY) && name !== OWN_LOCK);
}

function holdLock() {
  let release = () => {};
  const until = new Promise((resolve) => {
    release = () => resolve(null);
  });
  navigator.locks.request(OWN_LOCK, () => until).catch(() => {});
  return release;
}
