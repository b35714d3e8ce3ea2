import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { WakeLock } from "../../src/playchest/client/table/wake-lock.js";

/** @param {import("node:test").TestContext} context */
function atTable(context) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  /** @type {{ released: boolean }[]} */
  const locks = [];
  async function request() {
    const release = async () => void Object.assign(lock, { released: true });
    const lock = { released: false, release };
    locks.push(lock);
    return lock;
  }
  const [page, leaving] = [
    Object.assign(new EventTarget(), { hidden: false }),
    new AbortController(),
  ];
  Object.defineProperty(globalThis, "navigator", {
    value: { wakeLock: { request } },
    configurable: true,
  });
  Object.assign(globalThis, { document: page, addEventListener: page.addEventListener.bind(page) });
  const wakeLock = new WakeLock(leaving.signal);
  wakeLock.follow({ over: false });
  /** @param {() => unknown} event */
  async function heldAfter(event) {
    event();
    await settled();
    return locks.filter((lock) => !lock.released).length;
  }
  return { page, locks, leaving, wakeLock, heldAfter };
}

test("the screen stays on until the table is idle, and a tap wakes it again", async (context) => {
  const { page, wakeLock, heldAfter } = atTable(context);
  const minutes = (/** @type {number} */ count) => () => context.mock.timers.tick(count * 60_000);
  assert.equal(await heldAfter(minutes(4)), 1);
  assert.equal(await heldAfter(() => wakeLock.follow({ over: false })), 1);
  assert.equal(await heldAfter(minutes(4)), 1);
  assert.equal(await heldAfter(minutes(1)), 0);
  assert.equal(await heldAfter(() => page.dispatchEvent(new Event("pointerup"))), 1);
  assert.equal(await heldAfter(() => wakeLock.follow({ over: true })), 0);
});

test("the lock is taken again when the tab returns, and let go on leaving", async (context) => {
  const { page, locks, leaving, heldAfter } = atTable(context);
  await settled();
  locks[0].released = true;
  const show = (/** @type {boolean} */ hidden) => () =>
    Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual([await heldAfter(show(true)), await heldAfter(show(false))], [0, 1]);
  assert.equal(await heldAfter(() => leaving.abort()), 0);
});
