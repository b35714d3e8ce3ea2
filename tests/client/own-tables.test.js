import assert from "node:assert/strict";
import { test } from "node:test";
import { newestUnfinished } from "../../src/playchest/client/app/own-tables.js";
import { useFakeServer } from "./fake-server.js";
import { useFakeStorage } from "./fake-storage.js";

/**
 * From a shelf with pages of two.
 * @param {import("node:test").TestContext} context
 * @param {object[]} tables Newest first.
 */
async function search(context, tables) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  useFakeStorage();
  let requests = 0;
  const usual = { game: "throttle", host: true, unplayed_record: false };
  useFakeServer(({ body: { skip, over }, answer }) => {
    requests++;
    assert.equal(over, false);
    const page = tables.slice(skip, skip + 2).map((table) => ({ ...usual, ...table }));
    answer({ tables: page, more: skip + 2 < tables.length });
  });
  const found = await newestUnfinished(["throttle", "treasure"], (table) => !table.entered_by_hand);
  return { ids: [...found.values()].map(({ id }) => id), requests };
}

test("pages are fetched until each game is found, and no further", async (context) => {
  const races = ["a", "b", "c"].map((id) => ({ id }));
  const tables = [...races, { id: "hunt", game: "treasure" }, ...races];
  assert.deepEqual(await search(context, tables), { ids: ["a", "hunt"], requests: 2 });
});

test("an opened record is offered only where no game was played", async (context) => {
  const { ids } = await search(context, [
    { id: "record", unplayed_record: true },
    { id: "newer hunt", game: "treasure", unplayed_record: true },
    { id: "older hunt", game: "treasure", unplayed_record: true },
    { id: "played" },
  ]);
  assert.deepEqual(ids, ["played", "newer hunt"]);
});

test("a real game and one that has a rematch are passed over", async (context) => {
  const tables = [
    { id: "real", entered_by_hand: true },
    { id: "old", rematch: "x" },
    { id: "own" },
  ];
  assert.deepEqual((await search(context, tables)).ids, ["own"]);
});
