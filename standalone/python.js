// The page's end of the worker in which Python runs. It starts with the first errand.

import { endWaiting, showProgress, showWaiting } from "./loading.js";
import { showWhetherSaved } from "./unsaved.js";
import { keepForOffline } from "./updates.js";

/** @import { Answer, Errand } from "../app/wire.js" */

/**
 * @typedef {{ type: "progress", share: number } | { type: "ready" }
 *   | { type: "answer", answer: Answer, isSaved: boolean }
 *   | { type: "failed", detail: string, isTooOld?: boolean }} Report
 */

/** @type {Worker | null} */
let worker = null;
let isReady = false;
/** @type {{ resolve: (answer: Answer) => void, reject: (error: Error) => void }[]} In order. */
const waiting = [];

/**
 * @param {Errand} errand
 * @returns {Promise<Answer>}
 */
export function askPython(errand) {
  return new Promise((resolve, reject) => {
    worker ??= start();
    if (!isReady) showWaiting();
    waiting.push({ resolve, reject });
    worker.postMessage(errand);
  });
}

function start() {
  const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => hear(data);
  started.onerror = ({ message }) => hear({ type: "failed", detail: message ?? "no worker" });
  showProgress(0);
  return started;
}

/** @param {Report} report */
function hear(report) {
  if (report.type === "progress") {
    showProgress(report.share);
  } else if (report.type === "ready") {
    isReady = true;
    endWaiting();
    keepForOffline(); // only now, so that nothing is downloaded twice
  } else if (report.type === "answer") {
    showWhetherSaved(report.isSaved);
    waiting.shift()?.resolve(report.answer);
  } else {
    giveUp(report);
  }
}

/**
 * The next errand starts another worker.
 * @param {{ detail: string, isTooOld?: boolean }} failure
 */
function giveUp({ detail, isTooOld }) {
  worker?.terminate();
  worker = null;
  isReady = false;
  endWaiting();
  for (const { resolve, reject } of waiting.splice(0)) {
    if (isTooOld) resolve({ status: 501, content: { code: "old_browser", detail } });
    else reject(new Error(detail));
  }
}
