// All input passes through here. An action needs a press that began on that control after it
// appeared, and one press is one action. Presses in quick succession count as one.
//
// A control is a button, or has `data-control`. One that is meant to be tapped again and again has
// `data-repeats`. Nothing inside `data-leaving` acts.
//
// Browsers give no click for a tap that slides, or beside a resting thumb. So on a control with
// `touch-action: none`, where no gesture is the browser's, taps are recognised here.

import { Contacts } from "./contacts.js";
import { notePress, PressRun } from "./press-run.js";
import { isShield, shieldSpot, tapOnShield } from "./tap-shield.js";

const CONTROL = "button:enabled, [data-control]";
const FORM_OR_TEXT = "input, label, textarea, summary, .paper";
/** A later click is not that press's own: a screen reader may send one with no press at all. */
const CLICK_WITHIN_MS = 500;

/**
 * @typedef {object} Press
 * @property {Element} target
 * @property {Element | null} control
 * @property {Set<Element>} available The controls that were there when it began.
 * @property {number} [endedAt]
 * @property {boolean} [isSpent] The browser's own click for it must do nothing.
 */

/** @type {Press | null} The latest. */
let press = null;
const contacts = new Contacts();
const keys = new PressRun();
/** @type {Element | null} What the run of keys began on. */
let keyTarget = null;

/** @param {Element} element */
const controlAt = (element) => element.closest(CONTROL);

export const isControlHeld = () => contacts.mayYetTap;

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
  addEventListener("pointermove", (event) => contacts.follow(event), true);
  addEventListener("pointerup", pointerUp, true);
  addEventListener("pointercancel", (event) => contacts.cancel(event), true);
  addEventListener("touchend", touchEnd, { capture: true, passive: false });
  addEventListener("keydown", keyDown, true);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release, true);
  addEventListener("blur", (event) => {
    release(event);
    contacts.overtake();
  });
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
  const control = controlAt(target);
  const isPlain = event.button === 0 && !event.ctrlKey;
  notePress(!isShield(target));
  begin(target);
  if (control && isPlain && getComputedStyle(control).touchAction === "none")
    contacts.add(event, control);
  if (!isShield(target)) return;
  const beneath = document.elementsFromPoint(event.clientX, event.clientY);
  tapOnShield(beneath.map(controlAt).find(Boolean) ?? null);
}

/** @param {PointerEvent} event */
function pointerUp(event) {
  if (!contacts.has(event)) return;
  const control = contacts.lift(event);
  if (press) press.isSpent = true;
  if (!control?.isConnected || !control.matches(CONTROL)) return;
  if (!control.hasAttribute("data-repeats")) shieldSpot(event, control);
  const { clientX, clientY } = event;
  const tap = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  control.dispatchEvent(new MouseEvent("click", tap));
}

/**
 * The mouse events that would follow take the focus from whatever the tap has opened.
 * @param {TouchEvent} event
 */
function touchEnd(event) {
  if (press?.isSpent && event.cancelable) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { key, repeat } = event;
  const target = /** @type {Element} */ (event.target);
  if (key !== "Enter" && key !== " ") return keys.end();
  notePress(!keys.isOn && !repeat);
  const isPartOfRun = keys.isOn && target !== keyTarget;
  if (isPartOfRun && !repeat) keys.goOn(controlAt(target));
  if (repeat || (isPartOfRun && keys.isOn)) {
    if (controlAt(target)) swallow(event);
    // Some browsers click when Space comes up, wherever it went down.
    if (!repeat) press = { target, control: null, available: new Set(), isSpent: true };
    return;
  }
  keyTarget = target;
  if (!target.closest(FORM_OR_TEXT)) keys.begin();
  begin(target);
}

/** @param {MouseEvent} event */
function click(event) {
  const target = /** @type {Element} */ (event.target);
  const control = controlAt(target);
  const isRecent = event.timeStamp - (press?.endedAt ?? event.timeStamp) < CLICK_WITHIN_MS;
  const cause = event.isTrusted && isRecent ? press : null;
  if (event.isTrusted) press = null;
  if (cause && (cause.isSpent || isShield(cause.target))) return swallow(event);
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
