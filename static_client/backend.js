// The static build's stand-in for app/backend.js: requests go to Python in a worker, not to a server.

import { t } from "../app/language.js";
import { askToPersist } from "../lib/persistence.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { readBuild } from "./build-info.js";
import { onChange } from "./table-changes.js";
import { watchForUpdates } from "./updates.js";
import { askPython, showIfLoading, startPythonIfKept } from "./worker-client.js";

/** @import { Answer, ApiRequest, Subscription, StaticBuild } from "../app/backend.js" */

const HEARTBEAT_MS = 10_000;
const OWN_ERRORS = ["offline", "no_table", "old_browser", "needs_server"];
const NO_NETWORK = { urls: [], public: false, open: false, owner: false };

/** @type {StaticBuild} */
export const staticBuild = {
  words: "standalone",
  start() {
    loadStyleSheet(new URL("style.css", import.meta.url));
    watchForUpdates();
    startPythonIfKept();
  },
  sections: async (task) => (await import("./settings-sections.js")).sections(task),
  async wholeRecord(table) {
    const { status, content } = await askPython({ operation: "whole_record", table });
    if (status !== 200) throw new Error(content.detail);
    return content;
  },
  showWaiting: showIfLoading,
  errorText: (code) => (OWN_ERRORS.includes(code) ? t(`standalone.trouble.${code}`) : undefined),
};

/** @type {Record<string, (body: any) => Promise<object>>} What need not wait for Python. */
const READY_ANSWERS = {
  games: async () => (await readBuild()).catalogue,
  network: async () => NO_NETWORK,
  qr: qrRows,
};

/**
 * @param {ApiRequest} request
 * @returns {Promise<Answer>}
 */
export async function send({ signal: _, ...request }) {
  if (!canRunPython()) return { status: 501, content: { code: "old_browser" } };
  const ready = READY_ANSWERS[request.operation];
  if (ready) return { status: 200, content: await ready(request.body) };
  // Not before there is a game to keep, since some browsers put the question to the user.
  if (["open_table", "open_record"].includes(request.operation)) askToPersist();
  return askPython(request);
}

/**
 * Asks for news whenever a bot falls due, or any tab has changed the table.
 * @param {Subscription} subscription
 */
export function listen({ table, since, onMessage, onBreak }) {
  const open = new AbortController();
  const beat = setInterval(() => onMessage({ type: "beat" }), HEARTBEAT_MS);
  let botTimer = 0;
  let isAsking = false;
  let mayBeBehind = false;

  async function askForNews() {
    mayBeBehind = isAsking;
    if (isAsking) return;
    isAsking = true;
    clearTimeout(botTimer);
    const request = { operation: "live", table, parameters: { since } };
    const answer = await askPython(request).catch(() => null);
    isAsking = false;
    if (open.signal.aborted) return;
    if (answer?.status !== 200) return onBreak();
    const { version, held, bot_due_in: dueIn } = answer.content;
    since = version;
    if (mayBeBehind) askForNews();
    else if (dueIn !== null) botTimer = setTimeout(askForNews, dueIn * 1000);
    onMessage({ type: "presence", seats: held, onlookers: 0 });
    onMessage({ type: "snapshot", ...answer.content });
  }

  onChange(table, askForNews, open.signal);
  askForNews();
  return {
    point() {}, // there is no other device to see it
    close() {
      open.abort();
      clearTimeout(botTimer);
      clearInterval(beat);
    },
  };
}

/** What can be told before anything is downloaded. `Tag` is WebAssembly's exceptions. */
const canRunPython = () =>
  "WebAssembly" in self && "Tag" in WebAssembly && "DecompressionStream" in self;

/** @param {{ text: string }} body */
async function qrRows({ text }) {
  const { encode } = await import("./vendor/uqr.js");
  return { rows: encode(text, { border: 0 }).data.map((row) => row.map(Number).join("")) };
}
