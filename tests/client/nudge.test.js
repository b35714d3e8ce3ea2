import assert from "node:assert/strict";
import { test } from "node:test";
import { notePress } from "../../src/playchest/client/lib/press-run.js";
import { Nudge } from "../../src/playchest/client/table/nudge.js";

/** @type {(context: import("node:test").TestContext, remind?: () => boolean) => { nudge: Nudge, after: (seconds: number) => number }} */
function waiting({ mock }, remind = () => true) {
  mock.timers.enable({ apis: ["setTimeout"] });
  let count = 0;
  const nudge = new Nudge(() => remind() && ++count > 0, new AbortController().signal);
  nudge.wait();
  /** @param {number} seconds */
  const after = (seconds) => {
    for (let second = 0; second < seconds; second++) mock.timers.tick(1000);
    return count;
  };
  return { nudge, after };
}

test("an idle child is nudged twice at most, until the game moves on", (context) => {
  const { nudge, after } = waiting(context);
  assert.deepEqual([19, 1, 20, 600].map(after), [0, 1, 2, 2]);
  nudge.stop();
  nudge.wait();
  assert.equal(after(20), 3);
});

test("any press puts the nudge off", (context) => {
  const { after } = waiting(context);
  after(15);
  notePress();
  assert.deepEqual([19, 1].map(after), [0, 1]);
});

test("a nudge that could not be given is not used up", (context) => {
  let isSeen = false;
  const { after } = waiting(context, () => isSeen);
  after(100);
  isSeen = true;
  assert.equal(after(100), 2);
});
