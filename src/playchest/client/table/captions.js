// The speaker's lines at a table: the caption in the tray, and the log for screen readers.

import { inWords, t } from "../app/language.js";
import { listen, speak } from "../app/speaker.js";
import { h } from "../lib/dom.js";

const SIZES = ["1em", "0.86em", "0.72em", "0.58em"];
const MAX_LOGGED = 30;

export class Captions {
  /** @type {import("../app/language.js").Speech} */
  shown = [];
  words = h("span", { class: "words" });
  log = h("div", { class: "unseen", role: "log", "aria-label": t("table.news") });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    listen(({ speech, captioned, announced }) => {
      if (captioned) this.#show(speech);
      if (announced) this.#announce(inWords(speech));
    }, signal);
  }

  sayAgain() {
    speak(this.shown);
  }

  fit() {
    const { words } = this;
    for (const size of SIZES) {
      words.style.fontSize = size;
      if (words.scrollHeight <= words.clientHeight + 2) return;
    }
  }

  /** @param {typeof this.shown} speech */
  #show(speech) {
    this.shown = speech;
    this.words.textContent = inWords(speech);
    this.fit();
  }

  /** @param {string} text */
  #announce(text) {
    if (text) this.log.append(h("p", {}, text));
    if (this.log.childElementCount > MAX_LOGGED) this.log.firstElementChild?.remove();
  }
}
