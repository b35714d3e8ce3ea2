// The controls for laying one path card: the squares, and in the tray its ways round.

import { play } from "../../app/audio.js";
import { inWords } from "../../app/language.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, fill, picture } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { offerOf } from "../../table/plans.js";
import { askChild } from "../../ui/dialogs.js";
import { AS_DRAWN, BASKET, DEAD_END, pathCard } from "./art.js";
import { draggable } from "./drag.js";
import {
  advisedTap,
  glowing,
  isBlunder,
  onlyPlace,
  placementPlan,
  rankedWays,
  tapOnSquare,
  tapOnWay,
  waysOn,
} from "./placement.js";
import { drawSign } from "./signs.js";
import { aboutSquare, cardName, sideNames, treasureMessage, treasureText } from "./words.js";

/** @import { Fit, View } from "./index.js" */

/**
 * @typedef {object} Surroundings
 * @property {(move: string) => void} play
 * @property {(square: string) => void} tap
 * @property {(offer: import("../../app/types.js").Offer) => void} offer
 * @property {AbortSignal} outdated
 * @property {boolean} together
 * @property {typeof import("./places.js").Places} [Places] If the squares get pictures.
 */

export class CardPlacement {
  #frame;
  #board;
  #act;
  /** @type {import("./placement.js").Placement} */
  #placement;
  #card;
  /** @type {Map<Fit, HTMLButtonElement>} */
  #ways;
  /** @type {HTMLElement | null} */
  #basket;
  #places;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {import("./board.js").TreasureBoard} board
   * @param {import("../../app/types.js").Snapshot<View>} snapshot
   * @param {string[]} suggested
   * @param {Surroundings} act
   */
  constructor(frame, board, { view, moves }, suggested, act) {
    this.#frame = frame;
    this.#board = board;
    this.#act = act;
    // Once the game is lost, no way is worse than another.
    const good = view.hopeless ? moves : suggested;
    this.#placement = { view, moves, suggested: good, chosen: null, together: act.together };
    const card = String(view.drawn);
    const tryBest = () => this.#preview(rankedWays(this.#placement)[0]);
    this.#card = assign(this.#cardButton(AS_DRAWN[card], tryBest), {
      "aria-label": cardName(card),
      "data-unscanned": true,
    });
    const wayButton = (/** @type {Fit} */ fit) =>
      this.#cardButton(fit.sides, () => this.#apply(tapOnWay(this.#placement, fit)));
    this.#ways = new Map(view.fits.map((fit) => [fit, wayButton(fit)]));
    const discard = () => act.play("discard");
    const basket = button("piece", treasureText("discard"), discard, picture(BASKET));
    this.#basket = moves.includes("discard") ? basket : null;
    if (act.Places && !onlyPlace(this.#placement))
      this.#places = new act.Places(board, this.#placement, act.tap, act.outdated);
  }

  get chosenMove() {
    return this.#placement.chosen?.move;
  }

  /** @param {string} [tried] A move to go on from. */
  begin(tried) {
    const { fits } = this.#placement.view;
    this.#board.squares.offer(new Map(fits.map(({ square }) => [square, this.#label(square)])));
    const fit = fits.find((each) => each.move === tried) ?? onlyPlace(this.#placement);
    if (fit) this.#preview(fit);
    else this.#offer();
  }

  /** @param {string[]} moves */
  suggest(moves) {
    this.#placement.suggested = moves;
    this.#frame.tutorial.pointAt(this.#advised());
  }

  /** @param {string} square One where the card fits. */
  pick(square) {
    const isTurning = this.#placement.chosen?.square === square;
    // The second half of a double tap must not turn the card, but later taps may come quickly.
    for (const { square: each } of this.#placement.view.fits)
      this.#board.squares.at(each).toggleAttribute("data-repeats", each === square && isTurning);
    this.#apply(tapOnSquare(this.#placement, square));
  }

  /** @param {string} move */
  showHint(move) {
    this.#placement.suggested = [move];
    const fit = this.#placement.view.fits.find((each) => each.move === move);
    if (fit) this.#preview(fit);
    else this.#startOver();
    this.#board.squares.mark("lit", []);
    for (const [each, way] of this.#ways) way.classList.toggle("lit", each === fit);
    this.#basket?.classList.toggle("lit", !fit);
  }

  /** @type {(sides: string, onTap: () => void) => HTMLButtonElement} */
  #cardButton(sides, onTap) {
    const card = button("piece held", "", onTap, picture(pathCard(sides)));
    /** @type {(x: number, y: number) => void} */
    const drop = (x, y) => {
      const square = this.#board.squares.under(x, y);
      if (square && square === this.#placement.chosen?.square) onTap();
      else if (square) this.#act.tap(square);
    };
    draggable(card, () => picture(pathCard(sides)), drop);
    return card;
  }

  /** @param {import("./placement.js").Effect} effect */
  #apply({ lay, preview }) {
    if (preview) this.#preview(preview);
    if (lay) this.#lay(lay);
  }

  /** @param {Fit} chosen */
  #preview(chosen) {
    const before = this.#placement.chosen;
    this.#placement.chosen = chosen;
    play(SOUNDS.tap);
    const arrival =
      before !== chosen && before?.square === chosen.square
        ? [{ rotate: "-90deg" }, { rotate: "0deg" }]
        : [{ scale: 1.3 }, { scale: 1 }];
    animate(this.#board.preview(chosen), arrival, 180);
    const sides = sideNames(chosen.sides);
    this.#frame.announce(aboutSquare("board.path", chosen.square, { sides }));
    this.#offer();
  }

  #light() {
    const [placement, { squares }] = [this.#placement, this.#board];
    const { chosen, view, together } = placement;
    const lit = glowing(placement);
    const unlit = view.fits.map((fit) => fit.square).filter((each) => !lit.squares.includes(each));
    squares.mark("lit", lit.squares);
    squares.mark("open", unlit);
    squares.mark("chosen", chosen ? [chosen.square] : []);
    this.#basket?.classList.toggle("lit", lit.basket);
    const ways = waysOn(placement);
    for (const fit of ways) {
      const way = /** @type {HTMLButtonElement} */ (this.#ways.get(fit));
      const key = fit === chosen ? "confirm" : together ? "try_way" : "lay_way";
      const isLit = lit.ways.includes(fit);
      const hasTick = isLit && fit === chosen && (together || ways.length === 1);
      way.setAttribute("aria-label", treasureText(key, { sides: sideNames(fit.sides) }));
      way.classList.toggle("lit", isLit);
      way.classList.toggle("doubtful", isBlunder(placement, fit));
      fill(way, way.firstChild, hasTick && icon("yes"));
    }
    this.#places?.show();
  }

  #advised() {
    const tap = advisedTap(this.#placement);
    if (typeof tap !== "string") return (tap && this.#ways.get(tap)) ?? null;
    return tap === "basket" ? this.#basket : this.#board.squares.at(tap);
  }

  #offer() {
    this.#light();
    const offer = offerOf(placementPlan(this.#placement), drawSign);
    const ways = waysOn(this.#placement).map((fit) => this.#ways.get(fit) ?? null);
    const main = [...(ways.length ? ways : [this.#card]), this.#basket];
    this.#act.offer({ ...offer, main, row: this.#places?.buttons, advised: this.#advised() });
  }

  /** @param {Fit} fit */
  async #lay(fit) {
    if (isBlunder(this.#placement, fit)) {
      this.#board.preview(fit);
      const answer = await askChild(
        { speech: treasureMessage("ruins_question"), picture: picture(DEAD_END) },
        { speech: treasureMessage("try_another"), picture: icon("undo") },
        { speech: treasureMessage("lay_anyway"), picture: picture(DEAD_END) },
        this.#act.outdated,
      );
      if (this.#act.outdated.aborted) return;
      if (answer !== "other") return this.#startOver();
    }
    this.#board.preview(fit);
    this.#act.play(fit.move);
  }

  #startOver() {
    this.#placement.chosen = null;
    this.#board.preview(null);
    this.begin();
  }

  /** @param {string} square */
  #label(square) {
    const { keys, snacks } = this.#placement.view;
    const key = keys.includes(square)
      ? "square_with_key"
      : snacks.includes(square)
        ? "square_with_snack"
        : "square";
    return inWords(aboutSquare(key, square));
  }
}
