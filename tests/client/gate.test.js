import assert from "node:assert/strict";
import { test } from "node:test";
import { GateQuestion } from "../../src/playchest/client/app/gate-question.js";
import { seeded } from "./seeded.js";

test("a grown-up gets through, even with a double tap on every digit", () => {
  const question = new GateQuestion(seeded());
  const outcomes = question.digits.flatMap((digit) => [question.tap(digit), question.tap(digit)]);
  assert.deepEqual(outcomes, [...Array(8).fill("more"), "right", "right"]);
});

test("a wrong digit is told only after the last", () => {
  const question = new GateQuestion(seeded());
  const [first, second, ...rest] = question.digits;
  const wrong = [1, 2, 3].find((digit) => digit !== first && digit !== second) ?? 0;
  const outcomes = [wrong, second, ...rest].map((digit) => question.tap(digit));
  assert.deepEqual(outcomes, ["more", "more", "more", "more", "wrong"]);
});

test("a minute of ten random taps a second gets in less than once in 100", () => {
  const [random, minutes] = [seeded(), 10_000];
  function getsIn() {
    let question = new GateQuestion(random);
    for (let tap = 0; tap < 600; tap++) {
      const outcome = question.tap(1 + Math.floor(random() * 9));
      if (outcome === "right") return true;
      if (outcome === "wrong") question = new GateQuestion(random);
    }
    return false;
  }
  const entries = Array.from({ length: minutes }, getsIn).filter(Boolean).length;
  assert.ok(entries > 0 && entries < minutes / 200, `${entries} of ${minutes}`);
});
