// All input passes through here. An action needs a press that began on that control after it
// appeared, and one press is one action. Taps in quick succession on one spot count as one press.
//
// A control is a button, or has `data-control`. One that is meant to be tapped again and again has
// `data-repeats`. Nothing inside `data-leaving` acts.

import { isShield, shieldSpot, tapOnShield } from "./tap-shield.js";

const CONTROL = "button:enabled, [data-control]";
const FORM_OR_TEXT = "input, label, textarea, summary, .paper";
/** A key that comes down again this soon, on another control, has bounced. */
const KEY_BOUNCE_MS = 250;
/** A later click is not that press's own: a screen reader may send one with no press at all. */
const CLICK_WITHIN_MS = 500;

/**
 * @typedef {object} Press
 * @property {Element} target
 * @property {Element | null} control
 * @property {Set<Element>} available The controls that were there when it began.
 * @property {number} [endedAt]
 */

/** @type {Press | null} */
let press = null;
/** @type {{ key: string, target: Element } | null} */
let recentKey = null;

/** @param {Element} element */
const controlAt = (element) => element.closest(CONTROL);

export const isControlHeld = () => Boolean(press?.control) && press?.endedAt === undefined;

/** @type {(event: Event) => boolean} */
let isTaken = () => false;

/** @param {typeof isTaken} take It sees all input first. What it says yes to goes no further. */
export function interceptPresses(take) {
  isTaken = take;
}

export function guardPresses() {
  for (const type of ["pointerdown", "pointerup", "pointercancel", "click", "keydown", "keyup"])
    addEventListener(type, (event) => isTaken(event) && swallow(event), true);
  addEventListener("pointerdown", pointerDown, true);
  addEventListener("keydown", keyDown, true);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release, true);
  addEventListener("blur", release);
  addEventListener("click", click, true);
}

/**
 * While the promise of one click is pending, as on a slow network, further clicks do nothing.
 * @param {(event: any) => unknown} act
 */
export function oneAtATime(act) {
  let isPending = false;
  return async (/** @type {Event} */ event) => {
    if (isPending) return;
    const result = act(event);
    if (!(result instanceof Promise)) return;
    const control = /** @type {Element} */ (event.currentTarget);
    isPending = control.toggleAttribute("data-pending", true);
    await result.finally(() => {
      isPending = control.toggleAttribute("data-pending", false);
    });
  };
}

/** @param {Element} target */
function begin(target) {
  const available = new Set(document.querySelectorAll(CONTROL));
  press = { target, control: controlAt(target), available };
}

/** @param {Event} event */
function release(event) {
  if (press) press.endedAt ??= event.timeStamp;
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  const target = /** @type {Element} */ (event.target);
  begin(target);
  if (!isShield(target)) return;
  const beneath = document.elementsFromPoint(event.clientX, event.clientY);
  tapOnShield(beneath.map(controlAt).find(Boolean) ?? null);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { key, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  if (key !== "Enter" && key !== " ") recentKey = null;
  else if (repeat || (recentKey?.key === key && recentKey.target !== target)) {
    if (controlAt(target)) swallow(event);
    // Some browsers click when Space comes up, wherever it went down.
    if (!repeat) press = { target, control: null, available: new Set() };
  } else {
    const pressed = { key, target };
    recentKey = pressed;
    setTimeout(() => {
      if (recentKey === pressed) recentKey = null;
    }, KEY_BOUNCE_MS);
    begin(target);
  }
}

/** @param {MouseEvent} event */
function click(event) {
  const target = /** @type {Element} */ (event.target);
  const control = controlAt(target);
  const isRecent = event.timeStamp - (press?.endedAt ?? event.timeStamp) < CLICK_WITHIN_MS;
  const cause = event.isTrusted && isRecent ? press : null;
  if (event.isTrusted) press = null;
  if (cause && isShield(cause.target)) return swallow(event);
  if (target.closest("[data-leaving]") || (cause && !isOwnClick(cause, control))) swallow(event);
  const mayRepeat = control ? control.hasAttribute("data-repeats") : target.closest(FORM_OR_TEXT);
  if (cause && event.detail && !mayRepeat) shieldSpot(event, control);
}

/**
 * A press just beside a control counts, since browsers help a finger that narrowly misses.
 * @param {Press} cause
 * @param {Element | null} clicked
 */
function isOwnClick({ target, control, available }, clicked) {
  if (control) return control === clicked;
  return target.isConnected && (!clicked || available.has(clicked));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
