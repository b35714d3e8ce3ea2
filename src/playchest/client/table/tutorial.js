// A first game teaches itself: each lesson is told once, and a hand points at a good move.

import { changeChild, childWith } from "../app/children.js";
import { inWords, t } from "../app/language.js";
import { hush } from "../app/speaker.js";
import { recall, remember } from "../app/stored.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";

/** @import { Lesson } from "../app/types.js" */

/** @typedef {string | undefined} Learner A child's id. Any other seat goes by the device's lessons. */

/** @param {Learner} id */
const taughtTo = (id) => childWith(id)?.taught ?? recall("taught");

/** @type {(id: Learner, key: string, isTaught: boolean) => void} */
function noteTaught(id, key, isTaught) {
  const taught = { ...taughtTo(id), [key]: isTaught };
  if (id && childWith(id)) changeChild(id, { taught });
  else remember("taught", taught);
}

export class Tutorial {
  #game;
  #screen;
  #learners;
  /** The seats at which this is a first game. */
  #beginners;
  turn = 0;
  /** @type {Set<string>} */
  #told = new Set();
  /** @type {Element | null | undefined} */
  #advised;
  #hand = h("div", { class: "hand", hidden: true }, icon("hand"));

  /**
   * @param {string} game
   * @param {Map<number, Learner>} learners By seat.
   * @param {HTMLElement} screen
   */
  constructor(game, learners, screen) {
    this.#game = game;
    this.#screen = screen;
    this.#learners = learners;
    this.#beginners = [...learners.keys()].filter((seat) => !taughtTo(learners.get(seat))[game]);
    this.isTeaching = this.#beginners.length > 0;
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
    const owed = [...this.#learners.values()].filter((id) => taughtTo(id)[key] === false);
    const isDue = (this.isTeaching || owed.length > 0) && !this.#told.has(name);
    for (const id of owed) noteTaught(id, key, true);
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

  /** A sister who knows the game is left alone. */
  get #isBeginnersTurn() {
    return this.#beginners.includes(this.turn) || !this.#learners.has(this.turn);
  }

  moveHand(isShown = this.isTeaching && this.#isBeginnersTurn) {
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
    for (const id of this.#beginners.map((seat) => this.#learners.get(seat))) {
      noteTaught(id, this.#game, true);
      for (const name of essentials.filter((each) => !this.#told.has(each)))
        noteTaught(id, `${this.#game}.${name}`, false);
    }
    this.skipButton.hidden = true;
    this.moveHand();
  }
}
