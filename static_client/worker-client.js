// The page's end of the worker in which Python runs.

import { noteUnsaved, unsavedIn } from "../lib/unsaved.js";
import { endWaiting, showProgress, showWaiting } from "./loading.js";
import { announceChange } from "./table-changes.js";
import { keepForOffline } from "./updates.js";

/** @import { Answer, ApiRequest } from "../app/backend.js" */

/**
 * @typedef {{ type: "progress", share: number } | { type: "ready" }
 *   | { type: "answer", number: number, answer: Answer, changed: string[] }
 *   | { type: "unsaved", unsaved: [string, unknown][], hasFailed: boolean }
 *   | { type: "failed", detail: string, isTooOld?: boolean }} Report
 */

/** @type {Worker | null} */
let worker = null;
let isReady = false;
let sent = 0;
/** @type {Map<number, { resolve: (answer: Answer) => void, reject: (error: Error) => void }>} */
const waiting = new Map();

/** On a first visit the download waits for the first request, so as not to slow the home screen. */
export function startPythonIfKept() {
  if (navigator.serviceWorker?.controller) worker = start();
}

/**
 * @param {Omit<ApiRequest, "operation"> & { operation: string }} request
 * @returns {Promise<Answer>}
 */
export function askPython(request) {
  return new Promise((resolve, reject) => {
    worker ??= start();
    showIfLoading();
    waiting.set(++sent, { resolve, reject });
    worker.postMessage({ number: sent, ...request });
  });
}

export function showIfLoading() {
  if (worker && !isReady) showWaiting();
}

function start() {
  const started = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  started.onmessage = ({ data }) => onReport(data);
  started.onerror = ({ message }) => onReport({ type: "failed", detail: message ?? "no worker" });
  started.postMessage(unsavedIn("games"));
  showProgress(0);
  return started;
}

/** @param {Report} report */
function onReport(report) {
  if (report.type === "progress") {
    showProgress(report.share);
  } else if (report.type === "ready") {
    isReady = true;
    endWaiting();
    keepForOffline(); // only now, so that nothing is downloaded twice
  } else if (report.type === "unsaved") {
    noteUnsaved("games", report.unsaved, report.hasFailed);
  } else if (report.type === "answer") {
    waiting.get(report.number)?.resolve(report.answer);
    waiting.delete(report.number);
    report.changed.forEach(announceChange);
  } else {
    giveUp(report);
  }
}

/**
 * The next request starts another worker.
 * @param {{ detail: string, isTooOld?: boolean }} failure
 */
function giveUp({ detail, isTooOld }) {
  worker?.terminate();
  worker = null;
  isReady = false;
  endWaiting();
  for (const { resolve, reject } of waiting.values()) {
    if (isTooOld) resolve({ status: 501, content: { code: "old_browser", detail } });
    else reject(new Error(detail));
  }
  waiting.clear();
}
