// Marking the tries at one table.

import {
  access,
  changeChild,
  changeSession,
  childWith,
  practice,
  session,
} from "../../app/children.js";
import { t } from "../../app/language.js";
import { playersOf } from "../../app/players.js";
import { icon } from "../../art/icons.js";
import { assign, button, h } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { attempt } from "../../ui/dialogs.js";
import { photoCodeOf, textOf } from "./lists.js";
import { askForCorrections, labelOf, markButtons, markOfKey } from "./marks.js";
import { openSessionDialog } from "./session-dialog.js";
import { storeTry, triesOf } from "./store.js";
import { childrenAt } from "./who-plays.js";

/** @import { Seating } from "../../app/features.js" */
/** @import { Card, List } from "./lists.js" */
/** @import { Mark, Try } from "./store.js" */

const CORRECTABLE = 5;
/** A key or a finger that comes down again this soon has bounced. */
const BOUNCE_MS = 140;
/** No child has seen and said a new card by then, so a mark is for the one before. */
const LATE_MS = 2000;

export class Marker {
  #table;
  #names;
  /** @type {{ buttons: HTMLElement, choose: (mark: Mark) => void } | null} */
  #showing = null;
  /** @type {Try | null} The child went on before it was marked. */
  #unmarked = null;
  #forEarlier = h("p", { class: "earlier-try", role: "status" });
  #lateTimer = 0;
  #last = { mark: "", at: 0 };

  /** @type {(first: Seating, signal: AbortSignal) => Promise<Marker>} */
  static at = async (first, signal) => new Marker(first, await childrenAt(first), signal);

  /**
   * @param {Seating} first
   * @param {(string | undefined)[]} children By seat.
   * @param {AbortSignal} signal
   */
  constructor({ id, seats }, children, signal) {
    this.#table = id;
    this.children = children;
    this.#names = playersOf(seats).map(({ name }, at) => childWith(children[at])?.name || name);
    addEventListener("keydown", (event) => this.#keyDown(event), { signal });
  }

  /** For the bar above the board. @param {boolean} hasCards */
  tools(hasCards) {
    const correct = button("round", t("mark.correct"), () => this.#correct(), icon("pencil"));
    const next = button("round", t("session.open"), () => attempt(openSessionDialog), icon("last"));
    const wanted = [...(hasCards ? [correct] : []), ...(session() ? [next] : [])];
    return wanted.map((control) => assign(control, { "data-grown-up": true }));
  }

  /**
   * For a card. While they show, the keys choose too.
   * @param {number} seat
   * @param {(mark: Mark) => void} choose
   */
  buttons(seat, choose) {
    if (!this.#childAt(seat)) return null;
    const buttons = markButtons((mark) => this.#mark(mark), access().switches > 0);
    this.#showing = { buttons, choose };
    clearTimeout(this.#lateTimer);
    this.#lateTimer = setTimeout(() => this.#noteUnmarked(null), LATE_MS);
    buttons.prepend(this.#forEarlier);
    return buttons;
  }

  /** @type {(seat: number, list: List, card: Card, mark: Mark | "") => void} */
  record(seat, list, card, mark) {
    const [child, running] = [this.#childAt(seat), session()];
    this.#showing = null;
    if (!child) return;
    if (!child.isListed) changeChild(child.id, { isListed: true });
    changeSession();
    /** @type {Try} */
    const made = {
      id: newId(),
      child: child.id,
      table: this.#table,
      session: running?.children.includes(child.id) ? running.id : undefined,
      list: list.id,
      listName: list.name,
      text: textOf(card),
      photo: photoCodeOf(card),
      mark,
      at: Date.now(),
    };
    storeTry(made);
    clearTimeout(this.#lateTimer);
    this.#noteUnmarked(mark ? null : made);
  }

  /** Whoever plays along in a session is not marked. @param {number} seat */
  #childAt(seat) {
    const child = childWith(this.children[seat]);
    return child?.isListed || (practice().marking && !session()) ? child : undefined;
  }

  /** @param {Try | null} made */
  #noteUnmarked(made) {
    this.#unmarked = made;
    this.#forEarlier.textContent = made ? t("mark.for_earlier", { text: labelOf(made) }) : "";
  }

  /** @param {Mark} mark */
  #mark(mark) {
    if (mark === this.#last.mark && performance.now() - this.#last.at < BOUNCE_MS) return;
    this.#last = { mark, at: performance.now() };
    const earlier = this.#unmarked;
    this.#noteUnmarked(null);
    if (earlier) storeTry({ ...earlier, mark });
    else if (this.#showing?.buttons.closest(".ready")) this.#showing.choose(mark);
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.repeat || document.querySelector("dialog")) return;
    const mark = markOfKey(event, access().switches > 0);
    if (mark) this.#mark(mark);
    else if (event.key === "Backspace") this.#correct();
  }

  #correct() {
    this.#noteUnmarked(null);
    return attempt(async () => askForCorrections(await this.#latestTries()));
  }

  async #latestTries() {
    const ofEach = this.children.map(async (child, at) =>
      (child ? await triesOf(child) : []).map((made) => ({ made, name: this.#names[at] })),
    );
    const here = (await Promise.all(ofEach))
      .flat()
      .filter(({ made }) => made.table === this.#table);
    return here.sort((a, b) => b.made.at - a.made.at).slice(0, CORRECTABLE);
  }
}
