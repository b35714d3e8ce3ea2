import assert from "node:assert/strict";
import { test } from "node:test";
import { Contacts } from "../../src/playchest/client/lib/contacts.js";
import { afterStillness, notePress, PressRun } from "../../src/playchest/client/lib/press-run.js";

/** @type {(left: number, size: number) => any} */
const control = (left, size) => ({
  getBoundingClientRect: () => ({ left, right: left + size, top: 0, bottom: size }),
});
const [DIE, OTHER_DIE, BOX] = [control(0, 50), control(60, 50), control(0, 300)];

/** @type {(pointerId: number, clientX: number, width?: number) => any} */
const finger = (pointerId, clientX, width = 20) => ({
  pointerId,
  pointerType: "touch",
  clientX,
  clientY: 25,
  width,
  height: width,
});

/** @param {import("node:test").TestContext} context */
function stoppedClock(context) {
  let now = 0;
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  return (/** @type {number} */ milliseconds) => {
    now += milliseconds;
    context.mock.timers.tick(milliseconds);
  };
}

test("a tap that slides counts where it began, and a drag does not", () => {
  /** @type {(on: any, ...way: number[]) => unknown} */
  function tapped(on, ...way) {
    const contacts = new Contacts();
    contacts.add(finger(1, 45), on);
    for (const x of way) contacts.follow(finger(1, x));
    return contacts.lift(finger(1, way[way.length - 1]));
  }
  assert.equal(tapped(DIE, 75), DIE);
  assert.equal(tapped(BOX, 200), BOX);
  assert.equal(tapped(DIE, 120), null);
  assert.equal(tapped(DIE, 200, 45), null);
});

test("two fingers at once tap once, and a palm not at all", () => {
  const contacts = new Contacts();
  contacts.add(finger(1, 20), DIE);
  contacts.add(finger(2, 80), OTHER_DIE);
  assert.deepEqual([contacts.lift(finger(2, 80)), contacts.lift(finger(1, 20))], [OTHER_DIE, null]);
  contacts.add(finger(3, 20), DIE);
  contacts.follow(finger(3, 22, 160));
  assert.equal(contacts.lift(finger(3, 22)), null);
});

test("a thumb that rests on a control neither taps it nor holds the game up", (context) => {
  const [wait, contacts] = [stoppedClock(context), new Contacts()];
  contacts.add(finger(1, 20), DIE);
  wait(1500);
  assert.equal(contacts.mayYetTap, true);
  wait(2000);
  assert.equal(contacts.mayYetTap, false);
  contacts.add(finger(2, 80), OTHER_DIE);
  assert.deepEqual([contacts.lift(finger(1, 20)), contacts.lift(finger(2, 80))], [null, OTHER_DIE]);
});

test("a run lasts until a pause, or until it has insisted on one control", (context) => {
  const [wait, run] = [stoppedClock(context), new PressRun()];
  /** @type {(on: unknown, count: number) => boolean} */
  function isOnAfter(on, count) {
    for (let press = 0; press < count; press++) {
      wait(400);
      run.goOn(on);
    }
    return run.isOn;
  }
  run.begin();
  assert.deepEqual(
    [isOnAfter(null, 20), isOnAfter(DIE, 4), isOnAfter(DIE, 1)],
    [true, true, false],
  );
  run.begin();
  wait(600);
  assert.equal(run.isOn, false);
});

test("what ends a game waits for still hands, however long they go on", (context) => {
  const wait = stoppedClock(context);
  notePress();
  const again = afterStillness(/** @type {any} */ ({ toggleAttribute() {} }));
  for (let press = 0; press < 60; press++) {
    wait(1000);
    notePress();
  }
  assert.equal(again.disabled, true);
  wait(1200);
  notePress();
  assert.equal(again.disabled, false);
});
