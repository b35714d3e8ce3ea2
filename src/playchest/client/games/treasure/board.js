// The map with everything on it.

import { t } from "../../app/language.js";
import { ICONS } from "../../art/icons.js";
import { at, centred } from "../../art/parts.js";
import { svg, times } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { CHEST, FOOTPRINTS, KEY, OPEN_CHEST, pathCard, SNACK, START_SIGN } from "./art.js";
import { ground } from "./ground.js";
import { TreasureMap } from "./map.js";
import { Rival } from "./rival.js";
import { Squares } from "./squares.js";

/** @import { View } from "./index.js" */

const POINTING_MS = 6000;

export class TreasureBoard {
  element = svg("svg", {
    class: "art board",
    role: "group",
    "aria-label": t("treasure.map"),
  });
  rival = new Rival();
  #ground = svg("g");
  #guides = svg("g", { class: "guides" });
  #paths = svg("g");
  #preview = svg("g", { class: "preview" });
  #things = svg("g");
  #pointers = svg("g");
  /** @type {Set<string>} Slots that something is still flying to. */
  #awaited = new Set();
  /** @type {View | null} The view that is drawn. */
  view = null;

  /** @param {import("./map.js").Geometry} geometry */
  constructor(geometry) {
    this.map = new TreasureMap(geometry);
    this.squares = new Squares(this.map);
    this.element.setAttribute("viewBox", this.map.viewBox);
    // A square's glow lies under its key, and over its card.
    const [below, above] = times(2, () =>
      svg("g", { "aria-hidden": "true", "pointer-events": "none" }),
    );
    /** For marks that lie over everything, and take no tap. */
    this.above = above;
    below.append(this.#ground, this.#guides, this.#paths, this.#preview);
    above.append(this.#things, this.rival.element, this.#pointers);
    this.element.append(below, this.squares.element, above);
  }

  /** @param {View} view */
  draw(view) {
    if (!this.view) this.#ground.innerHTML = ground(this.map, view.ogre_steps, view.keys_needed);
    this.view = view;
    const { rows, start, end } = this.map;
    const rivalsX = this.map.cornerOf(end).x;
    const trodden = times(view.ogre, (step) => rows - view.ogre_steps + step).slice(0, -1);
    this.#paths.innerHTML = [
      ...Object.entries(view.paths).map(([square, sides]) =>
        this.map.onSquare(pathCard(sides), square),
      ),
      ...trodden.map((row) => centred(FOOTPRINTS, rivalsX + 52, row * 100 + 46, 70)),
    ].join("");
    /** @type {(art: string, square: string) => string} */
    const lying = (art, square) =>
      thing(square, art, this.map.cornerOf(square).x + 50, this.map.cornerOf(square).y + 50, 84);
    this.#things.innerHTML = [
      ...view.keys.map((square) => lying(KEY, square)),
      ...view.snacks.map((square) => lying(SNACK, square)),
      view.paths[start] ? "" : lying(START_SIGN, start),
      lying(view.ending === "treasure" ? OPEN_CHEST : CHEST, end),
      ...times(view.keys_held, (index) =>
        thing(`key-${index}`, KEY, this.map.keySlot(index).x, this.map.keySlot(index).y, 80),
      ),
      ...times(view.snacks_held, (index) =>
        thing(
          `snack-${index}`,
          SNACK,
          this.map.snackSlot(index).x,
          this.map.snackSlot(index).y,
          78,
        ),
      ),
    ].join("");
    for (const slot of this.#awaited) this.thingAt(slot)?.setAttribute("opacity", "0");
    this.rival.element.style.transform = rivalPlace(this.map, view, view.ogre);
    this.preview(null);
  }

  /**
   * What lies on a square, or in a slot such as "key-0".
   * @param {string} place
   */
  thingAt(place) {
    return /** @type {SVGGElement | null} */ (
      this.#things.querySelector(`[data-thing="${place}"]`)
    );
  }

  /**
   * @param {string} slot
   * @param {Promise<void>} arrival
   */
  async keepEmpty(slot, arrival) {
    this.#awaited.add(slot);
    this.thingAt(slot)?.setAttribute("opacity", "0");
    await arrival;
    this.#awaited.delete(slot);
    this.thingAt(slot)?.removeAttribute("opacity");
  }

  /** @param {{ square: string, sides: string } | null} fit */
  preview(fit) {
    this.#preview.innerHTML = fit
      ? this.map.onSquare(`<g class="spot">${pathCard(fit.sides)}</g>`, fit.square)
      : "";
    for (const item of this.#things.querySelectorAll(".spot")) {
      item.classList.toggle("lifted", item.getAttribute("data-thing") === fit?.square);
    }
    return this.#preview.querySelector(".spot");
  }

  /** @param {string} move */
  markMove(move) {
    const words = move.split(" ");
    const [verb, square, sides] = words;
    this.squares.mark("chosen", words);
    if (verb === "place" && !this.view?.paths[square]) this.preview({ square, sides });
  }

  /** @param {string} move */
  recommend(move) {
    const fit = this.view?.fits.find((each) => each.move === move);
    this.preview(fit ?? null);
    this.squares.mark("chosen", fit ? [fit.square] : []);
    if (fit)
      this.#things.append(
        svg("g", { class: "bulb" }, this.map.onSquare(centred(ICONS.bulb, 90, 8, 50), fit.square)),
      );
  }

