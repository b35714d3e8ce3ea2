// The speaker's lines at a table: the caption in the tray, and the log for screen readers.

import { inWords, t } from "../app/language.js";
import { listen, speak } from "../app/speaker.js";
import { h } from "../lib/dom.js";

/** Of the full size. The style sheet keeps the words large enough to read. */
const SHARES = [1, 0.86, 0.72, 0.58, 0.4];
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

  /** A long caption gets smaller, and then takes the room of the player's face. */
  fit() {
    const { words } = this;
    words.style.overflowWrap = "";
    for (const isWordy of [false, true]) {
      words.parentElement?.classList.toggle("wordy", isWordy);
      for (const share of SHARES) {
        words.style.setProperty("--share", String(share));
        const fitsAcross = words.scrollWidth <= words.clientWidth + 1;
        if (fitsAcross && words.scrollHeight <= words.clientHeight + 2) return;
      }
    }
    words.style.overflowWrap = "anywhere"; // a very long name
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
