// The static build's stand-in for app/wire.js: errands go to Python in a worker, not to a server.

import { t } from "../app/language.js";
import { h } from "../lib/dom.js";
import { readBuild } from "./build.js";
import { onChange } from "./changes.js";
import { askPython, showIfLoading } from "./python.js";
import { watchForUpdates } from "./updates.js";

/** @import { Answer, Errand, Listening, Standalone } from "../app/wire.js" */

const BEAT_MS = 10_000;
const OWN_TROUBLES = ["offline", "no_table", "old_browser", "needs_server"];
const NO_NETWORK = { urls: [], public: false, open: false, owner: false };

const href = new URL("style.css", import.meta.url).href;
document.head.append(h("link", { rel: "stylesheet", href }));
watchForUpdates();

/** @type {Standalone} */
export const standalone = {
  sections: async () => (await import("./sections.js")).sections(),
  showWaiting: showIfLoading,
  troubleText: (code) =>
    OWN_TROUBLES.includes(code) ? t(`standalone.trouble.${code}`) : undefined,
};

/** @type {Record<string, (body: any) => Promise<object>>} What need not wait for Python. */
const READY_ANSWERS = {
  games: async () => (await readBuild()).catalogue,
  network: async () => NO_NETWORK,
  qr: qrRows,
};

/**
 * @param {Errand} errand
 * @returns {Promise<Answer>}
 */
export async function send(errand) {
  const ready = READY_ANSWERS[errand.operation];
  if (ready) return { status: 200, content: await ready(errand.body) };
  // Not before there is a game to keep, since some browsers put the question to the user.
  if (["open_table", "open_record"].includes(errand.operation))
    navigator.storage?.persist?.().catch(() => {});
  return askPython(errand);
}

/**
 * Asks for news whenever a bot falls due, or any tab has changed the table.
 * @param {Listening} listening
 */
export function listen({ table, since, hear, broken }) {
  const open = new AbortController();
  const beat = setInterval(() => hear({ type: "beat" }), BEAT_MS);
  let botTimer = 0;
  let isAsking = false;
  let mayBeBehind = false;

  async function askForNews() {
    mayBeBehind = isAsking;
    if (isAsking) return;
    isAsking = true;
    clearTimeout(botTimer);
    const errand = { operation: "live", table, parameters: { since } };
    const answer = await askPython(errand).catch(() => null);
    isAsking = false;
    if (open.signal.aborted) return;
    if (answer?.status !== 200) return broken();
    const { version, held, bot_due_in: dueIn } = answer.content;
    since = version;
    if (mayBeBehind) askForNews();
    else if (dueIn !== null) botTimer = setTimeout(askForNews, dueIn * 1000);
    hear({ type: "presence", seats: held, onlookers: 0 });
    hear({ type: "snapshot", ...answer.content });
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

/** @param {{ text: string }} body */
async function qrRows({ text }) {
  const { encode } = await import("./vendor/uqr.js");
  return { rows: encode(text, { border: 0 }).data.map((row) => row.map(Number).join("")) };
}
