// The rival on the map, with his moods. He is comic, and never frightening.

import { centred } from "../../art/parts.js";
import { svg } from "../../lib/dom.js";
import { animate, jump, lookAt } from "../../lib/motion.js";
import { SNACK } from "./art.js";
import { rivalArt } from "./rivals.js";

/** @import { Mood } from "../../art/expressions.js" */

const REACTION_MS = 1500;

export class Rival {
  element = svg("g", { class: "rival", "data-control": true, "data-repeats": true });
  #body = this.element.appendChild(svg("g", { class: "spot" }));
  /** @type {Mood} */
  #usualMood = "calm";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    this.#draw("calm");
  }

  /** @param {Mood} mood Until another is set. */
  settle(mood) {
    this.#usualMood = mood;
    if (!this.#timer) this.#draw(mood);
  }

  /** @param {Mood} mood For a moment. */
  react(mood) {
    this.#draw(mood);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.#draw(this.#usualMood);
    }, REACTION_MS);
  }

  chuckle() {
    this.react("glad");
    jump(this.#body);
  }

  /** @param {Element} sight */
  watch(sight) {
    lookAt(this.element, sight);
  }

  /** In three bites. */
  async munch() {
    this.react("glad");
    const snack = svg("g", { class: "spot" }, centred(SNACK, -22, 16, 52));
    this.element.append(snack);
    const bites = [1, 1, 0.7, 0.7, 0.4, 0.4, 0].map((scale) => ({ scale }));
    const chewing = [0, 1, 0, 1, 0, 1, 0].map((shut) => ({ scale: shut ? "1.12 0.88" : "1 1" }));
    const timing = { easing: "linear" };
    await Promise.all([
      animate(snack, bites, 600, timing),
      animate(this.#body, chewing, 600, timing),
    ]);
    snack.remove();
  }

  /** @param {Mood} mood */
  #draw(mood) {
    this.element.dataset.mood = mood;
    this.#body.innerHTML = centred(rivalArt(mood), 0, 0, 104);
  }
}
