import assert from "node:assert/strict";
import { test } from "node:test";
import { FOLLOWED, PLAYED } from "../../src/playchest/client/table/modes.js";
import { Session } from "../../src/playchest/client/table/session.js";
import { settled, useFakeServer } from "./fake-server.js";
import { useFakeStorage } from "./fake-storage.js";

/**
 * The table at a version, with the steps after an earlier one.
 * @param {number} version
 * @returns {any}
 */
const snapshot = (version, since = version - 1, verb = "move") => ({
  type: "snapshot",
  version,
  changed_at: version,
  moves: ["roll", "feed"],
  steps: Array.from({ length: version - since }, (_, at) => ({ version: since + at + 1, verb })),
});

/** A session at version 1. @param {import("node:test").TestContext} context */
async function atTable(context, mode = PLAYED) {
  context.mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  useFakeStorage();
  /** @type {import("./fake-server.js").Asked[]} */
  const asked = [];
  const { tell } = useFakeServer((request) => asked.push(request));
  /** @type {string[]} Each snapshot's version, and those of its steps. */
  const shown = [];
  const table = { asked, shown, tell, overtaken: 0, refused: 0, animation: Promise.resolve() };
  const listener = {
    show(/** @type {any} */ { version, steps }) {
      shown.push(`${version}:${steps.map((/** @type {any} */ step) => step.version)}`);
      return table.animation;
    },
    overtaken: () => table.overtaken++,
    refused: () => table.refused++,
    presence() {},
    transientError() {},
    fatalError: assert.ifError,
  };
  const session = new Session("t", mode, snapshot(1, 1), listener, new AbortController().signal);
  await settled();
  shown.length = 0;
  return Object.assign(table, { session });
}

for (const first of ["answer", "live"])
  test(`a move that comes twice is shown once, with the ${first} first`, async (context) => {
    const { session, asked, shown, tell } = await atTable(context);
    session.play("roll");
    const arrivals = [() => asked[0].answer(snapshot(2)), () => tell(snapshot(2))];
    for (const arrive of first === "live" ? arrivals.reverse() : arrivals) {
      arrive();
      await settled();
    }
    assert.deepEqual(shown, ["2:2"]);
  });

test("an answer that comes after newer news is dropped, and play goes on", async (context) => {
  const { session, asked, shown, tell } = await atTable(context);
  session.play("roll");
  tell(snapshot(3, 1));
  await settled();
  asked[0].answer(snapshot(2));
  await settled();
  session.play("roll");
  assert.deepEqual([shown, asked[1].body.version], [["3:2,3"], 3]);
});

test("after a gap the board jumps, and what fills the gap later is dropped", async (context) => {
  const { shown, tell } = await atTable(context);
  for (const news of [snapshot(4), snapshot(3, 1), snapshot(5, 2)]) {
    tell(news);
    await settled();
  }
  assert.deepEqual(shown, ["4:", "5:5"]);
});

test("news that comes during an animation is shown after it, each step once", async (context) => {
  const table = await atTable(context);
  let finish = () => {};
  table.animation = new Promise((resolve) => {
    finish = resolve;
  });
  for (const news of [snapshot(2), snapshot(3), snapshot(4, 2)]) {
    table.tell(news);
    await settled();
  }
  assert.deepEqual(table.shown, ["2:2"]);
  finish();
  await settled();
  assert.deepEqual(table.shown, ["2:2", "4:3,4"]);
});

test("two taps on the snack give one, however late the answer", async (context) => {
  const { session, asked } = await atTable(context);
  session.play("feed");
  session.play("feed");
  asked[0].answer(snapshot(2, 1, "feed"));
  await settled();
  assert.equal(asked.length, 1);
});

test("a move that another device beat is told of, once the table is caught up", async (context) => {
  const table = await atTable(context);
  table.session.play("roll");
  table.asked[0].answer({ code: "stale" }, 409);
  await settled();
  table.asked[1].answer(snapshot(2, 2));
  await settled();
  assert.deepEqual([table.shown, table.overtaken], [["2:"], 1]);
});

test("a followed game fetches the steps that it has missed", async (context) => {
  const { session, asked, shown, tell } = await atTable(context, FOLLOWED);
  tell(snapshot(4));
  await settled();
  assert.deepEqual(shown, []);
  asked[0].answer(snapshot(4, 1));
  await settled();
  assert.deepEqual([shown, session.history.map((step) => step.version)], [["4:2,3,4"], [2, 3, 4]]);
});

test("nothing gets between the moves of one entry", async (context) => {
  const { session, asked, tell } = await atTable(context, FOLLOWED);
  session.enter("deal red blue", "deal ? ?");
  tell(snapshot(2));
  await settled();
  session.enter("deal green yellow");
  asked[0].answer(snapshot(2));
  await settled();
  const sent = [
    { version: 1, move: "deal red blue" },
    { version: 2, move: "deal ? ?" },
  ];
  assert.deepEqual(
    asked.map(({ body }) => body),
    sent,
  );
});

test("after a refused entry the table is shown again, and takes the next", async (context) => {
  const table = await atTable(context, FOLLOWED);
  table.session.enter("deal red blue", "deal ? ?");
  table.asked[0].answer({ code: "card_taken" }, 422);
  await settled();
  table.asked[1].answer(snapshot(1, 1));
  await settled();
  table.session.enter("deal red green");
  assert.deepEqual(
    [table.refused, table.shown, table.asked[2].body.move],
    [1, ["1:"], "deal red green"],
  );
});
