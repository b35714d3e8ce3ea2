// The controls for laying one path card: choose a square, turn the card, confirm.

import { play } from "../../app/audio.js";
import { inWords } from "../../app/language.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, fill, picture, repeating } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { offerOf } from "../../table/plans.js";
import { askChild } from "../../ui/dialogs.js";
import { AS_DRAWN, BASKET, DEAD_END, pathCard } from "./art.js";
import { draggable } from "./drag.js";
import {
  advisedTap,
  glowing,
  isBlunder,
  mayTurn,
  placementPlan,
  rankedWays,
  wayAfterTap,
} from "./placement.js";
import { signsFor } from "./signs.js";
import { aboutSquare, cardName, sideNames, treasureMessage, treasureText } from "./words.js";

/** @import { Fit, View } from "./index.js" */

export class CardPlacement {
  #frame;
  #board;
  #act;
  /** @type {import("./placement.js").Placement} */
  #placement;
  #card;
  #confirm;
  /** @type {HTMLElement | null} */
  #basket;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {import("./board.js").TreasureBoard} board
   * @param {import("../../app/types.js").Snapshot<View>} snapshot
   * @param {string[]} suggested
   * @param {{ play: (move: string) => void, tap: (square: string) => void, offer: (offer: import("../../app/types.js").Offer) => void, outdated: AbortSignal }} act
   */
  constructor(frame, board, { view, moves }, suggested, act) {
    this.#frame = frame;
    this.#board = board;
    this.#act = act;
    // Once the game is lost, no way is worse than another.
    this.#placement = { view, moves, suggested: view.hopeless ? moves : suggested, chosen: null };
    const card = String(view.drawn);
    const tapCard = () =>
      this.pick((this.#placement.chosen ?? rankedWays(this.#placement)[0]).square);
    this.#card = button("piece held", cardName(card), tapCard, picture(pathCard(AS_DRAWN[card])));
    this.#card.toggleAttribute("data-unscanned", true); // until there is something to turn
    draggable(
      this.#card,
      () => picture(pathCard(this.#placement.chosen?.sides ?? AS_DRAWN[card])),
      (x, y) => this.#drop(x, y),
    );
    this.#confirm = button("big yes", treasureText("confirm"), () => this.#lay(), icon("yes"));
    const discard = button(
      "piece",
      treasureText("discard"),
      () => act.play("discard"),
      picture(BASKET),
    );
    this.#basket = moves.includes("discard") ? discard : null;
  }

  get chosenMove() {
    return this.#placement.chosen?.move;
  }

  /** @param {string} [tried] A move to go on from. */
  begin(tried) {
    const { fits } = this.#placement.view;
    this.#board.squares.offer(new Map(fits.map(({ square }) => [square, this.#label(square)])));
    const fit = fits.find((each) => each.move === tried);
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
    this.#preview(wayAfterTap(this.#placement, square));
  }

  /** @param {string} move */
  showHint(move) {
    this.#placement.suggested = [move];
    const fit = this.#placement.view.fits.find((each) => each.move === move);
    if (fit) return this.#preview(fit);
    this.#startOver();
    this.#board.squares.mark("lit", []);
    this.#basket?.classList.add("lit");
  }

  /** @param {Fit} chosen */
  #preview(chosen) {
    const [placement, { square, sides }] = [this.#placement, chosen];
    const isTurning = placement.chosen?.square === square;
    placement.chosen = chosen;
    // The second half of a double tap must not turn the card, but later taps may come quickly.
    repeating(this.#card);
    for (const { square: each } of placement.view.fits)
      this.#board.squares.at(each).toggleAttribute("data-repeats", each === square && isTurning);
    play(SOUNDS.tap);
    const turns = mayTurn(placement);
    const arrival =
      isTurning && turns
        ? [{ rotate: "-90deg" }, { rotate: "0deg" }]
        : [{ scale: 1.3 }, { scale: 1 }];
    animate(this.#board.preview(chosen), arrival, 180);
    fill(this.#card, picture(pathCard(sides)), turns && icon("turn"));
    assign(this.#card, { "data-scan-name": treasureText("turn_card"), "data-unscanned": !turns });
    this.#frame.announce(aboutSquare("board.path", square, { sides: sideNames(sides) }));
    this.#offer();
  }

  #light() {
    const [{ chosen, view }, { squares }] = [this.#placement, this.#board];
    const lit = glowing(this.#placement);
    const unlit = view.fits.map((fit) => fit.square).filter((each) => !lit.squares.includes(each));
    squares.mark("lit", lit.squares);
    squares.mark("open", unlit);
    squares.mark("chosen", chosen ? [chosen.square] : []);
    this.#basket?.classList.toggle("lit", lit.basket);
    // The button holds its place while it waits, so that a second tap on the card never lands on it.
    this.#confirm.disabled = !chosen;
    this.#confirm.classList.toggle("lit", lit.tick);
    this.#confirm.classList.toggle("doubtful", chosen !== null && !lit.tick);
  }

  #advised() {
    const tap = advisedTap(this.#placement);
    if (tap === "tick") return this.#confirm;
    return tap === "basket" ? this.#basket : tap ? this.#board.squares.at(tap) : null;
  }

  #offer() {
    this.#light();
    const offer = offerOf(placementPlan(this.#placement), signsFor(this.#placement.view));
    const main = [this.#card, this.#confirm, this.#basket];
    this.#act.offer({ ...offer, main, advised: this.#advised() });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #drop(x, y) {
    const square = this.#board.squares.under(x, y);
    if (square && square !== this.#placement.chosen?.square) this.#act.tap(square);
  }

  async #lay() {
    const chosen = /** @type {Fit} */ (this.#placement.chosen);
    if (isBlunder(this.#placement, chosen)) {
      const answer = await askChild(
        { speech: treasureMessage("ruins_question"), picture: picture(DEAD_END) },
        { speech: treasureMessage("try_another"), picture: icon("undo") },
        { speech: treasureMessage("lay_anyway"), picture: picture(DEAD_END) },
        this.#act.outdated,
      );
      if (this.#act.outdated.aborted) return;
      if (answer !== "other") return this.#startOver();
    }
    this.#act.play(chosen.move);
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
