// Keys, the screen and gamepads, as two switches: 0 steps and 1 selects.

import { go } from "../../app/router.js";
import { interceptPresses } from "../../lib/presses.js";
import { ifGrownUp } from "../../ui/corner-buttons.js";
import { isChildsScreen } from "./choices.js";

const KEYS = [" ", "Enter"];
/** Gamepads send no events. */
const POLL_MS = { withGamepad: 16, without: 500 };

/**
 * @param {import("./switch.js").Switch[]} switches
 * @param {() => import("./options.js").ScanOptions} options
 */
export function listenToSwitches(switches, options) {
  const isOn = () => options().switches > 0 && isChildsScreen();
  /** With one switch, they all select. @type {(side: number, contact: string) => void} */
  const down = (side, contact) => {
    noteTab(null);
    switches[options().switches === 2 ? side : 1].down(contact);
  };
  /** @param {string} contact */
  const up = (contact) => {
    for (const each of switches) each.up(contact);
  };
  /** @type {Element | null} A grown-up who went somewhere with Tab means the key for that. */
  let tabbedTo = null;
  /** @param {Element | null} element */
  function noteTab(element) {
    tabbedTo = element;
    document.documentElement.classList.toggle("tabbing", element !== null);
  }

  /** @param {KeyboardEvent} event */
  function isSwitchKey({ type, key, repeat, target }) {
    if (type === "keyup") up(key);
    if (key === "Tab" && type === "keyup") noteTab(document.activeElement);
    const isElsewhere =
      target === tabbedTo || /** @type {Element} */ (target).closest("input, select");
    if (!KEYS.includes(key) || !isOn() || isElsewhere) return false;
    if (type === "keydown" && !repeat) down(KEYS.indexOf(key), key);
    return true;
  }

  /** @param {PointerEvent} event */
  function isSwitchTouch({ type, pointerId, clientX, isTrusted, target }) {
    if (type === "pointerup" || type === "pointercancel") up(`pointer ${pointerId}`);
    const element = /** @type {Element} */ (target);
    if (!isOn() || !options().wholeScreen || !isTrusted) return false;
    if (element === tabbedTo || element.closest("[data-grown-up]")) return false;
    // A grown-up needs a way out, and a hand that lands there by chance must not end the game.
    if (element.closest("[data-exit]")) {
      if (type === "click") ifGrownUp(() => go(""));
    } else if (type === "pointerdown")
      down(Number(clientX > innerWidth / 2), `pointer ${pointerId}`);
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
