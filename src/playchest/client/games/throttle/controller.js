// Playing the race: what moves after each step, and what is lit for the next.

import { play } from "../../app/audio.js";
import { inWords, message, t } from "../../app/language.js";
import { settings } from "../../app/settings.js";
import { SOUNDS, tune } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, h, picture } from "../../lib/dom.js";
import { pause, pop, tumble } from "../../lib/motion.js";
import { token, unrolledDie } from "./art.js";
import { RaceBoard } from "./board.js";
import {
  diceAtChoice,
  isFirstThrow,
  stillDice,
  takenDice,
  thrownDice,
  unrolledDice,
} from "./dice.js";
import { finale } from "./finale.js";
import { cardInSight, holderOf, OwnCard, peopleAt } from "./own-card.js";
import { cardBack, peekInCompany } from "./peek.js";
import { diePicture, goalPicture } from "./pictures.js";
import { showMove } from "./words.js";

/** @import { Frame } from "../../table/frame.js" */
/** @import { Offer, Table } from "../../app/types.js" */
/** @import { View } from "./index.js" */
/** @typedef {import("../../app/types.js").Snapshot<View>} Snapshot */

/** @type {import("../../app/audio.js").Note[]} */
const ENGINE = [
  { pitch: 70, slide: 190, length: 0.32, wave: "sawtooth", volume: 0.14 },
  { pitch: 130, slide: 300, at: 0.24, length: 0.45, wave: "sawtooth", volume: 0.12 },
];

