import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isLateWin,
  standingCorrection,
} from "../../src/playchest/client/features/companion/corrections.js";
import {
  begunAt,
  forgetEntry,
  isInsideEntry,
  noteBegun,
  noteEntry,
} from "../../src/playchest/client/features/companion/entries.js";
import { useFakeStorage } from "./fake-storage.js";

/** @type {any} */
const RACE = { name: "throttle", client: { firstMove: "roll" } };
/** @type {any} */
const TABLE = { id: "t", version: 2, log: ["deal", "deal"], seats: [{}, { bot: "steady" }] };

test("half an entry holds only at the table and the version where it was begun", () => {
  useFakeStorage();
  noteBegun(TABLE, ["red"]);
  assert.deepEqual(begunAt(TABLE), ["red"]);
  assert.deepEqual(begunAt({ ...TABLE, version: 3 }), []);
  assert.deepEqual(begunAt({ ...TABLE, id: "other" }), []);
});

test("taking back goes on until all of the last entry is gone", () => {
  useFakeStorage();
  const later = { ...TABLE, log: [...TABLE.log, "roll"] };
  noteEntry(TABLE);
  assert.deepEqual([later, TABLE, { ...later, id: "other" }].map(isInsideEntry), [
    true,
    false,
    false,
  ]);
  forgetEntry();
  assert.equal(isInsideEntry(later), false);
});

test("a correction can be taken back until a person enters something", () => {
  useFakeStorage({ corrected: { throttle: { table: "t", length: 1, before: "board" } } });
  /** @type {(table: any, ...steps: [number | null, string][]) => boolean} */
  const stands = (table, ...steps) => {
    /** @type {any[]} */
    const history = [[null, "deal"], ...steps].map(([by, verb]) => ({ by, verb }));
    return standingCorrection(RACE, table, history)?.before === "board";
  };
  assert.equal(stands(TABLE, [0, "roll"], [1, "move"]), true);
  assert.equal(stands(TABLE, [0, "move"], [0, "take_back"]), true);
  assert.equal(stands(TABLE, [0, "move"]), false);
  assert.equal(stands(TABLE, [null, "dice"]), false);
  assert.equal(stands(TABLE, [null, "reveal"]), false);
  assert.equal(stands({ ...TABLE, id: "other" }), false);
});

test("a card that won earlier ends the race only where the throws are not known", () => {
  /** @type {any} */
  const [earlier, home] = [{ code: "over_earlier" }, { code: "card_home" }];
  assert.equal(isLateWin(home, TABLE), true);
  assert.equal(isLateWin(earlier, TABLE), false);
  assert.equal(isLateWin(earlier, { ...TABLE, throws_left_out: true }), true);
});
