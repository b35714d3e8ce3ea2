// What surrounds every board: the players above it, and the tray with the one thing to do.

import { hush, play, speak } from "../app/audio.js";
import { t } from "../app/language.js";
import { face, playersOf } from "../app/players.js";
import { SOUNDS } from "../app/sounds.js";
import { icon } from "../art/icons.js";
import { assign, fill, h } from "../lib/dom.js";
import { measured } from "../lib/measure.js";
import { pop, wobble } from "../lib/motion.js";
import { homeButton, soundButton } from "../ui/corner-buttons.js";
import { Tutorial } from "./tutorial.js";

/** @import { Game } from "../app/games.js" */
/** @import { Board, Offer, Prompt, Seat } from "../app/types.js" */

const WORD_SIZES = ["1em", "0.86em", "0.72em", "0.58em"];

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
  #words = h("span", { class: "words" });
  #main = h("div", { class: "main-slot", "data-scan": 2 });
  #side = h("div", { class: "side-slot", "data-scan": 4 });
  #help = h("div", { class: "help-slot", "data-scan-extra": 1 });
  #description = h("p");
  #news = h("div", { class: "unseen", role: "log", "aria-label": t("table.news") });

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
    const repeat = () => speak(String(this.#words.textContent));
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
        this.#side,
        this.#help,
        fill(prompt, this.#who, this.#sign, this.#words),
      ),
      h("section", { class: "unseen", "aria-label": t("table.board") }, this.#description),
      this.#news,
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
      this.#fitWords();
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
    const { prompt, aloud, lessons = [], main = [], side, overlay, goesOn } = offer;
    if (this.hasLeft) return false;
    const lesson = this.tutorial.teach(lessons);
    const isNew = prompt.text !== this.#words.textContent;
    this.say(lesson && !lesson.overlay ? { ...prompt, text: lesson.text } : prompt);
    if (lesson)
      speak(lesson.overlay ? `${lesson.text} ${prompt.text}` : lesson.text, { after: true });
    else if (aloud && isNew) speak(prompt.text, { after: true });
    if (lesson?.overlay) this.announce(lesson.text);
    if (isNew) this.announce(String(this.#words.textContent));
    fill(this.#main, ...main);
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

  /** @param {Prompt} prompt */
  say({ text, picture }) {
    this.#words.textContent = text;
    fill(this.#sign, picture);
    this.#fitWords();
  }

  #fitWords() {
    const words = this.#words;
    for (const size of WORD_SIZES) {
      words.style.fontSize = size;
      if (words.scrollHeight <= words.clientHeight + 2) return;
    }
  }

  /**
   * Say something at once, aloud too.
   * @param {Prompt} prompt
   */
  sayAloud(prompt) {
    if (this.hasLeft) return;
    this.say(prompt);
    this.announce(prompt.text);
    speak(prompt.text);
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
    for (const control of this.#main.querySelectorAll("button")) control.disabled = true;
    for (const lit of this.element.querySelectorAll("button.lit")) lit.classList.remove("lit");
    this.tutorial.pointAt(null);
  }

  /**
   * For screen readers alone.
   * @param {string} text
   */
  announce(text) {
    if (!text) return;
    this.#news.append(h("p", {}, text));
    if (this.#news.childElementCount > 30) this.#news.firstElementChild?.remove();
  }

  /** When the focused control has gone, the keyboard moves on to the next thing to do. */
  keepFocus() {
    const focused = document.activeElement;
    if (focused !== document.body && focused !== this.element) return;
    const next = this.element.querySelector('.board-area [tabindex="0"], button.lit');
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }
}
