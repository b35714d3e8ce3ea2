// A picture for each place where the card fits, which a child can call out or put a hand up for.
// The same pictures are buttons by the tray, where a small child can reach them on a whiteboard.

import { at, centred, GOLD, INK, STAR } from "../../art/parts.js";
import { assign, button, picture, svg } from "../../lib/dom.js";
import { pathCard } from "./art.js";
import { isBlunder, rankedWays } from "./placement.js";
import { squareName, treasureText } from "./words.js";

/** They differ in shape as well as in colour. */
const PICTURES = Object.entries({
  sun: `<path d="M50 2v96M2 50h96M16 16l68 68M84 16 16 84" stroke="#f59a00" stroke-width="9"/><circle cx="50" cy="50" r="27" fill="#ffdc33"/>`,
  fish: `<path d="M68 50 96 26v48Z" fill="#2379dd"/><path d="M4 50C22 12 62 18 76 50 62 82 22 88 4 50Z" fill="#4fb3f0"/><circle cx="26" cy="45" r="4" fill="${INK}"/>`,
  apple: `<path d="M50 30Q50 14 60 6" stroke-width="7"/><path d="M50 30C10 6-6 70 34 92q16-4 32 0C106 70 90 6 50 30Z" fill="#e23b32"/>`,
  house: `<path d="M18 48h64v44H18Z" fill="#ffe3a8"/><path d="M4 50 50 8l46 42Z" fill="#9550cf"/><path d="M41 64h18v28H41Z" fill="#a9713d"/>`,
  boat: `<path d="M50 62V4l36 50H50M42 20 18 54h24Z" fill="#fff"/><path d="M4 66h92L78 92H22Z" fill="#ff9125"/>`,
  star: `<path d="${STAR}" fill="${GOLD}"/>`,
  heart: `<path d="M50 92C-18 44 20-10 50 28 80-10 118 44 50 92Z" fill="#f77f8e"/>`,
  moon: `<path d="M60 5A46 46 0 1 0 93 68 37 37 0 0 1 60 5Z" fill="#c9d3ff"/>`,
  ball: `<circle cx="50" cy="50" r="44" fill="#fff"/><path d="M50 6C10 26 10 74 50 94 34 70 34 30 50 6c40 20 40 68 0 88 16-24 16-64 0-88Z" fill="#23a055"/>`,
  umbrella: `<path d="M50 50v32c0 16-20 14-20 2" stroke-width="7"/><path d="M4 52C8-6 92-6 96 52q-15-12-31 0-15-12-30 0-16-12-31 0Z" fill="#1fb5b0"/>`,
});

export class Places {
  #placement;
  #marks = svg("g", { class: "places" });
  #places;
  #board;

  /**
   * @param {import("./board.js").TreasureBoard} board
   * @param {import("./placement.js").Placement} placement
   * @param {(square: string) => void} tap
   * @param {AbortSignal} outdated
   */
  constructor(board, placement, tap, outdated) {
    this.#board = board;
    this.#placement = placement;
    const ranked = rankedWays(placement);
    const best = board.map.squares.flatMap((at) => ranked.find((fit) => fit.square === at) ?? []);
    this.#places = best.map((fit, index) => {
      const [kind, art] = PICTURES[index] ?? [];
      const label = kind ? treasureText(`place.${kind}`) : squareName(fit.square);
      const shown = art ?? `<text x="50" y="68" font-size="50" fill="${INK}">${fit.square}</text>`;
      const control = button("place", label, () => tap(fit.square), picture(shown));
      control.classList.toggle("doubtful", isBlunder(placement, fit));
      return { fit, art: shown, control };
    });
    this.buttons = this.#places.map(({ control }) => control);
    board.above.append(this.#marks);
    outdated.addEventListener("abort", () => this.#marks.remove());
  }

  /** Each place shows how the card would lie there, so that all can be compared at once. */
  show() {
    const { chosen } = this.#placement;
    const marks = this.#places.map(({ fit, art, control }) => {
      const isChosen = fit.square === chosen?.square;
      assign(control, { "aria-pressed": String(isChosen) });
      const hasThing = this.#board.thingAt(fit.square);
      const ghost = `<g opacity="${hasThing ? 0.35 : 0.8}">${at(pathCard(fit.sides), 9, 9, 0.82)}</g>`;
      const badge = `<circle cx="50" cy="50" r="62" fill="#fff" stroke-width="6"/><g stroke-width="5">${art}</g>`;
      const sign = isChosen || hasThing ? centred(badge, 20, 18, 38) : centred(badge, 50, 50, 42);
      return this.#board.map.onSquare((isChosen ? "" : ghost) + sign, fit.square);
    });
    this.#marks.innerHTML = marks.join("");
  }
}
