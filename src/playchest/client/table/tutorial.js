// A first game teaches itself: each lesson is told once, and a hand points at a good move.

import { inWords, t } from "../app/language.js";
import { hush } from "../app/speaker.js";
import { recall, remember, rememberEntry } from "../app/stored.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";
import { overlay } from "./overlay.js";

/** @import { Lesson } from "../app/types.js" */

export const teachAgain = () => remember("taught", {});

export class Tutorial {
  #game;
  #screen;
  /** @type {Set<string>} */
  #told = new Set();
  /** @type {Element | null | undefined} */
  #advised;
  #hand = h("div", { class: "hand", hidden: true }, icon("hand"));

  /**
   * @param {string} game
   * @param {boolean} wanted
   * @param {HTMLElement} screen
   * @param {() => void} onSkip
   */
  constructor(game, wanted, screen, onSkip) {
    this.#game = game;
    this.#screen = screen;
    this.isTeaching = wanted && !recall("taught")[game];
    const skip = () => {
      hush();
      onSkip();
      this.finish();
    };
    const signs = [icon("hand"), icon("no")];
    this.skipButton = button("round skip-lessons", t("table.skip_lessons"), skip, ...signs);
    this.skipButton.hidden = !this.isTeaching;
    screen.append(this.#hand);
  }

  /**
   * The first of these lessons that is still to be told.
   * @param {Lesson[]} lessons
   */
  teach(lessons) {
    const lesson =
      this.isTeaching && lessons.find(({ speech }) => !this.#told.has(inWords(speech)));
    if (!lesson) return null;
    const [{ speech }, text] = [lesson, inWords(lesson.speech)];
    this.#told.add(text);
    return { speech, overlay: lesson.overlay && overlay({ picture: lesson.overlay(), text }) };
  }

  /**
   * @param {Element | null} [advised] Null if no choice is known to be good. Without it, the hand
   *   points at what is lit, if that is one thing.
   */
  pointAt(advised) {
    this.#advised = advised;
    this.moveHand();
  }

  moveHand() {
    const lit = this.#screen.querySelectorAll(".lit");
    const wanted = this.#advised === undefined && lit.length === 1 ? lit[0] : this.#advised;
    const target = this.isTeaching && wanted;
    this.#screen.querySelector("[data-pointed]")?.removeAttribute("data-pointed");
    this.#hand.hidden = !target;
    if (!target) return;
    target.setAttribute("data-pointed", "");
    const [box, origin] = [target, this.#screen].map((element) => element.getBoundingClientRect());
    this.#hand.style.left = `${box.x - origin.x + box.width * 0.6}px`;
    this.#hand.style.top = `${box.y - origin.y + box.height * 0.55}px`;
  }

  finish() {
    if (!this.isTeaching) return;
    this.isTeaching = false;
    rememberEntry("taught", this.#game, true);
    this.skipButton.hidden = true;
    this.moveHand();
  }
}
