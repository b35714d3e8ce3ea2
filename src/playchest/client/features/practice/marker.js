// Marking the tries at one table.

import { addChild, childAt } from "../../app/children.js";
import { t } from "../../app/language.js";
import { icon } from "../../art/icons.js";
import { assign, button } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { explaining } from "./errors.js";
import { askForCorrections, markButtons, markOfKey } from "./marks.js";
import { storeTry, triesOf } from "./store.js";

/** @import { Person } from "../../app/children.js" */
/** @import { Mark, Try } from "./store.js" */

const CORRECTABLE = 5;
/** A key that comes down again this soon has bounced. */
const KEY_BOUNCE_MS = 300;

export class Marker {
  #table;
  #people;
  #names;
  /** @type {{ buttons: HTMLElement, choose: (mark: Mark) => void } | null} */
  #showing = null;
  /** @type {Try | null} */
  #last = null;
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {string} table
   * @param {Person[]} people By seat.
   * @param {string[]} names As the table shows them.
   * @param {AbortSignal} signal
   */
  constructor(table, people, names, signal) {
    this.#table = table;
    this.#people = people;
    this.#names = names;
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
  }

  /** For the bar above the board. */
  correctionButton() {
    const control = button("round", t("mark.correct"), () => this.#correct(), icon("pencil"));
    return assign(control, { "data-grown-up": true });
  }

  /** For a card. While they show, the keys choose too. @param {(mark: Mark) => void} choose */
  buttons(choose) {
    this.#showing = { buttons: markButtons(choose), choose };
    return this.#showing.buttons;
  }

  /**
   * @param {number} seat
   * @param {Pick<Try, "list" | "listName" | "text" | "mark">} facts
   */
  record(seat, facts) {
    this.#showing = null;
    const child = childAt(this.#people[seat]) ?? addChild(this.#people[seat]);
    this.#store({ id: newId(), child: child.id, table: this.#table, ...facts, at: Date.now() });
  }

  /** @param {Try} made */
  #store(made) {
    this.#last = made;
    storeTry(made);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const mark = markOfKey(event);
    if (!(mark || event.key === "Backspace") || document.querySelector("dialog")) return;
    const hasBounced = event.timeStamp - this.#lastKeyAt < KEY_BOUNCE_MS;
    if (event.repeat || hasBounced) return;
    this.#lastKeyAt = event.timeStamp;
    if (!mark) this.#correct();
    else if (this.#showing?.buttons.closest(".ready")) this.#showing.choose(mark);
    // The child was quicker than the grown-up.
    else if (this.#last?.mark === "") this.#store({ ...this.#last, mark });
  }

  #correct() {
    this.#last = null;
    return explaining(async () => askForCorrections(await this.#latestTries()));
  }

  async #latestTries() {
    const seated = new Map(
      this.#people.map((person, at) => [childAt(person)?.id, this.#names[at]]),
    );
    const ofEach = [...seated].map(async ([child, name]) =>
      (child ? await triesOf(child) : []).map((made) => ({ made, name })),
    );
    const here = (await Promise.all(ofEach))
      .flat()
      .filter(({ made }) => made.table === this.#table);
    return here.sort((a, b) => b.made.at - a.made.at).slice(0, CORRECTABLE);
  }
}
