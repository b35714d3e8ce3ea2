// Playing the race: what moves after each step, and what is lit for the next.

import { play } from "../../app/audio.js";
import { inWords, message, t } from "../../app/language.js";
import { SOUNDS, tune } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, h } from "../../lib/dom.js";
import { jump, pause, pop, tumble } from "../../lib/motion.js";
import { offerOf, promptOf } from "../../table/plans.js";
import { ThrottleBoard } from "./board.js";
import {
  advisedColour,
  cardInSight,
  cardsInSight,
  holderOf,
  meaningOfTap,
  moodsAfter,
  mustHideAdvice,
  planFor,
} from "./decisions.js";
import { diceAtChoice, stillDice, takenDice, thrownDice, unrolledDice } from "./dice.js";
import { OwnCard } from "./own-card.js";
import { cardBack, peekInCompany } from "./peek.js";
import { drawSign } from "./signs.js";
import { SOUNDS as CAR_SOUNDS } from "./sounds.js";
import { showMove } from "./words.js";

/** @import { Frame } from "../../table/frame.js" */
/** @import { Table } from "../../app/types.js" */
/** @import { View } from "./index.js" */
/** @typedef {import("../../app/types.js").Snapshot<View>} Snapshot */

export class ThrottleController {
  board = new ThrottleBoard();
  #frame;
  #table;
  /** @type {Snapshot | null} The snapshot on offer; null while steps are being shown. */
  #offered = null;
  /** @type {number | undefined} The place of the die that was tapped. */
  #tapped;
  /** @type {string[]} */
  #suggested = [];
  #ownCard;
  /** @type {(string[] | undefined)[]} The cards that a face may react to. */
  #known = [];

