// What surrounds every board: the players above it, and the tray with the one thing to do.

import { play } from "../app/audio.js";
import { access } from "../app/children.js";
import { inWords, message, t } from "../app/language.js";
import { playersOf } from "../app/players.js";
import { SOUNDS } from "../app/sounds.js";
import { hush, say } from "../app/speaker.js";
import { assign, fill, h } from "../lib/dom.js";
import { measured } from "../lib/measure.js";
import { jump, skipFlourish, wobble } from "../lib/motion.js";
import { homeButton, soundButton } from "../ui/corner-buttons.js";
import { Captions } from "./captions.js";
import { lineOfOffer } from "./lines.js";
import { Nudge } from "./nudge.js";
import { Roster } from "./roster.js";
import { Tutorial } from "./tutorial.js";

/** @import { Game } from "../app/games.js" */
/** @import { Board, Offer, Prompt, Seat } from "../app/types.js" */

/** A longer caption leaves no room for a kind word before it. */
const MAX_NUDGED_LENGTH = 60;

export class Frame {
  #game;
  #signal;
  #nudge;
  /** @type {Prompt | undefined} By the last offer. */
  #asked;
  #exit;
  #area = h("div", { class: "board-area" });
  #overlay = measured(h("div", { class: "overlay-slot" }));
  #sign = h("span", { class: "sign" });
  #captions;
  #main = h("div", { class: "main-slot", "data-scan": 2, tabindex: -1 });
  #row = h("div", { class: "row-slot" });
  #side = h("div", { class: "side-slot", "data-scan": 4 });
  #help = h("div", { class: "help-slot", "data-scan-extra": 1 });
  #description = h("p");

