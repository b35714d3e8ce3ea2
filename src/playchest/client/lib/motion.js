// Animations, which all stand still for people who ask for reduced motion.

import { presses } from "./press-run.js";

/** @type {AbortController | null} Of the flourish that is being shown. */
let skipping = null;

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Show something that any press cuts short. Its pauses and animations then all end at once.
 * @param {(skipped: AbortSignal) => Promise<unknown>} show
 * @returns {Promise<boolean>} Whether it was cut short.
 */
export async function flourish(show) {
  skipFlourish();
  const own = new AbortController();
  skipping = own;
  presses.addEventListener("press", skipFlourish);
  try {
    await show(own.signal);
  } finally {
    if (skipping === own) skipping = null;
  }
  return own.signal.aborted;
}

export const skipFlourish = () => skipping?.abort();

/** @param {number} milliseconds */
export function pause(milliseconds) {
  const skipped = skipping?.signal;
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    if (skipped?.aborted) resolve(null);
    skipped?.addEventListener("abort", resolve);
  });
}

/**
 * Play an animation that ends at the element's own style.
 * @param {Element | null | undefined} element
 * @param {Keyframe[]} keyframes
 * @param {number} duration
 * @param {KeyframeAnimationOptions} [options]
 */
export async function animate(element, keyframes, duration, options = {}) {
  if (!element || prefersReducedMotion() || skipping?.signal.aborted) return;
  const timing = { duration, easing: "ease-out", fill: "backwards", ...options };
  const animation = element.animate(keyframes, /** @type {KeyframeAnimationOptions} */ (timing));
  skipping?.signal.addEventListener("abort", () => animation.finish());
  // A timer, since an animation in a hidden tab or on a removed element may never finish.
  await pause(duration + (options.delay ?? 0));
}

/** @param {Element | null | undefined} element */
export function jump(element, height = "18%") {
  const up = { translate: `0 -${height}`, easing: "ease-in" };
  return animate(element, [{ translate: "0 0" }, up, { translate: "0 0" }], 340);
}

/**
 * Turn the eyes in a face towards something.
 * @param {HTMLElement | SVGElement} face
 * @param {Element} sight
 */
export function lookAt(face, sight) {
  const [from, to] = [face, sight].map((element) => element.getBoundingClientRect());
  const [x, y] = [
    to.left + to.right - from.left - from.right,
    to.top + to.bottom - from.top - from.bottom,
  ];
  const share = 3 / (Math.hypot(x, y) || 1);
  face.style.setProperty("--gaze", `${x * share}px, ${y * share}px`);
}

/** @param {Element | null | undefined} element */
export function pop(element) {
  const frames = [
    { scale: 0.2, opacity: 0 },
    { scale: 1.2, opacity: 1, offset: 0.7 },
    { scale: 1 },
  ];
  return animate(element, frames, 320);
}

/** @param {Element | null | undefined} element */
export function wobble(element) {
  const frames = [0, -7, 7, -4, 0].map((angle) => ({ rotate: `${angle}deg` }));
  return animate(element, frames, 380);
}

/** @param {Element[]} dice */
export function tumble(dice) {
  const throws = dice.map((die, index) => {
    const spin = (index % 2 ? 1 : -1) * (450 + index * 90);
    const frames = [
      { translate: "-110% -130%", rotate: `${spin}deg`, scale: 0.6 },
      { translate: "-35% 6%", rotate: `${spin / 3}deg`, scale: 1, offset: 0.45 },
      { translate: "-12% -28%", rotate: `${spin / 9}deg`, offset: 0.7 },
      { translate: "0 0", rotate: "0deg" },
    ];
    return animate(die, frames, 300, { delay: index * 20 });
  });
  return Promise.all(throws);
}

/**
 * Turn a card over: its back narrows to nothing, and its face widens in its place.
 * @param {Element} holder
 * @param {Element} face
 * @param {AbortSignal} [calledOff]
 */
export async function turnOver(holder, face, calledOff) {
  const narrowing = { easing: "ease-in", fill: /** @type {const} */ ("forwards") };
  await animate(holder.firstElementChild, [{ scale: "1 1" }, { scale: "0 1" }], 170, narrowing);
  if (calledOff?.aborted) return;
  holder.replaceChildren(face);
  await animate(face, [{ scale: "0 1.1" }, { scale: "1 1" }], 220);
}

/**
 * Fly a picture across the page from one element to another.
 * @param {SVGElement} flier
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 */
export async function fly(flier, from, to, duration = 550) {
  if (!from || !to || prefersReducedMotion()) return;
  const [start, end] = [from, to].map((element) => element.getBoundingClientRect());
  /** @param {DOMRect} box */
  const over = (box, lift = 1) => {
    const scale = (Math.min(box.width, box.height) / 100) * lift;
    const [x, y] = [box.x + box.width / 2 - 50, box.y + box.height / 2 - 50];
    return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
  };
  flier.classList.add("flier");
  document.body.append(flier);
  const frames = [over(start), { ...over(start, 1.35), offset: 0.25 }, over(end)];
  await animate(flier, frames, duration, { easing: "ease-in-out", fill: "both" });
  flier.remove();
}
