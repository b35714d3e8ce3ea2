// An unseen cover over the spot that was just tapped. It takes the rest of a double tap, so that
// whatever appears there waits until the finger has paused.

import { PressRun } from "./press-run.js";

const REACH_PX = 32;

/** @type {HTMLElement | undefined} */
let shield;
/** @type {MutationObserver | undefined} */
let dialogs;
const taps = new PressRun(() => {
  dialogs?.disconnect();
  shield?.remove();
});

/** @param {unknown} element */
export const isShield = (element) => element === shield;

/**
 * @param {MouseEvent} tap
 * @param {Element | null} control
 */
export function shieldSpot({ clientX: x, clientY: y }, control) {
  // With a listener, so that no browser passes a tap on to a button nearby.
  shield ??= Object.assign(document.createElement("div"), {
    className: "tap-shield",
    onclick() {},
  });
  dialogs ??= new MutationObserver(keepOnTop);
  const box = control?.isConnected ? control.getBoundingClientRect() : new DOMRect(x, y);
  const [left, top] = [Math.min(box.left, x - REACH_PX), Math.min(box.top, y - REACH_PX)];
  const [right, bottom] = [Math.max(box.right, x + REACH_PX), Math.max(box.bottom, y + REACH_PX)];
  const sides = { left, top, width: right - left, height: bottom - top };
  for (const [name, pixels] of Object.entries(sides)) shield.style.setProperty(name, `${pixels}px`);
  keepOnTop();
  dialogs.observe(document.body, { childList: true });
  taps.begin();
}

/** @param {Element | null} control What the tap would have reached. */
export const tapOnShield = (control) => taps.goOn(control);

/** Nothing outside a modal dialog can lie above it. */
function keepOnTop() {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shield && shield.parentElement !== layer) layer.append(shield);
}
