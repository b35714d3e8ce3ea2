// A word from the grown-ups' list before each person's turn. Prompt it earns the turn.

import { play, speak } from "../app/audio.js";
import { t } from "../app/language.js";
import { SOUNDS } from "../app/sounds.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { pastedEntries } from "../practice/pasted-list.js";

/** @import { Offer, Step } from "../app/types.js" */

export class WordTurns {
  #words = pastedEntries();
  #earned = false;

  get isDue() {
    return this.#words.length > 0 && !this.#earned;
  }

  /**
   * A roll or a draw uses up the turn that was earned. A take-back does not.
   * @param {Step} step
   */
  follow(step) {
    if (step.by === null) this.#earned = false;
  }

  /**
   * @param {string} name
   * @param {() => void} onEarned
   * @returns {Offer}
   */
  offer(name, onEarned) {
    const said = Number.isInteger(recall("wordsSaid")) ? Math.abs(recall("wordsSaid")) : 0;
    const word = this.#words[said % this.#words.length];
    const earn = () => {
      play(SOUNDS.tap);
      remember("wordsSaid", said + 1);
      this.#earned = true;
      onEarned();
    };
    const text = h("p", { class: "word", role: "status" }, word);
    text.style.setProperty("--letters", String(Math.min(word.length, 12 + Math.sqrt(word.length))));
    // The word is read out only on request: a therapist may want the child to go first.
    const hearButton = button("round", t("words.hear"), () => speak(word), icon("ear"));
    return {
      prompt: { text: t("words.say", { name }), picture: icon("speech") },
      aloud: true,
      overlay: h("div", { class: "poster word-card" }, text, hearButton),
      main: [button("big yes lit", t("words.said"), earn, icon("yes"))],
    };
  }
}