  /**
   * @param {Game} game
   * @param {Seat[]} seats
   * @param {AbortSignal} signal
   * @param {{ learners?: number[], exit?: HTMLElement, tools?: (HTMLElement | null | undefined)[] }} options
   */
  constructor(game, seats, signal, { learners = [], exit = homeButton(), tools = [] }) {
    this.#game = game;
    this.#signal = signal;
    this.#exit = exit;
    this.#captions = new Captions(signal);
    this.players = playersOf(seats);
    this.roster = new Roster(this.players);
    this.#nudge = new Nudge(() => this.#remind(), signal);
    signal.addEventListener("abort", skipFlourish);
    const repeat = () => {
      this.#captions.sayAgain();
      jump(this.roster.inTray);
    };
    const prompt = h("button", { type: "button", class: "prompt", onclick: repeat });
    this.element = h("main", { class: `table ${game.name}` });
    this.tutorial = new Tutorial(
      game.name,
      new Map(learners.map((at) => [at, seats[at].alias])),
      this.element,
    );
    this.element.append(
      h("h1", { class: "unseen" }, t(`${game.name}.title`)),
      h(
        "div",
        { class: "bar" },
        exit,
        this.roster.element,
        this.tutorial.skipButton,
        ...tools,
        soundButton(),
        this.roster.strip,
      ),
      this.#area,
      h(
        "div",
        { class: "tray" },
        this.#main,
        this.#row,
        this.#side,
        this.#help,
        fill(prompt, this.roster.inTray, this.#sign, this.#captions.words),
      ),
      h("section", { class: "unseen", "aria-label": t("table.board") }, this.#description),
      this.#captions.log,
    );
  }

  get hasLeft() {
    return this.#signal.aborted;
  }

  get names() {
    return this.players.map((player) => player.name);
  }

  get hasHelp() {
    return this.#help.hasChildNodes();
  }

  /** What lies in the tray now. */
  get inTray() {
    return [...this.#main.children];
  }

  /** @param {Board} board */
  hold(board) {
    this.#area.append(board.element, this.#overlay);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height) board.fit?.(contentRect.width / contentRect.height);
      this.#captions.fit();
      this.tutorial.moveHand();
    });
    observer.observe(this.#area);
    this.#signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Bring the players and the spoken description of the board up to this view.
   * @param {{ turn: number }} view
   * @param {number[]} [featured] The seats whose faces the tray shows.
   */
  follow(view, featured = [view.turn]) {
    const { badge, describe } = this.#game.client;
    this.roster.showBadges((seat) => badge?.(view, seat));
    this.#description.textContent = describe(view, this.names);
    this.feature(featured);
  }

  /** @param {number[]} seats */
  feature(seats) {
    const colour = seats.length === 1 ? this.players[seats[0]].colour : "#ffe28a";
    this.roster.feature(seats);
    this.tutorial.turn = seats[0];
    this.element.style.setProperty("--player", colour);
  }

  /**
   * @param {Offer} offer
   * @returns {boolean} Whether a lesson is told.
   */
  offer(offer) {
    const { prompt, aloud, lessons = [], main = [], row = [], side, overlay, goesOn } = offer;
    if (this.hasLeft) return false;
    const lesson = this.tutorial.teach(lessons);
    fill(this.#sign, prompt.picture);
    say(lineOfOffer({ ...prompt, aloud }, lesson, this.#captions.shown));
    fill(this.#main, ...main);
    fill(this.#row, ...row);
    fill(this.#side, side);
    fill(this.#overlay, overlay);
    this.#setReady(!goesOn);
    this.tutorial.pointAt(offer.advised);
    this.keepFocus();
    if (goesOn || offer.isUnhurried) this.#nudge.stop();
    else this.#nudge.wait();
    this.#asked = { speech: this.#captions.shown, picture: prompt.picture };
    return lesson !== null;
  }

  /** Scanning takes its time, and says the choices itself. */
  #remind() {
    const lit = this.element.querySelectorAll(".lit");
    const isBusy = document.hidden || document.querySelector("dialog") || access().switches;
    if (!this.#asked || !lit.length || isBusy) return false;
    const { speech, picture } = this.#asked;
    const kindWord = inWords(speech).length < MAX_NUDGED_LENGTH ? [message("table.nudge")] : [];
    play(SOUNDS.yourTurn);
    this.sayAloud({ speech: [...kindWord, speech].flat(), picture });
    for (const part of [this.roster.inTray, ...lit]) jump(part, "0.6rem");
    this.tutorial.moveHand(true);
    return true;
  }

  /** @param {boolean} isReady Whether the table waits for a person. */
  #setReady(isReady) {
    this.element.classList.toggle("ready", isReady);
    assign(this.element, { "data-scan-screen": isReady ? "" : "paused" });
  }

  /** From now on, a child with switches can only play again or leave. */
  end() {
    this.element.classList.add("over");
    assign(this.#side, { "data-unscanned": true });
    assign(this.#exit, { "data-scan": 9 });
  }

  /**
   * @param {Prompt} prompt
   * @param {Omit<import("../app/speaker.js").Line, "speech">} [also] Who gets it besides the eye.
   */
  caption({ speech, picture }, also) {
    if (this.hasLeft) return;
    fill(this.#sign, picture);
    say({ speech, captioned: true, ...also });
  }

  /** @param {Prompt} prompt */
  sayAloud(prompt) {
    this.caption(prompt, { announced: true, voice: "now" });
  }

  /**
   * Answer a wrong tap.
   * @param {Prompt} prompt
   */
  refuseTap(prompt) {
    play(SOUNDS.oops);
    this.sayAloud(prompt);
    wobble(this.#sign);
  }

  /**
   * Lay things in the tray that are only to be looked at.
   * @param {...Element} things
   */
  display(...things) {
    fill(this.#main, ...things);
  }

  /** @param {HTMLElement | null} overlay */
  cover(overlay) {
    fill(this.#overlay, overlay);
  }

  /** @param {...(HTMLElement | false | undefined)} buttons Taking back, and the hint. */
  offerHelp(...buttons) {
    fill(this.#help, ...buttons);
  }

  /** A person has acted: what was being said or shown to them is over. */
  acted() {
    hush();
    this.cover(null);
  }

  /** Nothing is lit until the next offer. */
  busy() {
    this.#nudge.stop();
    this.#setReady(false);
    this.offerHelp();
    fill(this.#row);
    for (const control of this.#main.querySelectorAll("button")) control.disabled = true;
    for (const lit of this.element.querySelectorAll("button.lit")) lit.classList.remove("lit");
    this.tutorial.pointAt(null);
  }

  /**
   * For screen readers alone.
   * @param {import("../app/language.js").Speech} speech
   */
  announce(speech) {
    if (!this.hasLeft) say({ speech, announced: true });
  }

  /** When the focused control has gone, the keyboard moves on to the next thing to do. */
  keepFocus() {
    const focused = document.activeElement;
    if (![document.body, this.element, this.#main].some((each) => each === focused)) return;
    const next = this.element.querySelector('.board-area [tabindex="0"], button.lit');
    // What ends or restarts a game is left one Tab away.
    const target = next?.matches("[data-final]") ? this.#main : next;
    /** @type {HTMLElement | null} */ (target)?.focus({ preventScroll: true });
  }
}
