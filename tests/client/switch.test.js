import assert from "node:assert/strict";
import { test } from "node:test";
import { Switch } from "../../src/playchest/client/features/switches/switch.js";

/**
 * How often it counts, if the contact closes and opens in turns for so many milliseconds each.
 * @param {import("node:test").TestContext} context
 * @param {{ hold: number, repeat: number }} times
 * @param {number[]} lengths
 */
function presses(context, times, lengths) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let [now, counted] = [0, 0];
  context.mock.method(performance, "now", () => now);
  const contact = new Switch(
    () => times,
    () => () => counted++,
  );
  for (const [at, length] of lengths.entries()) {
    if (at % 2) contact.up("key");
    else contact.down("key");
    now += length;
    context.mock.timers.tick(length);
  }
  return counted;
}

const USUAL = { hold: 0, repeat: 500 };

/** @type {[string, typeof USUAL, number[], number][]} */
const CASES = [
  ["two presses with a pause count twice", USUAL, [50, 600, 50, 600], 2],
  ["a bounce on closing and on opening counts once", USUAL, [20, 20, 3000, 20, 20, 600], 1],
  ["a press that is too short does not count", { hold: 800, repeat: 0 }, [400, 300, 400, 300], 0],
  ["a press that is held counts once", { hold: 800, repeat: 0 }, [5000, 50], 1],
];

for (const [name, times, lengths, count] of CASES)
  test(name, (context) => assert.equal(presses(context, times, lengths), count));

test("a thumb that rests on the screen does not block the other hand", (context) => {
  let [now, counted] = [0, 0];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  const screen = new Switch(
    () => USUAL,
    () => () => counted++,
  );
  screen.down("thumb");
  for (now of [100, 5000, 6000]) {
    screen.down("finger");
    screen.up("finger");
  }
  assert.equal(counted, 3);
});
