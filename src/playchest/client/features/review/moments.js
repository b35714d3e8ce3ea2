// Single moments of a finished game, on the board and in words.

import { hasFeature } from "../../app/features.js";
import { gameNamed } from "../../app/games.js";
import { chanceText, inWords, message, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { branch, ownPuzzle } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { fill, h } from "../../lib/dom.js";
import { reasonFor } from "../../table/advice.js";
import { moveOf, withoutTakeBacks } from "../../table/history.js";
import { attempt, textButton } from "../../ui/dialogs.js";

/** @import { Moment, Review, Snapshot } from "../../app/types.js" */
/** @import { Child } from "../../lib/dom.js" */

/** A change in the chance that is worth a remark. */
const NOTABLE = 0.05;

export class GameHistory {
  #handle;
  #game;
  #steps;
  #lastView;

  /**
   * @param {string} handle
   * @param {Snapshot} table With all of its steps.
   */
  constructor(handle, table) {
    this.#handle = handle;
    this.#game = gameNamed(table.game);
    this.#steps = withoutTakeBacks(table.steps ?? []);
    this.#lastView = table.view;
    this.players = playersOf(table.seats);
  }

  /** The places in the log at which something happens: not the set-up, nor picking up the dice. */
  get stops() {
    const steps = this.#steps;
    const first = steps.findIndex((step) => step.by !== null);
    return [...steps.keys()].filter((at) => at > first && steps[at + 1]?.by !== null);
  }

  /**
   * Whose turn a place in the log is in, and which of theirs.
   * @param {number} index
   */
  turnAt(index) {
    const { firstMove, startsTurn } = this.#game.client;
    const seat = this.#seatAt(index);
    const begun = this.#steps.filter(
      (step, at) =>
        at <= index &&
        step.by === seat &&
        step.verb === firstMove &&
        (at === 0 || startsTurn(this.#steps[at - 1].view)),
    );
    return t("review.turn", { name: this.players[seat].name, number: Math.max(1, begun.length) });
  }

  /**
   * It shows any place in the log, with what that meant for this side.
   * @param {Review} side
   * @param {{ withFigures: boolean }} options
   */
  viewer(side, { withFigures }) {
    const element = h("div", { class: "moment" });
    const words = h("div", { class: "account", role: withFigures && "status" });
    /** @param {number} index */
    const show = (index) => {
      const moment = side.moments.find((each) => each.index === index);
      const isBlamed = moment && side.turning_points.includes(index);
      const last = this.#lastStepOf(index, side);
      const [seat, view] = [this.#seatAt(index), this.#viewAfter(last)];
      const effect = this.#effect(side, index, withFigures);
      const [cause, sequel] = this.#news(index, last, seat);
      const tryIt = () =>
        attempt(async () => go(`table/${await branch(this.#handle, index, true)}`));
      fill(
        words,
        this.#player(seat, view, this.turnAt(index)),
        this.#otherCards(seat, view),
        ...(isBlamed ? [] : [cause, ...effect, sequel]),
        textButton(t(`${this.#game.name}.review.try`), tryIt, "strong"),
      );
      if (isBlamed && hasFeature("puzzles")) this.#offerPuzzle(index, words.lastElementChild);
      const played = this.#board(view, (board) => board.markMove(moveOf(this.#steps[last])));
      fill(element, isBlamed ? this.#comparison(moment, effect) : played, words);
    };
    return { element, show };
  }

  /**
   * If the choice has a clear answer. The review is whole without it.
   * @param {number} index
   * @param {Element | null} after
   */
  async #offerPuzzle(index, after) {
    const solve = () => go(`own-puzzle/${this.#handle}-${index}`);
    const puzzle = await ownPuzzle(this.#handle, index).catch(() => null);
    if (puzzle) after?.after(textButton(t("review.as_puzzle"), solve));
  }

  /**
   * @param {number} seat
   * @param {Moment} [moment] Left out for a player who had no real choice, or made no good one.
   */
  praise(seat, moment) {
    const who = this.#player(seat, this.#lastView, moment && this.turnAt(moment.index));
    if (!moment) return [who, row(icon("heart"), t("review.played_along"))];
    const why =
      moment.move === moment.best ? reasonFor(this.#game, moment) : message("review.as_good");
    return [who, ...this.#news(moment.index, moment.index, seat), row(icon("heart"), inWords(why))];
  }

  /**
   * A throw or a card is shown with the move that it led to, unless that changed matters again.
   * @param {number} index
   * @param {Review} side
   */
  #lastStepOf(index, { chances }) {
    const followsOn = Math.abs(chances[index + 2] - chances[index + 1]) < NOTABLE;
    return this.#steps[index].by === null && followsOn ? index + 1 : index;
  }

  /** @param {number} index */
  #viewAfter(index) {
    const { view } = this.#steps[Math.max(index, 0)];
    return this.#game.client.inHindsight?.(view, this.#lastView) ?? view;
  }

  /**
   * @param {number} seat
   * @param {any} view
   */
  #player(seat, view, label = this.players[seat].name) {
    const badge = this.#game.client.badge?.(view, seat);
    return h("p", {}, face(this.players[seat]), h("b", {}, label), badge);
  }

  /** @param {number} index */
  #seatAt(index) {
    return this.#steps[index].by ?? this.#viewAfter(index).turn;
  }

  /**
   * They show why one throw helps and another harms.
   * @param {number} seat
   * @param {any} view
   */
  #otherCards(seat, view) {
    const others = [...this.players.keys()].filter(
      (other) => other !== seat && this.#game.client.badge?.(view, other),
    );
    const cards = others.map((other) => this.#player(other, view));
    return cards.length > 0 && h("div", { class: "others" }, ...cards);
  }

  /**
   * @param {any} view
   * @param {(board: import("../../app/types.js").Board) => void} mark
   */
  #board(view, mark) {
    const board = this.#game.client.board(this.#game.geometry);
    board.draw(view);
    mark(board);
    const classes = `thumbnail ${this.#game.name}`;
    return h("div", { class: classes, "aria-hidden": "true" }, board.element);
  }

  /**
   * @param {Moment} moment
   * @param {Child[]} effect Of the move that was played.
   */
  #comparison(moment, effect) {
    const { index, move, best } = moment;
    const before = this.#viewAfter(index - 1);
    /** @type {(heading: string, shown: string, board: HTMLElement, remarks: Child[]) => HTMLElement} */
    const option = (heading, shown, board, remarks) => {
      const { picture, speech } = this.#game.client.showMove(shown, before);
      const caption = row(picture, h("b", {}, t(heading)), inWords(speech));
      return h("div", { class: "account" }, board, caption, ...remarks);
    };
    const played = this.#board(this.#viewAfter(index), (board) => board.markMove(move));
    const better = this.#board(before, (board) => board.recommend(best));
    return h(
      "div",
      { class: "comparison" },
      option("review.played", move, played, effect),
      option("review.better", best, better, [h("p", {}, inWords(reasonFor(this.#game, moment)))]),
    );
  }

  /**
   * @param {number} first
   * @param {number} last
   * @param {number} seat
   */
  #news(first, last, seat) {
    const { client } = this.#game;
    return [...new Set([first, last])].map((index) => {
      const [step, before] = [this.#steps[index], this.#viewAfter(index - 1)];
      const picture =
        step.by === null
          ? client.chancePicture(step)
          : client.showMove(moveOf(step), before).picture;
      return row(picture, inWords(client.narrate(step, this.players[seat].name, before)));
    });
  }

  /**
   * @param {Review} side
   * @param {number} index
   * @param {boolean} withFigures
   */
  #effect({ chances, moments, seats, key_moment }, index, withFigures) {
    const [before, after] = chances.slice(index, index + 2);
    const moment = moments.find((each) => each.index === index);
    const isGood = key_moment?.index === index && key_moment.cause === "good_choice";
    const effect = after === 0 ? "lost" : after === 1 ? "won" : after > before ? "rose" : "fell";
    const inShort = isGood
      ? t("review.good_choice")
      : t(`${this.#game.name}.effect.${effect}`, this.players[seats[0]]);
    const figures = t("review.change", { before: chanceText(before), after: chanceText(after) });
    const isFair = (moment?.about_as_good || moment?.suggested) && before - after > NOTABLE;
    return [
      h("p", {}, h("b", {}, withFigures ? figures : inShort)),
      isFair && h("p", {}, t("review.could_not_know")),
    ];
  }
}

/**
 * @param {Child} picture
 * @param {...Child} words
 */
const row = (picture, ...words) => h("p", {}, picture, h("span", {}, ...words));
