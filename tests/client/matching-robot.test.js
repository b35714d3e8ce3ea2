import assert from "node:assert/strict";
import { test } from "node:test";
import {
  MATCHING,
  rememberLevel,
  withLevels,
} from "../../src/playchest/client/app/matching-robot.js";
import { useFakeStorage } from "./fake-storage.js";

/** @type {any} */
const GAME = { name: "throttle", ladder: ["gentle", "random", "steady"] };

const STORED = { children: [{ id: "fox" }, { id: "owl" }] };

/** @param {string[]} animals */
const seatsOf = (animals) =>
  withLevels(GAME, [
    ...animals.map((picture) => ({ name: "", picture, bot: null, alias: picture })),
    { name: "", picture: "", bot: MATCHING },
  ]);

/** @param {...string} animals */
const levelFor = (...animals) => seatsOf(animals)[animals.length].bot;

/** @type {(level: string, at: number) => void} */
function foxAndOwlFinish(level, at) {
  const table = { game: "throttle", host: true, seats: seatsOf(["fox", "owl"]), changed_at: at };
  rememberLevel(/** @type {any} */ ({ ...table, next_bots: [null, null, level] }));
}

test("its level belongs to the group, in any order", () => {
  useFakeStorage(STORED);
  foxAndOwlFinish("steady", 10);
  assert.deepEqual([levelFor("owl", "fox"), levelFor("fox")], ["steady", "random"]);
});

test("looking at an older game changes nothing", () => {
  useFakeStorage(STORED);
  foxAndOwlFinish("steady", 10);
  foxAndOwlFinish("gentle", 5);
  assert.equal(levelFor("fox", "owl"), "steady");
});
