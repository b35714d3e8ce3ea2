// The fingers that are on the screen, and which of them tap.

/** A small child's tap slides up to about 30 px before it lifts. */
export const SLIDE_PX = 44;
/** A finger that stays longer is holding the device. */
export const RESTING_MS = 3000;
/** Safari reports a flat fingertip as about 80 px wide. */
const PALM_PX = 110;

/**
 * @typedef {Pick<PointerEvent, "pointerId" | "pointerType" | "clientX" | "clientY" | "width" | "height">} Pointer
 * @typedef {{ down: Pointer, control: Element, since: number, mayTap: boolean }} Contact
 */

/** @type {(from: Pointer, to: Pointer) => boolean} */
export const isFar = (from, to) =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY) > SLIDE_PX;

/** @param {Contact} contact */
const isResting = ({ down, since }) =>
  down.pointerType !== "mouse" && performance.now() - since > RESTING_MS;

/** Those that came down on a control. */
export class Contacts {
  /** @type {Map<number, Contact>} */
  #down = new Map();

  get mayYetTap() {
    return [...this.#down.values()].some((contact) => contact.mayTap && !isResting(contact));
  }

  /** @type {(down: Pointer, control: Element) => void} */
  add(down, control) {
    this.#down.set(down.pointerId, { down, control, since: performance.now(), mayTap: true });
    this.follow(down);
  }

  /** @param {Pointer} pointer */
  has({ pointerId }) {
    return this.#down.has(pointerId);
  }

  /** @param {Pointer} now */
  follow(now) {
    const contact = this.#down.get(now.pointerId);
    if (!contact) return;
    const { left, right, top, bottom } = contact.control.getBoundingClientRect();
    const { clientX: x, clientY: y } = now;
    const isDrag = isFar(contact.down, now) && (x < left || x > right || y < top || y > bottom);
    if (isDrag || Math.max(now.width, now.height) > PALM_PX) contact.mayTap = false;
  }

  /**
   * Of fingers that are down together, only the first to lift taps.
   * @param {Pointer} up
   * @returns {Element | null} The control that it has tapped.
   */
  lift(up) {
    this.follow(up);
    const contact = this.#down.get(up.pointerId);
    this.cancel(up);
    if (!contact?.mayTap || isResting(contact)) return null;
    this.overtake();
    return contact.control;
  }

  /** Something has been done since the fingers came down. */
  overtake() {
    for (const contact of this.#down.values()) contact.mayTap = false;
  }

  /** @param {Pointer} pointer */
  cancel({ pointerId }) {
    this.#down.delete(pointerId);
  }
}
