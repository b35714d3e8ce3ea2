// Giving the snack, which belongs to everyone.

import { icon } from "../../art/icons.js";
import { button, picture } from "../../lib/dom.js";
import { wobble } from "../../lib/motion.js";
import { askChild } from "../../ui/dialogs.js";
import { SNACK } from "./art.js";
import { snackPicture } from "./pictures.js";
import { rivalArt } from "./rivals.js";
import { treasureMessage, treasureText } from "./words.js";

/** What is pointed at to offer the snack to other devices. */
export const SNACK_PLACE = "snack";

const give = () => ({ speech: treasureMessage("feed"), picture: picture(SNACK) });

export class Snack {
  #table;
  #offer = new AbortController();

  /**
   * @param {import("../../app/types.js").Table} table
   * @param {boolean} together Then it is offered to the whole table before it is given.
   * @param {() => void} tellOthers
   */
  constructor(table, together, tellOthers) {
    this.#table = table;
    const tap = () => {
      if (!together) return table.play("feed");
      tellOthers();
      return this.#ask();
    };
    this.button = button("piece snack", treasureText("feed"), tap, picture(SNACK));
  }

  /** It was given on another device, or the game is over. */
  withdraw() {
    this.#offer.abort();
  }

  /** @type {(frame: import("../../table/frame.js").Frame, seat: number) => void} */
  showOfferBy(frame, seat) {
    wobble(this.button);
    const speech = treasureMessage("news.offer_snack", { name: frame.players[seat].name });
    frame.sayAloud({ speech, picture: picture(SNACK) });
  }

  /** @param {AbortSignal} outdated */
  async askAboutLastChance(outdated) {
    const answer = await askChild(
      { speech: treasureMessage("last_chance"), picture: snackPicture() },
      give(),
      { speech: treasureMessage("rival_button"), picture: picture(rivalArt()) },
      outdated,
    );
    if (answer) this.#table.play(answer === "kind" ? "feed" : "ogre");
  }

  async #ask() {
    this.#offer = new AbortController();
    const answer = await askChild(
      { speech: treasureMessage("offer_snack"), picture: snackPicture() },
      give(),
      { speech: treasureMessage("keep_snack"), picture: icon("no") },
      this.#offer.signal,
    );
    if (answer === "kind") this.#table.play("feed");
  }
}
