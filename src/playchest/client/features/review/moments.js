// Single moments of a finished game, on the board and in words.

import { gameNamed } from "../../app/games.js";
import { chanceText, inWords, message, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { branch } from "../../app/transport.js";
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
   * A board that shows any place in the log, with what it meant for this side.
   * @param {Review} side
   * @param {{ withFigures: boolean }} options
   */
  viewer(side, { withFigures }) {
    const board = this.#game.client.board(this.#game.geometry);
    const words = h("div", { class: "account", role: withFigures && "status" });
    /** @param {number} index */
    const show = (index) => {
      const moment = side.moments.find((each) => each.index === index);
      const isMistake = moment && !moment.about_as_good;
      const last = this.#lastStepOf(index, side);
      const view = this.#viewAfter(isMistake ? index - 1 : last);
      board.draw(view);
      if (isMistake) board.recommend(moment.best);
      else board.markMove(moveOf(this.#steps[last]));
      const seat = this.#viewAfter(index - 1).turn;
      const playOn = () => attempt(async () => go(`table/${await branch(this.#handle, index)}`));
      fill(
        words,
        this.#player(seat, view),
        this.#otherCards(seat, view),
        ...(isMistake
          ? this.#mistake(moment, withFigures)
          : [...this.#news(index, last, seat), ...this.#effect(side, index, withFigures)]),
        textButton(t("review.play_on"), playOn, "strong"),
      );
    };
    const classes = `thumbnail ${this.#game.name}`;
    const picture = h("div", { class: classes, "aria-hidden": "true" }, board.element);
    return { element: h("div", { class: "moment" }, picture, words), show };
  }

  /**
   * @param {number} seat
   * @param {Moment} [moment] Left out for a player who had no real choice, or made no good one.
   */
  praise(seat, moment) {
    const who = this.#player(seat, this.#lastView);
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
    const { view } = this.#steps[index];
    return this.#game.client.inHindsight?.(view, this.#lastView) ?? view;
  }

  /**
   * @param {number} seat
   * @param {any} view
   */
  #player(seat, view) {
    const player = this.players[seat];
    return h("p", {}, face(player), h("b", {}, player.name), this.#game.client.badge?.(view, seat));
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
   * @param {Moment} moment
   * @param {boolean} withFigures
   */
  #mistake(moment, withFigures) {
    /** @type {(heading: string, move: string, chance: number) => HTMLElement} */
    const option = (heading, move, chance) => {
      const { picture, speech } = this.#game.client.showMove(
        move,
        this.#viewAfter(moment.index - 1),
      );
      return row(
        picture,
        h("b", {}, heading, withFigures && ` (${chanceText(chance)})`),
        inWords(speech),
      );
    };
    return [
      option(t("review.played"), moment.move, moment.after),
      option(t("review.better"), moment.best, moment.before),
      row(icon("bulb"), inWords(reasonFor(this.#game, moment))),
    ];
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
  #effect({ chances, moments, seats }, index, withFigures) {
    const [before, after] = chances.slice(index, index + 2);
    const isOwn = moments.some((each) => each.index === index);
    const effect = after === 0 ? "lost" : after === 1 ? "won" : after > before ? "rose" : "fell";
    const words = withFigures
      ? t("review.change", { before: chanceText(before), after: chanceText(after) })
      : t(`${this.#game.name}.effect.${effect}`, this.players[seats[0]]);
    return [
      h("p", {}, h("b", {}, words)),
      isOwn && before - after > NOTABLE && h("p", {}, t("review.could_not_know")),
    ];
  }
}

/**
 * @param {Child} picture
 * @param {...Child} words
 */
const row = (picture, ...words) => h("p", {}, picture, h("span", {}, ...words));
