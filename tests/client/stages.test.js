// How far a child has come along a trail.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  better,
  currentStage,
  openStages,
  stoneAfter,
  summary,
} from "../../src/playchest/client/features/puzzles/stages.js";

/** @param {string} name */
const stage = (name, isOptional = false) => ({
  name,
  isOptional,
  stones: [1, 2, 3, 4].map((number) => ({ id: name + number, place: name + number })),
});
const STAGES = [stage("a"), stage("b", true), stage("c"), stage("d")];
const CLEAN = { hints: 0, slips: 0 };
/** @type {(places: string, opened?: string[]) => any} */
const having = (places, opened = []) => ({
  puzzles: Object.fromEntries(places.split(" ").map((place) => [place, CLEAN])),
  openStages: opened,
});
/** @param {any} progress */
const open = (progress) => openStages("game", STAGES, progress);
/** @param {{ name: string }[]} stages */
const names = (stages) => stages.map(({ name }) => name).join("");

test("a stage opens after the one before, and an optional one holds nobody up", () => {
  assert.equal(names(open(having("a1 a2 a3"))), "a");
  assert.equal(names(open(having("a1 a2 a3 a4"))), "abc");
  assert.equal(names(open(having("a1", ["game-d", "other-c"]))), "ad");
});

test("she goes on where she left off", () => {
  const at = (/** @type {string} */ places) =>
    currentStage(open(having(places)), having(places)).name;
  assert.deepEqual(["a1", "a1 a2 a3 a4", "a1 a2 a3 a4 b1 c1", "a1 a2 a3 a4 c1 c2 c3 c4"].map(at), [
    "a",
    "b",
    "c",
    "d",
  ]);
});

test("the next stone is an unsolved one, and a finished stage can be walked again", () => {
  const [first] = STAGES;
  /** @type {(at: number, places: string) => string | undefined} */
  const after = (at, places) => stoneAfter(first, first.stones[at], having(places))?.id;
  assert.equal(after(0, "a1 a2"), "a3");
  assert.equal(after(3, "a1 a3 a4"), "a2");
  assert.equal(after(0, "a1 a2 a3 a4"), "a2");
  assert.equal(after(3, "a1 a2 a3 a4"), undefined);
});

test("the best try counts, and hints or slips keep a stage from being mastered", () => {
  const [hinted, slipped] = [
    { hints: 1, slips: 0 },
    { hints: 0, slips: 5 },
  ];
  assert.deepEqual([better(hinted, slipped), better(slipped, hinted)], [slipped, slipped]);
  const progress = having("a1 a2 a3");
  assert.equal(summary(STAGES[0], progress).isMastered, false);
  progress.puzzles.a4 = hinted;
  assert.equal(summary(STAGES[0], progress).isMastered, true);
  progress.puzzles.a1 = slipped;
  assert.deepEqual(summary(STAGES[0], progress), {
    all: 4,
    solved: 4,
    unaided: 2,
    hinted: 1,
    isMastered: false,
  });
});
