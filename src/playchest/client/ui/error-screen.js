// The "Oops!" screen, and the notice for a fault that will pass.

import { isDelayed } from "../app/delay.js";
import { errorText } from "../app/error-text.js";
import { hasWords, t } from "../app/language.js";
import { NotLoaded } from "../app/lazy-load.js";
import { refresh } from "../app/router.js";
import { ApiError, listGames } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { assign, button, fill, h } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { homeButton } from "./corner-buttons.js";

const PROBE_MS = 1500;
/** When the server answers, but whatever failed may not be mended yet. */
const RETRY_MS = 10_000;

/**
 * Gives the function that shows a passing fault on a screen, or with null takes it away.
 * @param {HTMLElement} screen
 */
export function errorNotice(screen) {
  const notice = h("p", { class: "notice", role: "alert" });
  return (/** @type {ApiError | null} */ problem) => {
    if (!problem) notice.remove();
    else if (!notice.isConnected || notice.textContent !== errorText(problem))
      screen.append(fill(notice, icon("unplugged"), errorText(problem)));
  };
}

/** Unless a fault's own notice says more. */
export function showDelay() {
  document.querySelector(".delay")?.remove();
  if (!isDelayed() || !hasWords("trouble.delay") || document.querySelector(".notice")) return;
  const notice = h(
    "p",
    { class: "notice delay", role: "status" },
    icon("wait"),
    t("trouble.delay"),
  );
  document.body.append(notice);
}

/**
 * @param {unknown} error
 * @returns {import("../app/router.js").Screen}
 */
export function errorScreen(error) {
  const retry = button("round", t("trouble.retry"), () => tryAgain(error), icon("again"));
  const element = h(
    "main",
    { class: "waiting", "data-scan-screen": true },
    icon(error instanceof ApiError && error.status === 0 ? "unplugged" : "hmm"),
    h("h1", {}, t("trouble.title")),
    h("p", { role: "alert" }, errorText(error)),
    h(
      "div",
      { class: "answers" },
      assign(homeButton(), { "data-scan": 2 }),
      assign(retry, { "data-scan": 1 }),
    ),
  );
  return { element, title: t("trouble.title") };
}

/**
 * After a passing fault, try again as soon as the server is back.
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
export async function recoverFrom(error, signal) {
  if (!(error instanceof ApiError && error.isTransient)) return;
  const isUp = () => listGames().then(Boolean, () => false);
  if (await isUp()) await pause(RETRY_MS);
  while (!signal.aborted && !(await isUp())) await pause(PROBE_MS);
  if (!signal.aborted) tryAgain(error);
}

/** @param {unknown} error */
const tryAgain = (error) => (error instanceof NotLoaded ? location.reload() : refresh());
