// A first game teaches itself: each lesson is told once, and a hand points at a good move.

import { inWords, t } from "../app/language.js";
import { hush } from "../app/speaker.js";
import { recall, remember, rememberEntry } from "../app/stored.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";

/** @import { Lesson } from "../app/types.js" */

export const teachAgain = () => remember("taught", {});

export class Tutorial {
  #game;
  #screen;
  #isWanted;
  /** @type {Set<string>} */
  #told = new Set();
  /** @type {Element | null | undefined} */
  #advised;
  #hand = h("div", { class: "hand", hidden: true }, icon("hand"));

  /**
   * @param {string} game
   * @param {boolean} isWanted
   * @param {HTMLElement} screen
   */
  constructor(game, isWanted, screen) {
    this.#game = game;
    this.#screen = screen;
    this.#isWanted = isWanted;
    this.isTeaching = isWanted && !recall("taught")[game];
    const skip = () => {
      hush();
      this.finish();
    };
    const signs = [icon("hand"), icon("no")];
    this.skipButton = button("round skip-lessons", t("table.skip_lessons"), skip, ...signs);
    this.skipButton.hidden = !this.isTeaching;
    screen.append(this.#hand);
  }

  /**
   * Whether this lesson is still to be told. From now on it counts as told.
   * @param {string} name
   */
  takeLesson(name) {
    const key = `${this.#game}.${name}`;
    const isOwed = this.#isWanted && recall("taught")[key] === false;
    const isDue = (this.isTeaching || isOwed) && !this.#told.has(name);
    if (isOwed) rememberEntry("taught", key, true);
    if (isDue) this.#told.add(name);
    return isDue;
  }

  /**
   * The first of these lessons that is still to be told.
   * @param {Lesson[]} lessons
   */
  teach(lessons) {
    return lessons.find(({ name, speech }) => this.takeLesson(name ?? inWords(speech))) ?? null;
  }

  /**
   * @param {Element | null} [advised] Null if no choice is known to be good. Without it, the hand
   *   points at what is lit, if that is one thing.
   */
  pointAt(advised) {
    this.#advised = advised;
    this.moveHand();
  }

  moveHand(isShown = this.isTeaching) {
    const lit = this.#screen.querySelectorAll(".lit");
    const wanted = this.#advised === undefined && lit.length === 1 ? lit[0] : this.#advised;
    const target = isShown && wanted;
    this.#screen.querySelector("[data-pointed]")?.removeAttribute("data-pointed");
    this.#hand.hidden = !target;
    if (!target) return;
    target.setAttribute("data-pointed", "");
    const [box, origin] = [target, this.#screen].map((element) => element.getBoundingClientRect());
    this.#hand.style.left = `${box.x - origin.x + box.width * 0.6}px`;
    this.#hand.style.top = `${box.y - origin.y + box.height * 0.55}px`;
  }

  /** @param {string[]} [essentials] Those that had no occasion are owed to a later game. */
  finish(essentials = []) {
    if (!this.isTeaching) return;
    this.isTeaching = false;
    rememberEntry("taught", this.#game, true);
    for (const name of essentials.filter((each) => !this.#told.has(each)))
      rememberEntry("taught", `${this.#game}.${name}`, false);
    this.skipButton.hidden = true;
    this.moveHand();
  }
}
