import assert from "node:assert/strict";
import { test } from "node:test";
import { scanOrder } from "../../src/playchest/client/features/switches/scan-order.js";

const CONTROLS = [
  { name: "home", extraPlace: 9 },
  { name: "sound" },
  { name: "peek", place: 4 },
  { name: "red", place: 2, move: "move red" },
  { name: "red again", place: 2, move: "move red" },
  { name: "green", place: 2, move: "move green", isLit: true },
  { name: "hint", extraPlace: 1 },
].map((marks) => ({ isLit: false, place: null, extraPlace: null, move: null, ...marks }));

const names = (/** @type {boolean} */ withExtras) =>
  scanOrder(CONTROLS, withExtras).map(({ name }) => name);

test("what glows is scanned first, each move once, and nothing that is unmarked", () => {
  assert.deepEqual(names(false), ["green", "red", "peek"]);
});

test("the extras come last, if they are wanted", () => {
  assert.deepEqual(names(true).slice(3), ["hint", "home"]);
});
