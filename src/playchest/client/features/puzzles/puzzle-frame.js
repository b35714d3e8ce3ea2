// What surrounds any stone's board: the way back, the goal, the word card, the hints and the star.

import { play } from "../../app/audio.js";
import { startingFeatures } from "../../app/features.js";
import { inWords, message, t } from "../../app/language.js";
import { orNotLoaded } from "../../app/lazy-load.js";
import { botSeat } from "../../app/players.js";
import { go } from "../../app/router.js";
import { settings } from "../../app/settings.js";
import { SOUNDS } from "../../app/sounds.js";
import { remember } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { assign, button, h, picture, times } from "../../lib/dom.js";
import { pop } from "../../lib/motion.js";
import { afterStillness } from "../../lib/press-run.js";
import { celebrate } from "../../table/confetti.js";
import { Frame } from "../../table/frame.js";
import { GOLD_STAR } from "./art.js";
import { attemptAt, noteSolved, seatSolver } from "./progress.js";

/** @import { Visit } from "./types.js" */
/** @import { Prompt, Seat } from "../../app/types.js" */

const PRAISES = 4;

export class PuzzleFrame extends Frame {
  #visit;
  #additions;
  #strip;

  /**
   * @param {Visit} visit
   * @param {number} players All but the first are robots.
   * @param {AbortSignal} signal
   */
  static async load(visit, players, signal) {
    const seats = [seatSolver(), ...times(players - 1, () => botSeat("steady"))];
    const table = { id: "puzzles", seats, held: [0], over: false };
    const adding = (await startingFeatures()).flatMap(
      ({ atTable }) => atTable?.(table, signal) ?? [],
    );
    return new PuzzleFrame(visit, seats, await orNotLoaded(Promise.all(adding)), signal);
  }

  /**
   * @param {Visit} visit
   * @param {Seat[]} seats
   * @param {import("../../app/features.js").TableAddition[]} additions
   * @param {AbortSignal} signal
   */
  constructor(visit, seats, additions, signal) {
    const leave = () => go(visit.back, { replace: true });
    const exit = assign(button("round", t("back"), leave, icon("back")), {
      "data-exit": true,
      "data-scan-extra": 9,
    });
    const strip = h("div", { class: "to-come" });
    const tools = [strip, ...additions.flatMap((addition) => addition.tools())];
    super(visit.game, seats, signal, { exit, tools });
    this.#visit = visit;
    this.#additions = additions;
    this.#strip = strip;
    this.seats = seats;
    this.attempt = attemptAt(visit.stone.place, seats[0].alias);
    this.element.classList.add("puzzle");
    this.feature([0]);
    this.busy();
  }

  /**
   * @param {HTMLElement[]} toCome
   * @param {Prompt} goal
   * @param {() => void} remind
   */
  showTask(toCome, goal, remind) {
    const sign = button("goal", inWords(goal.speech), remind, goal.picture);
    this.#strip.append(h("ol", { "aria-label": t("puzzles.to_come") }, ...toCome), sign);
  }

  /** Once the word card, if there is one, has been tried. */
  async awaitTurn() {
    for (const addition of this.#additions)
      await new Promise((tried) =>
        addition.beforeTurn(this, 0, this.attempt.number, () => tried(null)),
      );
    this.cover(null);
  }

  /** @param {Partial<PuzzleFrame["attempt"]>} changes */
  note(changes) {
    remember("attempt", Object.assign(this.attempt, changes));
  }

  /**
   * The first tap shows where to look, and the second what to do.
   * @param {() => void} showPlace
   * @param {() => void} showMove
   */
  hintButton(showPlace, showMove) {
    let taps = 0;
    const give = () => {
      play(SOUNDS.idea);
      this.note({ hints: Math.max(this.attempt.hints, Math.min(++taps, 2)) });
      (taps > 1 ? showMove : showPlace)();
    };
    return settings().hints && button("round", t("hint.ask"), give, icon("bulb"));
  }

  /** At once, so that a reload during the last move's show loses nothing. */
  noteSolved() {
    const { hints, slips, child, place } = this.attempt;
    if (this.#visit.stone.id) noteSolved(child, place, { hints, slips });
    this.note({ place: "" });
  }

  showSolved() {
    const goOn = () => go(this.#visit.onward(), { replace: true });
    const star = h("div", { class: "won-star" }, picture(GOLD_STAR));
    const speech = message(`puzzles.solved.${1 + (this.attempt.number % PRAISES)}`);
    const next = afterStillness(button("big yes lit", t("puzzles.next"), goOn, icon("next")));
    this.roster.react("glad", [0]);
    this.end();
    this.offer({
      prompt: { speech, picture: picture(GOLD_STAR) },
      aloud: true,
      isUnhurried: true,
      main: [next],
      overlay: star,
    });
    pop(star);
    celebrate(this.element);
  }
}