export class RaceController {
  board = new RaceBoard();
  #frame;
  #table;
  /** @type {Snapshot | null} The snapshot on offer; null while steps are being shown. */
  #offered = null;
  #byHand = settings().byHand;
  /** @type {number | undefined} The place of the die that was tapped. */
  #tapped;
  /** @type {string[]} */
  #suggested = [];
  #ownCard;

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
      this.board.draw(view);
      play(SOUNDS.dice);
      this.#frame.display(...takenDice(view), ...dice);
      await Promise.all([tumble(dice), pause(250)]);
    } else if (verb === "move") {
      await this.#showMove(args[0], view);
    }
  }

  /** @param {Snapshot} snapshot */
  offer(snapshot) {
    const { view, held, moves } = snapshot;
    this.#offered = snapshot;
    const side = this.#ownCard.element(snapshot);
    if (held.length)
      this.board.markOwn(cardInSight(snapshot) ?? [], this.#frame.players[holderOf(snapshot)]);
    const player = this.#frame.players[view.turn];
    if (!held.includes(view.turn)) {
      this.#frame.offer({
        prompt: { speech: message("table.playing", player), picture: icon("wait") },
        main: stillDice(view),
        side,
        goesOn: player.isBot,
      });
    } else if (this.#goesByItself(snapshot)) {
      this.board.highlight(view.dice);
      this.#table.playAutomatically(moves[0], { ...forcedStep(view), side });
    } else if (view.dice.length) {
      this.board.offer(view.dice);
      this.#frame.offer({ ...this.#choosing(view), side });
    } else {
      this.#frame.offer({ ...this.#rolling(snapshot), side });
    }
  }

  /** @param {Snapshot} snapshot */
  #goesByItself({ view, moves }) {
    return !this.#byHand && moves.length === 1 && (view.dice.length > 0 || !isFirstThrow(view));
  }

  /** @param {string[]} moves */
  suggest(moves) {
    this.#suggested = moves;
    if (this.#offered) this.#frame.tutorial.pointAt(this.#advised(this.#frame.inTray));
  }

  /**
   * @template {Element} Die
   * @param {Die[]} dice
   */
  #advised(dice) {
    const moves = this.#offered?.moves ?? [];
    const good = moves.length === 1 ? moves : this.#suggested;
    return dice.find((die) => good.includes(String(die.getAttribute("data-move")))) ?? null;
  }

  /** @param {string} move */
  showHint(move) {
    this.board.recommend(move);
    for (const die of this.#frame.inTray)
      die.classList.toggle("lit", die.getAttribute("data-move") === move);
    this.#frame.cover(null);
    this.suggest([move]);
  }

  /** @param {Snapshot} snapshot */
  mustHideAdvice({ view, held }) {
    return held.length > 1 && !view.face_up;
  }

  /** @param {() => Promise<HTMLElement>} fetch */
  hintInSecret(fetch) {
    const { view, held } = /** @type {Snapshot} */ (this.#offered);
    peekInCompany(peopleAt(this.#frame, held), view.turn, fetch, { isHint: true });
  }

  rest() {
    this.#offered = null;
    this.#suggested = [];
    this.board.offer([]);
  }

  /** @param {Snapshot} snapshot */
  finale(snapshot) {
    return finale(this.#frame, snapshot);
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
      play(ENGINE);
      await Promise.all([this.board.drive(colour, view), pause(250)]);
      if (view.finished.includes(colour)) play(tune([784, 988, 1175], 0.08));
    }
    this.board.highlight([]);
  }

  /**
   * @param {Snapshot} snapshot
   * @returns {Offer}
   */
  #rolling(snapshot) {
    const { view } = snapshot;
    const player = this.#frame.players[view.turn];
    const shouldLook = this.#ownCard.isDue(snapshot);
    const roll = () => this.#table.play("roll");
    const rollText = message(isFirstThrow(view) ? "throttle.roll" : "throttle.roll_again", player);
    const goal = {
      speech: message("throttle.lesson.goal"),
      overlay: goalPicture(cardInSight(snapshot)),
    };
    const className = `big handful ${shouldLook ? "" : "lit"}`;
    return {
      prompt: shouldLook
        ? { speech: message("throttle.look", player), picture: cardBack() }
        : { speech: rollText, picture: picture(unrolledDie()) },
      aloud: isFirstThrow(view) || this.#frame.tutorial.isTeaching,
      lessons: [isFirstThrow(view) ? goal : { speech: message("throttle.lesson.fewer") }],
      main: [
        ...takenDice(view),
        button(className, t("throttle.roll_button"), roll, ...unrolledDice(view)),
      ],
    };
  }

  /**
   * @param {View} view
   * @returns {Offer}
   */
  #choosing(view) {
    const main = view.dice.map((colour, place) => {
      const move = `move ${colour}`;
      const shown = showMove(move, view);
      const choose = () => {
        this.#tapped = place;
        this.#table.play(move);
      };
      return assign(button("piece lit", inWords(shown.speech), choose, shown.picture), {
        "data-move": move,
      });
    });
    const advised = this.#advised(main);
    const example = view.dice[advised ? main.indexOf(advised) : 0];
    /** @type {import("../../app/types.js").Lesson[]} */
    const lessons = [{ speech: message("throttle.lesson.die"), overlay: diePicture(example) }];
    if (new Set(view.dice).size > 1) lessons.push({ speech: message("throttle.lesson.any_car") });
    if (view.dice.some((colour) => view.finished.includes(colour)))
      lessons.push({ speech: message("throttle.lesson.finished") });
    const speech = message(view.dice.length > 1 ? "throttle.choose" : "throttle.last_die");
    return {
      prompt: { speech, picture: icon("hand") },
      lessons,
      main: [...takenDice(view), ...main],
      advised,
    };
  }

  /**
   * A car can be tapped in place of its die.
   * @param {string | null | undefined} colour
   */
  #tapBoard(colour) {
    if (!this.#offered) return;
    if (this.#goesByItself(this.#offered)) return;
    const { view, moves, held } = this.#offered;
    if (moves.includes(`move ${colour}`)) return this.#table.play(`move ${colour}`);
    if (!held.includes(view.turn)) {
      this.#frame.refuseTap({
        speech: message("table.playing", this.#frame.players[view.turn]),
        picture: icon("wait"),
      });
    } else if (!view.dice.length) {
      this.#frame.refuseTap({
        speech: message("throttle.why.roll_first"),
        picture: picture(unrolledDie()),
      });
    } else if (colour) {
      this.#frame.refuseTap({
        speech: message("throttle.why.colour_not_shown"),
        picture: picture(token(colour)),
      });
    } else {
      this.#frame.refuseTap({ speech: message("throttle.why.choose_die"), picture: icon("hand") });
    }
  }
}

/**
 * A later throw or a lone colour, about to happen by itself.
 * @param {View} view
 * @returns {Offer}
 */
function forcedStep(view) {
  const [colour] = view.dice;
  if (!colour) {
    const prompt = { speech: message("throttle.rolling_again"), picture: picture(unrolledDie()) };
    return {
      prompt,
      lessons: [{ speech: message("throttle.lesson.fewer") }],
      main: stillDice(view),
    };
  }
  const prompt = view.finished.includes(colour)
    ? { speech: message("throttle.already_home"), picture: icon("flag") }
    : { speech: message("throttle.lone_colour"), picture: picture(token(colour)) };
  return { prompt, main: stillDice(view) };
}
