// Laying one path card: choose a square, turn the card, confirm.

import { play } from "../../app/audio.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, fill, picture, repeating } from "../../lib/dom.js";
import { animate } from "../../lib/motion.js";
import { askChild } from "../../screens/questions.js";
import { AS_DRAWN, BASKET, DEAD_END, pathCard, START_SIGN } from "./art.js";
import { draggable } from "./drag.js";
import { cardName, say, sideNames, squareName } from "./words.js";

/** @import { Fit, View } from "./index.js" */

export class Laying {
  #frame;
  #board;
  #view;
  #act;
  /** @type {Fit | null} */
  #chosen = null;
  #card;
  #confirm;
  /** @type {HTMLElement[]} */
  #aside;

  /**
   * @param {import("../../table/frame.js").Frame} frame
   * @param {import("./board.js").HuntBoard} board
   * @param {import("../../app/types.js").Snapshot<View>} snapshot
   * @param {{ play: (move: string) => void, offer: (offer: import("../../app/types.js").Offer) => void }} act
   */
  constructor(frame, board, { view, moves }, act) {
    this.#frame = frame;
    this.#board = board;
    this.#view = view;
    this.#act = act;
    const card = String(view.drawn);
    const tapCard = () => this.pick(this.#chosen?.square ?? view.fits[0].square);
    this.#card = button("piece held", cardName(card), tapCard, picture(pathCard(AS_DRAWN[card])));
    draggable(
      this.#card,
      () => picture(pathCard(this.#chosen?.sides ?? AS_DRAWN[card])),
      (x, y) => this.#drop(x, y),
    );
    this.#confirm = button("big yes lit", say("confirm"), () => this.#lay(), icon("yes"));
    const discard = button("piece", say("discard"), () => act.play("discard"), picture(BASKET));
    this.#aside = moves.includes("discard") ? [discard] : [];
  }

  begin() {
    const squares = this.#view.fits.map((fit) => fit.square);
    this.#board.squares.offer(new Map(squares.map((square) => [square, this.#label(square)])));
    this.#board.squares.mark("lit", squares);
    this.#arm(false);
    this.#act.offer({
      saying: { text: say("choose_square"), picture: icon("hand") },
      lessons: [{ text: say("lesson.square") }],
      main: [this.#card, this.#confirm, ...this.#aside],
    });
  }

  /**
   * The first tap on a square previews the card there, and each further one turns it.
   * @param {string} square
   * @param {string} [sides] A way to lay it, in place of the next.
   */
  pick(square, sides) {
    const fits = this.#view.fits.filter((fit) => fit.square === square);
    if (!fits.length) return this.#refuse(square);
    const ways = [...fits.filter((fit) => !fit.ruins), ...fits.filter((fit) => fit.ruins)];
    const isTurning = this.#chosen?.square === square;
    const next = ways[this.#chosen ? (ways.indexOf(this.#chosen) + 1) % ways.length : 0];
    const chosen = ways.find((fit) => fit.sides === sides) ?? next;
    this.#chosen = chosen;

    const { squares } = this.#board;
    this.#arm(true);
    squares.mark("lit", []);
    squares.mark(
      "open",
      this.#view.fits.map((fit) => fit.square),
    );
    squares.mark("chosen", [square]);
    repeating(this.#card);
    for (const { square: each } of this.#view.fits)
      squares.at(each).toggleAttribute("data-repeats", each === square && isTurning);
    play(SOUNDS.tap);
    const arrival =
      isTurning && ways.length > 1
        ? [{ rotate: "-90deg" }, { rotate: "0deg" }]
        : [{ scale: 1.3 }, { scale: 1 }];
    animate(this.#board.preview(chosen), arrival, 180);
    const turnSign = ways.length > 1 && icon("again");
    fill(this.#card, picture(pathCard(chosen.sides)), turnSign);

    const saying = chosen.ruins
      ? { text: say("ruins"), picture: picture(DEAD_END) }
      : {
          text: say(turnSign ? "turn_or_confirm" : "confirm_prompt"),
          picture: icon(turnSign ? "again" : "yes"),
        };
    const lessons = turnSign && !chosen.ruins ? [{ text: say("lesson.turn") }] : [];
    this.#frame.announce(
      say("board.path", { square: squareName(square), sides: sideNames(chosen.sides) }),
    );
    this.#act.offer({
      saying,
      aloud: chosen.ruins,
      lessons,
      main: [this.#card, this.#confirm, ...this.#aside],
    });
  }

  /** @param {string} move */
  showHint(move) {
    const fit = this.#view.fits.find((each) => each.move === move);
    if (fit) return this.pick(fit.square, fit.sides);
    this.#startOver();
    this.#board.squares.mark("lit", []);
    this.#aside[0]?.classList.add("lit");
    this.#frame.coach.point();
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
    this.#frame.object({
      text: say(`why.${code}`),
      picture: code === "start_first" ? picture(START_SIGN) : icon("hmm"),
    });
  }

  async #lay() {
    const chosen = /** @type {Fit} */ (this.#chosen);
    const hasBetter = this.#view.fits.some((fit) => !fit.ruins) || this.#aside.length > 0;
    if (chosen.ruins && hasBetter) {
      const answer = await askChild(
        { text: say("ruins_question"), picture: picture(DEAD_END) },
        { text: say("try_another"), picture: icon("undo") },
        { text: say("lay_anyway"), picture: icon("yes") },
      );
      if (answer !== "other") return this.#startOver();
    }
    this.#act.play(chosen.move);
  }

  /**
   * The button holds its place while it waits, so that a second tap on the card never lands on it.
   * @param {boolean} isReady
   */
  #arm(isReady) {
    this.#aside[0]?.classList.remove("lit");
    this.#confirm.disabled = !isReady;
    this.#confirm.classList.toggle("lit", isReady);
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
    return say(key, { square: squareName(square) });
  }
}
