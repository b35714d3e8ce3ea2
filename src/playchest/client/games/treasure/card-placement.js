// Laying one path card: choose a square, turn the card, confirm.

import { play } from "../../app/audio.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, fill, picture, repeating } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { askChild } from "../../ui/dialogs.js";
import { AS_DRAWN, BASKET, DEAD_END, pathCard, START_SIGN } from "./art.js";
import { draggable } from "./drag.js";
import { cardName, sideNames, squareName, treasureMessage, treasureText } from "./words.js";

/** @import { Fit, View } from "./index.js" */

export class CardPlacement {
  #frame;
  #board;
  #view;
  #act;
  #suggested;
  /** @type {Fit | null} */
  #chosen = null;
  #card;
  #confirm;
  /** @type {HTMLElement | null} */
  #basket;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {import("./board.js").HuntBoard} board
   * @param {import("../../app/types.js").Snapshot<View>} snapshot
   * @param {string[]} suggested
   * @param {{ play: (move: string) => void, offer: (offer: import("../../app/types.js").Offer) => void, outdated: AbortSignal }} act
   */
  constructor(frame, board, { view, moves }, suggested, act) {
    this.#frame = frame;
    this.#board = board;
    this.#view = view;
    this.#act = act;
    // Once the game is lost, no way is worse than another.
    this.#suggested = view.hopeless ? moves : suggested;
    const card = String(view.drawn);
    const tapCard = () => this.pick((this.#chosen ?? this.#ranked[0]).square);
    this.#card = button("piece held", cardName(card), tapCard, picture(pathCard(AS_DRAWN[card])));
    this.#card.toggleAttribute("data-unscanned", true); // until there is something to turn
    draggable(
      this.#card,
      () => picture(pathCard(this.#chosen?.sides ?? AS_DRAWN[card])),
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
    return this.#chosen?.move;
  }

  /** @param {string} [tried] A move to go on from. */
  begin(tried) {
    const squares = this.#view.fits.map((fit) => fit.square);
    this.#board.squares.offer(new Map(squares.map((square) => [square, this.#label(square)])));
    const fit = this.#view.fits.find((each) => each.move === tried);
    if (fit) return this.pick(fit.square, fit.sides);
    this.#light();
    if (this.#basket?.matches(".lit") || this.#basket?.isSameNode(this.#advised()))
      return this.#offer({
        prompt: { speech: treasureMessage("hint.aside"), picture: picture(BASKET) },
      });
    const prompt = { speech: treasureMessage("choose_square"), picture: icon("hand") };
    this.#offer({ prompt, lessons: [{ speech: treasureMessage("lesson.square") }] });
  }

  /** @param {string[]} moves */
  suggest(moves) {
    this.#suggested = moves;
    this.#frame.tutorial.pointAt(this.#advised());
  }

  /**
   * The first tap on a square previews the card there, and each further one turns it.
   * @param {string} square
   * @param {string} [sides] A way to lay it, in place of the next.
   */
  pick(square, sides) {
    const ways = this.#ranked.filter((fit) => fit.square === square);
    if (!ways.length) return this.#refuse(square);
    const isTurning = this.#chosen?.square === square;
    const next = ways[this.#chosen ? (ways.indexOf(this.#chosen) + 1) % ways.length : 0];
    const chosen = ways.find((fit) => fit.sides === sides) ?? next;
    this.#chosen = chosen;

    this.#light();
    // The second half of a double tap must not turn the card, but later taps may come quickly.
    repeating(this.#card);
    for (const { square: each } of this.#view.fits)
      this.#board.squares.at(each).toggleAttribute("data-repeats", each === square && isTurning);
    play(SOUNDS.tap);
    const mayTurn = ways.length > 1;
    const arrival =
      isTurning && mayTurn
        ? [{ rotate: "-90deg" }, { rotate: "0deg" }]
        : [{ scale: 1.3 }, { scale: 1 }];
    animate(this.#board.preview(chosen), arrival, 180);
    fill(this.#card, picture(pathCard(chosen.sides)), mayTurn && icon("turn"));
    assign(this.#card, { "data-scan-name": treasureText("turn_card"), "data-unscanned": !mayTurn });

    const prompt = chosen.ruins
      ? { speech: treasureMessage("ruins"), picture: picture(DEAD_END) }
      : {
          speech: treasureMessage(mayTurn ? "turn_or_confirm" : "confirm_prompt"),
          picture: icon(mayTurn ? "turn" : "yes"),
        };
    const lessons = mayTurn && !chosen.ruins ? [{ speech: treasureMessage("lesson.turn") }] : [];
    this.#frame.announce(
      treasureMessage("board.path", { square: squareName(square), sides: sideNames(chosen.sides) }),
    );
    this.#offer({ prompt, aloud: chosen.ruins, lessons });
  }

  /** @param {string} move */
  showHint(move) {
    this.#suggested = [move];
    const fit = this.#view.fits.find((each) => each.move === move);
    if (fit) return this.pick(fit.square, fit.sides);
    this.#startOver();
    this.#board.squares.mark("lit", []);
    this.#basket?.classList.add("lit");
  }

  /** The ways to lay the card, in the order in which they are offered. */
  get #ranked() {
    const isOther = (/** @type {Fit} */ fit) => Number(!this.#suggested.includes(fit.move));
    return [...this.#view.fits].sort((a, b) => isOther(a) - isOther(b) || a.rank - b.rank);
  }

  /** @param {Fit} fit */
  #isBlunder(fit) {
    return fit.ruins && (this.#basket !== null || this.#view.fits.some((other) => !other.ruins));
  }

  /** What would lose the game for no reason can be tapped, but does not glow. */
  #light() {
    const [chosen, { fits }, { squares }] = [this.#chosen, this.#view, this.#board];
    const isSettled = chosen !== null && !this.#isBlunder(chosen);
    const sound = fits.filter((fit) => !this.#isBlunder(fit)).map((fit) => fit.square);
    const lit = isSettled ? [] : sound;
    const unlit = fits.map((fit) => fit.square).filter((square) => !lit.includes(square));
    squares.mark("lit", lit);
    squares.mark("open", unlit);
    squares.mark("chosen", chosen ? [chosen.square] : []);
    this.#basket?.classList.toggle("lit", !sound.length);
    // The button holds its place while it waits, so that a second tap on the card never lands on it.
    this.#confirm.disabled = !chosen;
    this.#confirm.classList.toggle("lit", isSettled);
    this.#confirm.classList.toggle("doubtful", chosen !== null && !isSettled);
  }

  /** The next tap on the way to a suggested move. A child's own sound choice is left alone. */
  #advised() {
    const [chosen, [best]] = [this.#chosen, this.#ranked];
    const isOnlyWay = this.#view.fits.length === 1 && !this.#basket;
    const isGood = (/** @type {Fit} */ fit) => isOnlyWay || this.#suggested.includes(fit.move);
    if (chosen && isGood(chosen)) return this.#confirm;
    if (chosen && !this.#isBlunder(chosen)) return null;
    if (isGood(best)) return this.#board.squares.at(best.square);
    return this.#suggested.includes("discard") ? this.#basket : null;
  }

  /** @param {import("../../app/types.js").Offer} offer */
  #offer(offer) {
    const main = [this.#card, this.#confirm, this.#basket];
    this.#act.offer({ ...offer, main, advised: this.#advised() });
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #drop(x, y) {
    const square = this.#board.squares.under(x, y);
    if (square && square !== this.#chosen?.square) this.pick(square);
  }

  /** @param {string} square */
  #refuse(square) {
    const code = this.#view.blocked[square];
    this.#frame.refuseTap({
      speech: treasureMessage(`why.${code}`),
      picture: code === "start_first" ? picture(START_SIGN) : icon("hmm"),
    });
  }

  async #lay() {
    const chosen = /** @type {Fit} */ (this.#chosen);
    if (this.#isBlunder(chosen)) {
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
    this.#chosen = null;
    this.#board.preview(null);
    this.begin();
  }

  /** @param {string} square */
  #label(square) {
    const { keys, snacks } = this.#view;
    const key = keys.includes(square)
      ? "square_with_key"
      : snacks.includes(square)
        ? "square_with_snack"
        : "square";
    return treasureText(key, { square: squareName(square) });
  }
}
