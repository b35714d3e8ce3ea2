// An unseen cover over the spot that was just tapped. It takes the rest of a double tap, so that
// whatever appears there waits until the finger has paused. Only presses.js uses it.

const REACH_PX = 32;
/** The pause that ends a run of taps, and how long a child who never pauses is kept from a control. */
const USUAL = { pauseMs: 600, insistMs: 1500 };
/** While the page has a `data-final`, a stray tap would throw away the end of a game. */
const FINAL = { pauseMs: 1200, insistMs: 8000 };

/** @type {HTMLElement | undefined} */
let shield;
/** @type {MutationObserver | undefined} */
let dialogs;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {{ control: Element | null, since: number }} */
let beneath = { control: null, since: 0 };

const limits = () => (document.querySelector("[data-final]") ? FINAL : USUAL);

/** @param {Element} element */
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
  beneath = { control: null, since: 0 };
  keepOnTop();
  dialogs.observe(document.body, { childList: true });
  awaitPause();
}

/** @param {Element | null} control What the tap would have reached. */
export function tapOnShield(control) {
  const now = performance.now();
  if (control !== beneath.control) beneath = { control, since: now };
  if (control && now - beneath.since > limits().insistMs) lower();
  else awaitPause();
}

function awaitPause() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = setTimeout(lower, limits().pauseMs - USUAL.pauseMs);
  }, USUAL.pauseMs);
}

function lower() {
  clearTimeout(timer);
  dialogs?.disconnect();
  shield?.remove();
}

/** Nothing outside a modal dialog can lie above it. */
function keepOnTop() {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (shield && shield.parentElement !== layer) layer.append(shield);
}
