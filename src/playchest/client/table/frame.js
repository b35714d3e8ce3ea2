// What surrounds every board: the players above it, and the tray with the one thing to do.

import { play } from "../app/audio.js";
import { t } from "../app/language.js";
import { face, playersOf } from "../app/players.js";
import { SOUNDS } from "../app/sounds.js";
import { hush, say } from "../app/speaker.js";
import { icon } from "../art/icons.js";
import { assign, fill, h } from "../lib/dom.js";
import { measured } from "../lib/measure.js";
import { pop, wobble } from "../lib/motion.js";
import { homeButton, soundButton } from "../ui/corner-buttons.js";
import { Captions } from "./captions.js";
import { linesOfOffer } from "./lines.js";
import { Tutorial } from "./tutorial.js";

/** @import { Game } from "../app/games.js" */
/** @import { Board, Offer, Prompt, Seat } from "../app/types.js" */

export class Frame {
  #game;
  #signal;
  #turn = -1;
  #seats;
  #exit;
  #area = h("div", { class: "board-area" });
  #overlay = measured(h("div", { class: "overlay-slot" }));
  #who = h("span", { class: "who" });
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
   * @param {{ teach: boolean, exit?: HTMLElement, tools?: (HTMLElement | null | undefined)[] }} options
   */
  constructor(game, seats, signal, { teach, exit = homeButton(), tools = [] }) {
    this.#game = game;
    this.#signal = signal;
    this.#exit = exit;
    this.#captions = new Captions(signal);
    this.players = playersOf(seats);
    this.#seats = this.players.map((player) => {
      const badge = h("span", { class: "badge" });
      const label = { role: "img", "aria-label": t("devices.away"), hidden: true };
      const away = h("span", { class: "away", ...label }, icon("unplugged"));
      const name = h("span", { class: "unseen" }, player.name);
      const item = h("li", {}, face(player), badge, name, away);
      item.style.setProperty("--player", player.colour);
      return { item, badge, away };
    });
    const items = this.#seats.map(({ item }) => item);
    const roster = h("ol", { class: "roster", "aria-label": t("table.players") }, ...items);
    const repeat = () => this.#captions.sayAgain();
    const prompt = h("button", { type: "button", class: "prompt", onclick: repeat });
    this.element = h("main", { class: `table ${game.name}` });
    this.tutorial = new Tutorial(game.name, teach, this.element, () => fill(this.#overlay));
    this.element.append(
      h("h1", { class: "unseen" }, t(`${game.name}.title`)),
      h("div", { class: "bar" }, exit, roster, this.tutorial.skipButton, ...tools, soundButton()),
      this.#area,
      h(
        "div",
        { class: "tray" },
        this.#main,
        this.#row,
        this.#side,
        this.#help,
        fill(prompt, this.#who, this.#sign, this.#captions.words),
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
   */
  follow(view, turn = view.turn) {
    const { badge, describe } = this.#game.client;
    this.#seats.forEach((seat, index) => {
      seat.item.setAttribute("aria-current", String(index === turn));
      fill(seat.badge, badge?.(view, index));
    });
    this.#description.textContent = describe(view, this.names);
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.element.style.setProperty("--player", this.players[turn].colour);
    pop(fill(this.#who, face(this.players[turn])).firstElementChild);
  }

  /** @param {number[]} present The seats whose devices are connected. */
  showPresent(present) {
    this.#seats.forEach(({ away }, seat) => {
      away.hidden = this.players[seat].isBot || present.includes(seat);
    });
  }

  /**
   * @param {Offer} offer
   * @returns {boolean} Whether a lesson is told.
   */
  offer(offer) {
    const { prompt, aloud, lessons = [], main = [], row = [], side, overlay, goesOn } = offer;
    if (this.hasLeft) return false;
    const lesson = this.tutorial.teach(lessons);
    const told = lesson && { speech: lesson.speech, hasCard: Boolean(lesson.overlay) };
    fill(this.#sign, prompt.picture);
    for (const line of linesOfOffer({ ...prompt, aloud }, told, this.#captions.shown)) say(line);
    fill(this.#main, ...main);
    fill(this.#row, ...row);
    fill(this.#side, side);
    fill(this.#overlay, overlay ?? lesson?.overlay);
    this.#setReady(!goesOn);
    this.tutorial.pointAt(offer.advised);
    this.keepFocus();
    return lesson !== null;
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

  /** @param {...(HTMLElement | false)} buttons Taking back, and the hint. */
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
