// A card before each person's turn. Trying it earns the turn, however it went.

import { play } from "../../app/audio.js";
import { childAt, NO_LIST, nameAt, practice } from "../../app/children.js";
import { loadPaper } from "../../app/features.js";
import { message, t, useWordsOf } from "../../app/language.js";
import { playersOf } from "../../app/players.js";
import { SOUNDS } from "../../app/sounds.js";
import { recall, remember } from "../../app/stored.js";
import { ANIMALS } from "../../art/animals.js";
import { icon } from "../../art/icons.js";
import { button } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { Deck } from "./deck.js";
import { PracticeError } from "./errors.js";
import { listToPlay, textOf } from "./lists.js";
import { wordCard } from "./word-card.js";

/** @import { Snapshot } from "../../app/types.js" */
/** @import { Frame } from "../../table/frame.js" */
/** @import { Mark } from "./store.js" */

const REMEMBERED_TABLES = 20;

export class WordTurns {
  #table;
  #people;
  #names;
  /** @type {Map<number, Deck>} By seat. */
  #decks = new Map();
  /** @type {import("./marker.js").Marker | undefined} */
  #marker;

  /**
   * @param {Snapshot} first
   * @param {AbortSignal} signal
   */
  static async load(first, signal) {
    const [marking] = await Promise.all([
      practice().marking && import("./marker.js"),
      practice().marking && loadPaper(),
      useWordsOf("word-cards"),
      loadStyleSheet(new URL("word-card.css", import.meta.url)),
    ]);
    const turns = new WordTurns(first);
    if (marking) turns.#marker = new marking.Marker(first.id, turns.#people, turns.#names, signal);
    await Promise.all(first.held.map((seat) => turns.#loadDeck(seat)));
    return turns;
  }

  /** @param {Snapshot} first */
  constructor({ id, seats }) {
    this.#table = id;
    const players = playersOf(seats);
    this.#names = players.map((player) => player.name);
    // A seat from a record has no animal of its own, but is shown with one.
    const animals = new Map([...ANIMALS].map(([kind, { art }]) => [art, kind]));
    this.#people = seats.map((seat, at) => ({
      name: nameAt(seat),
      picture: animals.get(players[at].art) ?? "",
    }));
  }

  /** @param {number} seat */
  async #loadDeck(seat) {
    const child = childAt(this.#people[seat]);
    const id = child?.list || practice().others;
    if (id === NO_LIST) return;
    // Play goes on without cards, beneath the strip that says what is wrong.
    const list = await listToPlay(id).catch((error) => {
      if (!(error instanceof PracticeError)) throw error;
    });
    if (list?.cards.length) this.#decks.set(seat, new Deck(list, child?.id ?? ""));
  }

  /** For the bar above the board. */
  tool() {
    return this.#decks.size ? this.#marker?.correctionButton() : undefined;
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
      this.#marker?.record(seat, { list: list.id, listName: list.name, text: textOf(card), mark });
      if (!list.sameCard || done + 1 === list.tries) deck.advance();
      this.#noteTries(turn, done + 1);
      this.beforeTurn(frame, seat, turn, goOn);
    };
    const marks = this.#marker?.buttons(finish) ?? null;
    const overlay = wordCard(card, { done, tries: list.tries }, marks);
    const speech = message(done ? "words.again" : "words.say", { name: this.#names[seat] });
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
