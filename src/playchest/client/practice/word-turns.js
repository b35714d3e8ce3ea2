// A card before each person's turn. Trying it earns the turn, however it went.

import { play } from "../app/audio.js";
import { addChild, childAt, NO_LIST, nameAt, practice } from "../app/children.js";
import { t, useWordsOf } from "../app/language.js";
import { playersOf } from "../app/players.js";
import { SOUNDS } from "../app/sounds.js";
import { ANIMALS } from "../art/animals.js";
import { icon } from "../art/icons.js";
import { assign, button } from "../lib/dom.js";
import { newId } from "../lib/ids.js";
import { recall, remember } from "../lib/storage.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { Deck } from "./deck.js";
import { explaining } from "./errors.js";
import { listToPlay, textOf } from "./lists.js";
import { askForCorrections, markButtons, markOfKey } from "./marks.js";
import { storeTry, triesOf } from "./store.js";
import { wordCard } from "./word-card.js";

/** @import { Snapshot } from "../app/types.js" */
/** @import { Frame } from "../table/frame.js" */
/** @import { Mark, Try } from "./store.js" */

const REMEMBERED_TABLES = 20;
const CORRECTABLE = 5;
/** A key that comes down again this soon has bounced. */
const KEY_BOUNCE_MS = 300;

export const loadCardKit = () =>
  Promise.all([
    useWordsOf("cards"),
    loadStyleSheet(new URL("../styles/word-card.css", import.meta.url)),
  ]);

export class WordTurns {
  #table;
  #people;
  #names;
  /** @type {Map<number, Deck>} By seat. */
  #decks = new Map();
  #isMarking = practice().marking;
  /** @type {{ card: HTMLElement, finish: (mark: Mark | "") => void } | null} */
  #showing = null;
  /** @type {Try | null} */
  #last = null;
  #lastKeyAt = Number.NEGATIVE_INFINITY;

  /**
   * @param {Snapshot} first
   * @param {AbortSignal} signal
   */
  static async load(first, signal) {
    await loadCardKit();
    const turns = new WordTurns(first, signal);
    await Promise.all(first.held.map((seat) => turns.#loadDeck(seat)));
    return turns;
  }

  /**
   * @param {Snapshot} first
   * @param {AbortSignal} signal
   */
  constructor({ id, seats }, signal) {
    this.#table = id;
    const players = playersOf(seats);
    this.#names = players.map((player) => player.name);
    // A seat from a record has no animal of its own, but is shown with one.
    const animals = new Map([...ANIMALS].map(([kind, { art }]) => [art, kind]));
    this.#people = seats.map((seat, at) => ({
      name: nameAt(seat),
      picture: animals.get(players[at].art) ?? "",
    }));
    if (this.#isMarking) addEventListener("keydown", (event) => this.#keyDown(event), { signal });
  }

  /** @param {number} seat */
  async #loadDeck(seat) {
    const child = childAt(this.#people[seat]);
    const id = child?.list || practice().others;
    if (id === NO_LIST) return;
    // Play goes on without cards, beneath the strip that says what is wrong.
    const list = await listToPlay(id).catch(() => {});
    if (list?.cards.length) this.#decks.set(seat, new Deck(list, child?.id ?? ""));
  }

  /** For the bar above the board. */
  correctionButton() {
    if (!this.#isMarking || !this.#decks.size) return null;
    const control = button(
      "round",
      t("mark.correct"),
      () => explaining(() => this.#correct()),
      icon("pencil"),
    );
    return assign(control, { "data-grown-up": true });
  }

  /**
   * Ask for the tries that this turn still needs, if any, and then let it be played.
   * @param {Frame} frame
   * @param {number} seat
   * @param {number} turn It is the same after a reload or a take-back.
   * @param {() => void} goOn
   */
  offer(frame, seat, turn, goOn) {
    const deck = this.#decks.get(seat);
    const done = this.#triesDone(turn);
    if (!deck || done >= deck.list.tries) return goOn();
    const { card, list } = deck;
    /** @param {Mark | ""} mark */
    const finish = (mark) => {
      this.#showing = null;
      play(SOUNDS.tap);
      if (this.#isMarking) this.#record(seat, { list: list.id, listName: list.name, mark }, card);
      if (!list.sameCard || done + 1 === list.tries) deck.advance();
      this.#noteTries(turn, done + 1);
      this.offer(frame, seat, turn, goOn);
    };
    const marks = this.#isMarking ? markButtons(finish) : null;
    const overlay = wordCard(card, { done, tries: list.tries }, marks);
    this.#showing = { card: overlay, finish };
    const text = t(done ? "words.again" : "words.say", { name: this.#names[seat] });
    frame.offer({
      prompt: { text, picture: icon("speech") },
      aloud: true,
      overlay,
      main: [button("big yes lit", t("words.said"), () => finish(""), icon("yes"))],
    });
  }

  /** @returns {{ table: string, turn: number, done: number }[]} */
  get #progress() {
    return Array.isArray(recall("wordTurns")) ? recall("wordTurns").filter(Boolean) : [];
  }

  /** @param {number} turn */
  #triesDone(turn) {
    return (
      this.#progress.find((each) => each.table === this.#table && each.turn === turn)?.done ?? 0
    );
  }

  /**
   * @param {number} turn
   * @param {number} done
   */
  #noteTries(turn, done) {
    const others = this.#progress.filter((each) => each.table !== this.#table);
    remember(
      "wordTurns",
      [{ table: this.#table, turn, done }, ...others].slice(0, REMEMBERED_TABLES),
    );
  }

  /**
   * @param {number} seat
   * @param {Pick<Try, "list" | "listName" | "mark">} facts
   * @param {import("./lists.js").Card} card
   */
  #record(seat, facts, card) {
    const child = childAt(this.#people[seat]) ?? addChild(this.#people[seat]);
    const whose = { id: newId(), child: child.id, table: this.#table };
    this.#store({ ...whose, ...facts, text: textOf(card), at: Date.now() });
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
    if (!mark) explaining(() => this.#correct());
    else if (this.#showing?.card.closest(".ready")) this.#showing.finish(mark);
    // The child was quicker than the grown-up.
    else if (this.#last?.mark === "") this.#store({ ...this.#last, mark });
  }

  async #correct() {
    this.#last = null;
    const seated = new Map(
      this.#people.map((person, at) => [childAt(person)?.id, this.#names[at]]),
    );
    const ofEach = [...seated].map(async ([child, name]) => {
      const tries = child ? await triesOf(child) : [];
      return tries.map((made) => ({ made, name }));
    });
    const here = (await Promise.all(ofEach))
      .flat()
      .filter(({ made }) => made.table === this.#table);
    await askForCorrections(here.sort((a, b) => b.made.at - a.made.at).slice(0, CORRECTABLE));
  }
}
