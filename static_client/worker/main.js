// The worker: it starts Python, and then carries out the page's requests in the order they came.

import { startPython, TooOld } from "./runtime.js";
import { newest, openTables } from "./storage.js";

/** @typedef {{ number: number, operation: string, table?: string, body?: any, file?: Blob }} Request */

/** A timer takes 4 ms at least, which is longer than most steps of a review. */
const THINKING_SLICE_MS = 50;

/** @param {object} message A `Report`, as worker-client.js has them. */
const report = (message) => postMessage(message);

/** @param {unknown} error */
const fail = (error) =>
  report({ type: "failed", detail: String(error), isTooOld: error instanceof TooOld });

const python = startPython((share) => report({ type: "progress", share }));
let queue = python.then(() => report({ type: "ready" })).catch(fail);

/** @param {() => unknown} task */
function enqueue(task) {
  queue = queue.then(task).then(() => {}, fail);
}

/** @type {ReturnType<typeof openTables>} */
let tables;
let unsavedCount = 0;

// The first message has what was left unsaved before a reload.
self.onmessage = ({ data: unsavedBefore }) => {
  unsavedCount = unsavedBefore.length;
  tables = openTables(unsavedBefore, (unsaved, hasFailed) => {
    unsavedCount = unsaved.length;
    report({ type: "unsaved", unsaved, hasFailed });
  });
  self.onmessage = ({ data }) => enqueue(() => serve(data));
};

/** @param {Request} request */
async function serve({ number, file, ...request }) {
  const bytes = new Uint8Array((await file?.arrayBuffer().catch(() => null)) ?? []);
  const dispatch = (await python).backend.Dispatch(JSON.stringify(request), bytes);
  // Each unsaved row may stand in for a stored one, or delete it.
  const count = dispatch.newest_needed && dispatch.newest_needed + unsavedCount;
  const query = request.table || newest(count, request.body?.over ?? undefined);
  const { changed } = await tables.update(query, (rows) =>
    JSON.parse(dispatch.run(JSON.stringify(rows))),
  );

  /** @param {object} answer */
  const reply = (answer) => {
    dispatch.destroy();
    report({ type: "answer", number, answer, changed });
  };
  // A review takes seconds, so it is thought out bit by bit, and other requests go in between.
  const finish = () => {
    const until = performance.now() + THINKING_SLICE_MS;
    let answer = dispatch.answer();
    while (!answer && performance.now() < until) answer = dispatch.answer();
    if (answer) reply(JSON.parse(answer));
    else setTimeout(enqueue, 0, finish);
  };
  if (!dispatch.needs_weights) return finish();
  (await python).loadWeights().then(
    () => enqueue(finish),
    (error) => reply({ status: 503, content: { code: "offline", detail: String(error) } }),
  );
}
