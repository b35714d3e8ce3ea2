import assert from "node:assert/strict";
import { test } from "node:test";
import { houseRules, presetInForce } from "../../src/playchest/client/app/house-rules.js";
import { useFakeStorage } from "./fake-storage.js";

/** @type {any} */
const GAME = {
  name: "treasure",
  options: [
    { name: "players", default: 2, low: 1, high: 6 },
    { name: "keys", default: 4, low: 1, high: 5 },
    { name: "keys_needed", default: 3, low: 0, high: 5, at_most: "keys" },
    { name: "bends", default: 9, low: 0, high: 20, pooled: true },
    { name: "forks", default: 9, low: 0, high: 20, pooled: true },
    { name: "free_discard", default: false },
  ],
  presets: { gentle: { keys_needed: 2 }, box: {} },
};

test("wishes that would be refused become the nearest that are not", () => {
  const wishes = { players: 5, keys: 2, keys_needed: 5, bends: 0, forks: 0, free_discard: "yes" };
  const allowed = { keys: 2, keys_needed: 2, bends: 0, forks: 1, free_discard: false };
  assert.deepEqual(houseRules(GAME, wishes), allowed);
});

test("a preset is in force just when every option agrees with it", () => {
  const inForce = [{}, { keys_needed: 2, keys: 4 }, { keys_needed: 2, bends: 8 }].map(
    (treasure) => {
      useFakeStorage({ settings: { rules: { treasure } } });
      return presetInForce(GAME);
    },
  );
  assert.deepEqual(inForce, ["box", "gentle", undefined]);
});
