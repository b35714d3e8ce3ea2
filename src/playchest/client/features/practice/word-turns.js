// A card before each person's turn. Trying it earns the turn, however it went.

import { play } from "../../app/audio.js";
import { childWith, NO_LIST, practice, session } from "../../app/children.js";
import { Refused } from "../../app/error-text.js";
import { loadPaper } from "../../app/features.js";
import { message, t, useWordsOf } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { SOUNDS } from "../../app/sounds.js";
import { recall, remember } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { button } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { Deck } from "./deck.js";
import { listToPlay } from "./lists.js";
import { wordCard } from "./word-card.js";

/** @import { Seating } from "../../app/features.js" */
/** @import { Frame } from "../../table/frame.js" */
/** @import { Mark } from "./store.js" */

const REMEMBERED_TABLES = 20;

export class WordTurns {
  #table;
  /** @type {Map<number, Deck>} By seat. */
  #decks = new Map();
  #marker;

  /**
   * @param {Seating} first
   * @param {AbortSignal} signal
   */
  static async load(first, signal) {
    const isMarked = (practice().marking || session()) && !recall("station");
    const [marking] = await loaded(
      Promise.all([
        isMarked ? import("./marker.js") : null,
        isMarked && loadPaper(),
        useWordsOf("word-cards"),
        loadStyleSheet(new URL("word-card.css", import.meta.url)),
      ]),
    );
    const marker = await marking?.Marker.at(first, signal);
    const turns = new WordTurns(first.id, marker);
    const ids = marker?.children ?? first.seats.map(({ alias }) => alias);
    await Promise.all(first.held.map((seat) => turns.#loadDeck(seat, childWith(ids[seat]))));
    return turns;
  }

  /**
   * @param {string} table
   * @param {import("./marker.js").Marker} [marker]
   */
  constructor(table, marker) {
    this.#table = table;
    this.#marker = marker;
  }

  /**
   * @param {number} seat
   * @param {import("../../app/children.js").Child} [child]
   */
  async #loadDeck(seat, child) {
    const id = child?.list || practice().others;
    if (id === NO_LIST) return;
    // Play goes on without cards, beneath the strip that says what is wrong.
    const list = await listToPlay(id).catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    if (list?.cards.length) this.#decks.set(seat, new Deck(list, child?.id ?? ""));
  }

  /** For the bar above the board. */
  tools() {
    return this.#marker?.tools(this.#decks.size > 0) ?? [];
  }

  /**
   * Ask for the tries that this turn still needs, if any, and then let it be played.
   * @param {Frame} frame
   * @param {number} seat
   * @param {number} turn It is the same after a reload or a take-back.
   * @param {() => void} goOn
   */
  beforeTurn(frame, seat, turn, goOn) {
    const deck = this.#decks.get(seat);
    const done = this.#triesDone(turn);
    if (!deck || done >= deck.list.tries) return goOn();
    const { card, list } = deck;
    /** @param {Mark | ""} mark */
    const finish = (mark) => {
      play(SOUNDS.tap);
      this.#marker?.record(seat, list, card, mark);
      if (!list.sameCard || done + 1 === list.tries) deck.advance();
      this.#noteTries(turn, done + 1);
      this.beforeTurn(frame, seat, turn, goOn);
    };
    const marks = this.#marker?.buttons(seat, finish) ?? null;
    const overlay = wordCard(card, list, done, marks);
    const speech = message(done ? "words.again" : "words.say", { name: frame.names[seat] });
    frame.offer({
      prompt: { speech, picture: icon("speech") },
      aloud: true,
      isUnhurried: true,
      overlay,
      main: [button("big yes lit", t("words.said"), () => finish(""), icon("yes"))],
    });
  }

  /** @param {number} turn */
  #triesDone(turn) {
    return (
      recall("wordTurns").find((each) => each.table === this.#table && each.turn === turn)?.done ??
      0
    );
  }

  /**
   * @param {number} turn
   * @param {number} done
   */
  #noteTries(turn, done) {
    const others = recall("wordTurns").filter((each) => each.table !== this.#table);
    remember(
      "wordTurns",
      [{ table: this.#table, turn, done }, ...others].slice(0, REMEMBERED_TABLES),
    );
  }
}
