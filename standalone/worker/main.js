// The worker: it starts Python, and then carries out the page's errands in the order they came.

import { startPython, TooOld } from "./runtime.js";
import { isSaved, withRows } from "./storage.js";

/** @typedef {{ method: string, path: string, table?: string, file?: Blob }} Errand */

/** @param {object} message A `Report`, as python.js has them. */
const report = (message) => postMessage(message);

/** @param {unknown} error */
const fail = (error) =>
  report({ type: "failed", detail: String(error), isTooOld: error instanceof TooOld });

const python = startPython((share) => report({ type: "progress", share }));
let queue = python.then(() => report({ type: "ready" })).catch(fail);

self.onmessage = ({ data }) => {
  queue = queue.then(() => serve(data)).catch(fail);
};

/** @param {Errand} request */
async function serve({ file, ...request }) {
  const bytes = new Uint8Array((await file?.arrayBuffer().catch(() => null)) ?? []);
  const errand = (await python).Errand(JSON.stringify(request), bytes);
  try {
    const changed = await withRows({ id: request.table, newest: errand.newest_needed }, (rows) =>
      JSON.parse(errand.carry_out(JSON.stringify(rows))),
    );
    report({ type: "answer", answer: JSON.parse(errand.answer()), isSaved: isSaved() });
    for (const id of changed) announce(id);
  } finally {
    errand.destroy();
  }
}

/** @param {string} id */
function announce(id) {
  const channel = new BroadcastChannel(`playchest table ${id}`);
  channel.postMessage("changed");
  channel.close();
}