  /**
   * A player's face on a pin, for a while.
   * @param {string} square
   * @param {number} seat
   * @param {import("../../app/players.js").Player} player
   */
  pointAt(square, seat, { art, colour }) {
    const ring = `<rect x="9" y="9" width="82" height="82" rx="16" fill="#fff9" stroke-width="15"/><rect x="9" y="9" width="82" height="82" rx="16" stroke="${colour}" stroke-width="9"/>`;
    const pin = `<path d="M0 0-27-32A36 36 0 1 1 27-32Z" fill="${colour}" stroke-width="4"/>${centred(art, 0, -56, 56)}`;
    const marks = ring + at(`<g class="pin">${pin}</g>`, 32 + (seat % 4) * 12, 38);
    const pointer = svg(
      "g",
      { "data-pointer": seat, "data-at": square },
      this.map.onSquare(marks, square),
    );
    this.#pointers.querySelector(`[data-pointer="${seat}"]`)?.remove();
    this.#pointers.append(pointer);
    setTimeout(() => pointer.remove(), POINTING_MS);
  }

  /**
   * Pick out a square's letter and number, and if asked its whole column and row.
   * @param {string | null} square
   */
  guide(square, withBands = false) {
    for (const label of this.#ground.querySelectorAll(".label")) {
      label.classList.toggle(
        "sought",
        Boolean(square?.includes(String(label.getAttribute("data-label")))),
      );
    }
    const { x, y } = this.map.cornerOf(square ?? this.map.start);
    this.#guides.innerHTML =
      square && withBands
        ? `<rect class="column" x="${x}" width="100" height="${y + 100}"/><rect class="row" y="${y}" width="${x + 100}" height="100"/>`
        : "";
  }

  /**
   * Draw the view, and let the rival take two heavy steps to his place in it.
   * @param {View} view
   */
  async walk(view) {
    const from = this.view?.ogre ?? view.ogre;
    this.draw(view);
    const strides = [0, 0.2, 0.5, 0.7, 1].map((share, stride) => {
      const sway = [0, -14, 0, 14, 0][stride];
      return { transform: rivalPlace(this.map, view, from + (view.ogre - from) * share, sway) };
    });
    const tremor = [0, 0, 3, 0, 0, 3, 0].map((down) => ({ translate: `0 ${down}px` }));
    if (view.ogre > from) animate(this.element, tremor, 640, { easing: "linear" });
    await animate(this.rival.element, strides, 540, { easing: "linear" });
  }
}

/** @type {(place: string, art: string, x: number, y: number, size: number) => string} */
const thing = (place, art, x, y, size) =>
  at(`<g class="spot" data-thing="${place}">${centred(art, 0, 0, size)}</g>`, x, y);

/**
 * Before his first card he waits just above his path, where there may be only the map's margin.
 * @param {TreasureMap} map
 * @param {View} view
 * @param {number} cards
 */
export function rivalPlace(map, view, cards, sway = 0) {
  const row = map.rows - view.ogre_steps + cards - 1;
  const inMargin = Math.max(0, -row);
  const y = row * 100 + 48 + inMargin * 32;
  return `translate(${map.cornerOf(map.end).x + 52}px, ${y}px) rotate(${sway}deg) scale(${1 - inMargin * 0.24})`;
}
