// The layer of the map that is touched: taps on any square, and a keyboard route through some.

import { assign, svg } from "../../lib/dom.js";

export class Squares {
  element = svg("g", { class: "squares" });
  #map;
  /** @type {string[]} */
  #choices = [];
  /** @type {(square: string) => void} */
  onPick = () => {};

  /** @param {import("./map.js").TreasureMap} map */
  constructor(map) {
    this.#map = map;
    this.offer(new Map());
    this.element.addEventListener("click", (event) => this.#pick(event.target));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * Make these squares buttons, with these names. Only one is a tab stop; arrows reach the rest.
   * @param {Map<string, string>} labels
   */
  offer(labels) {
    this.#choices = this.#map.squares.filter((square) => labels.has(square));
    const rects = this.#map.squares.map((square) => {
      const { x, y } = this.#map.cornerOf(square);
      const rect = svg("rect", {
        x: x + 4,
        y: y + 4,
        width: 92,
        height: 92,
        rx: 12,
        "data-square": square,
        "data-control": true,
      });
      const tabindex = square === this.#choices[0] ? 0 : -1;
      return labels.has(square)
        ? assign(rect, { role: "button", tabindex, "aria-label": labels.get(square) })
        : rect;
    });
    this.element.replaceChildren(...rects);
  }

  /**
   * @param {"lit" | "open" | "chosen"} className
   * @param {string[]} squares
   */
  mark(className, squares) {
    for (const square of this.#map.squares) {
      const rect = this.at(square);
      rect.classList.toggle(className, squares.includes(square));
      // Round the tray's own buttons, which come second.
      const rank = rect.matches(".lit") ? 1 : rect.matches(".open:not(.chosen)") && 3;
      assign(rect, { "data-scan": rank });
    }
  }

  /** @param {string} square */
  at(square) {
    return /** @type {SVGRectElement} */ (this.element.children[this.#map.squares.indexOf(square)]);
  }

  /**
   * The square under a point of the page.
   * @param {number} x
   * @param {number} y
   */
  under(x, y) {
    const square = document.elementsFromPoint(x, y).find((each) => each.matches("[data-square]"));
    return square?.getAttribute("data-square") ?? null;
  }

  /** @param {EventTarget | null} target */
  #pick(target) {
    const square = /** @type {Element} */ (target).getAttribute("data-square");
    if (square) this.onPick(square);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const from = String(/** @type {Element} */ (event.target).getAttribute("data-square"));
    const isPress = event.key === "Enter" || event.key === " ";
    const to = this.#neighbour(from, event.key);
    if (isPress || to) event.preventDefault();
    if (isPress) this.onPick(from);
    if (!to) return;
    this.at(from).tabIndex = -1;
    this.at(to).tabIndex = 0;
    this.at(to).focus();
  }

  /**
   * Left and right go through the choices in reading order; up and down to the nearest that way.
   * @param {string} from
   * @param {string} key
   */
  #neighbour(from, key) {
    const choices = this.#choices;
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (across) return choices[(choices.indexOf(from) + across + choices.length) % choices.length];
    const down = { ArrowUp: -1, ArrowDown: 1 }[key];
    const here = this.#map.cornerOf(from);
    /** @param {string} square */
    const distance = (square) =>
      Math.hypot(this.#map.cornerOf(square).x - here.x, this.#map.cornerOf(square).y - here.y);
    const thatWay = choices.filter(
      (square) => Math.sign(this.#map.cornerOf(square).y - here.y) === down,
    );
    return thatWay.sort((a, b) => distance(a) - distance(b))[0];
  }
}
