// Keys, the screen and gamepads, as two switches: 0 steps and 1 selects.

import { go } from "../../app/router.js";
import { interceptPresses } from "../../lib/presses.js";
import { ifGrownUp } from "../../ui/corner-buttons.js";
import { isChildsScreen } from "./choices.js";

/** By switch. Many switch interfaces send digits. */
const KEYS = new Map([
  [" ", 0],
  ["Enter", 1],
  ["1", 0],
  ["2", 1],
  ["3", 1],
]);
/** After that, the keys are the child's switches again. */
const TABBING_MS = 8000;
/** Gamepads send no events. */
const POLL_MS = { withGamepad: 16, without: 500 };

/** @type {Element | null} A grown-up who went somewhere with Tab means the key for that. */
let tabbedTo = null;

/** Meanwhile nothing is scanned, so that one thing at a time stands out. */
export const isTabbing = () => Boolean(tabbedTo?.isConnected);

/**
 * @param {import("./switch.js").Switch[]} switches
 * @param {() => import("./options.js").ScanOptions} options
 * @param {() => void} onTabbing When that begins or ends.
 */
export function listenToSwitches(switches, options, onTabbing) {
  const isOn = () => options().switches > 0 && isChildsScreen();
  /** With one switch, they all select. @type {(side: number, contact: string) => void} */
  const down = (side, contact) => {
    if (tabbedTo) noteTab(null);
    switches[options().switches === 2 ? side : 1].down(contact);
  };
  /** @param {string} contact */
  const up = (contact) => {
    for (const each of switches) each.up(contact);
  };
  let tabbingTimer = 0;
  /** @param {Element | null} element */
  function noteTab(element) {
    tabbedTo = element;
    document.documentElement.classList.toggle("tabbing", element !== null);
    clearTimeout(tabbingTimer);
    if (element) tabbingTimer = setTimeout(() => noteTab(null), TABBING_MS);
    onTabbing();
  }

  /** @param {KeyboardEvent} event */
  function isSwitchKey({ type, key, repeat, target }) {
    if (type === "keyup") up(key);
    if (key === "Tab" && type === "keyup" && isOn()) noteTab(document.activeElement);
    const isTyped = /** @type {Element} */ (target).closest("input, select, textarea");
    const isForGrownUp = /\d/.test(key) ? document.querySelector(".keypad") : target === tabbedTo;
    const side = KEYS.get(key);
    if (side === undefined || !isOn() || isTyped || isForGrownUp) return false;
    if (type === "keydown" && !repeat) down(side, key);
    return true;
  }

  /** @param {PointerEvent} event */
  function isSwitchTouch({ type, pointerId, pointerType, button, clientX, isTrusted, target }) {
    if (type === "pointerup" || type === "pointercancel") up(`pointer ${pointerId}`);
    const element = /** @type {Element} */ (target);
    if (!isOn() || !isTrusted) return false;
    // A switch that sends a mouse button leaves the pointer wherever it lies.
    if (pointerType === "mouse" && button > 0) {
      if (type === "pointerdown") down(1, `pointer ${pointerId}`);
      return true;
    }
    if (element === tabbedTo || element.closest("[data-grown-up]")) return false;
    if (!options().wholeScreen) {
      const isOnNothing =
        pointerType === "mouse" && !element.closest("button, input, [data-control], .tap-shield");
      if (isOnNothing && type === "pointerdown") down(0, `pointer ${pointerId}`);
      return false;
    }
    // A grown-up needs a way out, and a hand that lands there by chance must not end the game.
    if (element.closest("[data-exit]")) {
      if (type === "click") ifGrownUp(() => go(""));
    } else if (type === "pointerdown")
      down(Number(pointerType !== "mouse" && clientX > innerWidth / 2), `pointer ${pointerId}`);
    return true;
  }

  interceptPresses((event) =>
    event instanceof KeyboardEvent
      ? isSwitchKey(event)
      : isSwitchTouch(/** @type {PointerEvent} */ (event)),
  );
  addEventListener("blur", () => {
    for (const each of switches) each.letGo();
  });

  /** @param {Map<string, number>} before */
  function poll(before) {
    const pads = [...(navigator.getGamepads?.() ?? [])];
    const now = pressedButtons(pads);
    for (const contact of before.keys()) if (!now.has(contact)) up(contact);
    for (const [contact, side] of now) if (!before.has(contact) && isOn()) down(side, contact);
    setTimeout(() => poll(now), pads.some(Boolean) ? POLL_MS.withGamepad : POLL_MS.without);
  }
  poll(new Map());
}

/**
 * The even ones select, as A does on most pads, and the odd ones step.
 * @param {(Gamepad | null)[]} pads
 */
function pressedButtons(pads) {
  /** @type {Map<string, number>} */
  const pressed = new Map();
  for (const [number, pad] of pads.entries())
    for (const [at, button] of (pad?.buttons ?? []).entries())
      if (button.pressed) pressed.set(`pad ${number} ${at}`, 1 - (at % 2));
  return pressed;
}