  /**
   * @param {Frame} frame
   * @param {Table} table
   */
  constructor(frame, table) {
    this.#frame = frame;
    this.#table = table;
    this.#ownCard = new OwnCard(frame, table, () => this.#offered && this.offer(this.#offered));
    this.board.element.addEventListener("click", (event) => {
      this.#tapBoard(
        /** @type {Element} */ (event.target).closest("[data-car]")?.getAttribute("data-car"),
      );
    });
  }

  /** @param {import("../../app/types.js").Step<View>} step */
  async animate({ verb, args, view }) {
    if (verb === "deal") {
      this.board.draw(view);
      play(SOUNDS.card);
      this.#frame.caption({ speech: message("throttle.news.deal"), picture: cardBack() });
      const card = h("span", { class: "piece" }, cardBack());
      this.#frame.display(card);
      await pop(card);
    } else if (verb === "dice") {
      const dice = thrownDice(view);
      if (!view.aside.length) this.board.settleDust();
      this.board.draw(view);
      play(SOUNDS.dice);
      this.#frame.display(...takenDice(view), ...dice);
      this.#frame.roster.watch(dice[0]);
      await Promise.all([tumble(dice), pause(250)]);
    } else if (verb === "move") {
      await this.#showMove(args[0], view);
    }
  }

  /** @param {Snapshot} snapshot */
  offer(snapshot) {
    const { view, moves } = snapshot;
    this.#offered = snapshot;
    const side = this.#ownCard.element(snapshot);
    this.#seatHolder(snapshot);
    const plan = planFor(snapshot, this.#circumstances);
    const offer = { ...offerOf(plan, drawSign), side };
    if (plan.task === "watch") {
      this.#frame.offer({ ...offer, main: stillDice(view) });
    } else if (plan.task === "forced") {
      this.board.offer(view.dice);
      this.#table.playAutomatically(moves[0], { ...offer, main: stillDice(view) });
    } else if (plan.task === "choose") {
      const main = [...takenDice(view), ...this.#diceToChoose(view)];
      this.board.offer(view.dice);
      this.#frame.offer({ ...offer, main, advised: this.#advised(main) });
    } else {
      const className = plan.task === "roll" ? "big handful lit" : "big handful";
      const roll = () => this.#table.play("roll");
      const handful = button(className, t("throttle.roll_button"), roll, ...unrolledDice(view));
      this.#frame.offer({ ...offer, main: [...takenDice(view), handful] });
    }
  }

  /** @param {Snapshot} snapshot */
  #seatHolder(snapshot) {
    const player = this.#frame.players[holderOf(snapshot)];
    this.#known = cardsInSight(snapshot);
    this.board.seat(new Map(player && (cardInSight(snapshot) ?? []).map((car) => [car, player])));
  }

  tours = () => ["goal"];

  /** @type {(name: string, snapshot: Snapshot) => Promise<void>} */
  async showTour(_, snapshot) {
    this.#seatHolder(snapshot);
    await (await import("./goal.js")).showGoal(this.#frame, this.board, snapshot);
  }

  get #circumstances() {
    return {
      players: this.#frame.players,
      byHand: this.#table.byHand,
      isTeaching: this.#frame.tutorial.isTeaching,
      haveLooked: this.#ownCard.haveLooked,
      suggested: this.#suggested,
    };
  }

  /** @param {string[]} moves */
  suggest(moves) {
    this.#suggested = moves;
    if (this.#offered) this.#frame.tutorial.pointAt(this.#advised(this.#frame.inTray));
  }

  /** @param {Element[]} dice */
  #advised(dice) {
    const colour = this.#offered && advisedColour(this.#offered, this.#suggested);
    return dice.find((die) => die.getAttribute("data-move") === `move ${colour}`) ?? null;
  }

  /** @param {string} move */
  showHint(move) {
    this.board.recommend(move);
    for (const die of this.#frame.inTray)
      die.classList.toggle("lit", die.getAttribute("data-move") === move);
    this.#frame.cover(null);
    this.suggest([move]);
  }

  mustHideAdvice = mustHideAdvice;

  /** @param {() => Promise<HTMLElement>} fetch */
  hintInSecret(fetch) {
    const { view, held } = /** @type {Snapshot} */ (this.#offered);
    peekInCompany(this.#frame, held, view.turn, fetch, { isHint: true });
  }

  rest() {
    this.#offered = null;
    this.#suggested = [];
    this.board.offer([]);
  }

  /** @type {import("../../app/types.js").Controller<View>["finale"]} */
  async finale(snapshot, conclude) {
    // The winning car is seen across the line, whatever is tapped.
    const [{ finale }] = await Promise.all([import("./finale.js"), pause(900)]);
    await finale(this.#frame, this.board, snapshot, conclude);
  }

  /**
   * @param {string} colour
   * @param {View} view
   */
  async #showMove(colour, view) {
    const before = this.board.view ?? view;
    const place = before.dice[this.#tapped ?? -1] === colour ? this.#tapped : undefined;
    this.#tapped = undefined;
    this.#frame.display(...diceAtChoice(before, colour, place));
    this.board.highlight([colour]);
    if (before.finished.includes(colour)) {
      this.#frame.caption({ speech: message("throttle.already_home"), picture: icon("flag") });
      this.board.draw(view);
      await pause(550);
    } else {
      play(CAR_SOUNDS.engine);
      this.#frame.roster.watch(this.board.car(colour));
      await Promise.all([this.board.drive(colour, view), pause(250)]);
      if (view.finished.includes(colour)) play(tune([784, 988, 1175], 0.08));
      for (const [seat, mood] of moodsAfter(colour, view, this.#known))
        this.#frame.roster.react(mood, [seat]);
    }
    this.board.highlight([]);
  }

  /** @param {View} view */
  #diceToChoose(view) {
    return view.dice.map((colour, place) => {
      const move = `move ${colour}`;
      const { speech, picture } = showMove(move, view);
      const choose = () => {
        this.#tapped = place;
        this.#table.play(move);
      };
      return assign(button("piece lit", inWords(speech), choose, picture), { "data-move": move });
    });
  }

  /** @param {string | null | undefined} colour */
  #tapBoard(colour) {
    if (colour) {
      play(CAR_SOUNDS.horn);
      jump(this.board.car(colour).querySelector(".body"), "16px");
    }
    if (!this.#offered) return;
    const { die, reminder } = meaningOfTap(this.#offered, colour, this.#circumstances);
    for (const each of this.#frame.inTray)
      if (die && each.matches(`[data-move="move ${die}"]`)) jump(each);
    if (reminder) this.#frame[colour ? "sayAloud" : "refuseTap"](promptOf(reminder, drawSign));
  }
}
