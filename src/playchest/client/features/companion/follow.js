// Following a game on a real board: people say what the dice and cards did, and what they played.

import { errorText } from "../../app/error-text.js";
import { hasFeature } from "../../app/features.js";
import { inWords, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { speak } from "../../app/speaker.js";
import { recall, remember } from "../../app/stored.js";
import { ApiError, branch, hint, record } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { unpack } from "../../lib/packing.js";
import { chanceList, reasonFor } from "../../table/advice.js";
import { withoutTakeBacks } from "../../table/history.js";
import { FOLLOWED, firstLook, modeOf, PLAYED, placeOf } from "../../table/modes.js";
import { Session } from "../../table/session.js";
import { WakeLock } from "../../table/wake-lock.js";
import { soundButton } from "../../ui/corner-buttons.js";
import { confirmed, textButton } from "../../ui/dialogs.js";
import { attemptWithFaults } from "../../ui/faults.js";
import { note } from "../../ui/fields.js";
import { correctBoard } from "./copy.js";
import { companionNamed, ownCounts } from "./games.js";
import { newsSince } from "./news.js";
import { askForMore, boardAt, changeOptions, correctTo } from "./opening.js";
import { companionPage, titleOf } from "./page.js";

/** @import { Snapshot } from "../../app/types.js" */

/**
 * @param {string} handle
 * @param {AbortSignal} signal
 */
export async function followScreen(handle, signal) {
  const table = await firstLook(handle, FOLLOWED);
  const found = modeOf(table) === FOLLOWED ? companionNamed(table.game) : null;
  if (!found) return null;
  const counts = Object.entries(ownCounts(found.game, found.companion));
  const differing = counts.filter(([name, count]) => table.options[name] !== count);
  // If the game so far does not fit the box as it is now, it goes on as it began.
  const mayChange = differing.length > 0 && !table.over;
  const changing = mayChange && changeOptions(handle, Object.fromEntries(differing));
  if (
    changing &&
    (await changing.then(
      () => true,
      () => false,
    ))
  )
    return { element: h("main"), title: "playchest" };
  const follower = new Follower(handle, table, found, signal);
  const page = companionPage(titleOf(found.game), "paper companion", follower.parts);
  page.element.querySelector(".bar")?.append(follower.undo, soundButton());
  return page;
}

class Follower {
  #handle;
  #game;
  #companion;
  #table;
  #players;
  #board;
  #session;
  #news = h("div", { class: "news", role: "log" });
  #prompt = h("p", { class: "prompt-line", role: "status", tabindex: -1 });
  #controls = h("div", { class: "entry" });
  #advice = h("div", { class: "entry" });
  #trouble = h("p", { role: "alert" });
  #more = h("div", { class: "lists" });
  #description = h("p", { class: "unseen" });
  undo = button("round", t("follow.undo"), () => this.#takeBack(), icon("undo"));
  /** @type {import("./types.js").Following["wishes"]} */
  #wishes = {};
  #isTakingBack = false;
  /** @type {{ index: number, move: string } | undefined} The secret that was last entered. */
  #revealed;

  /**
   * @param {string} handle
   * @param {Snapshot} table With all of its steps.
   * @param {NonNullable<ReturnType<typeof companionNamed>>} found
   * @param {AbortSignal} signal
   */
  constructor(handle, table, { game, companion }, signal) {
    this.#handle = handle;
    this.#game = game;
    this.#companion = companion;
    this.#table = table;
    this.#players = playersOf(table.seats);
    this.#board = game.client.board(game.geometry);
    const picture = h("div", { class: `real-board ${game.name}` }, this.#board.element);
    const panel = h(
      "div",
      { class: "panel" },
      this.#news,
      this.#prompt,
      this.#advice,
      this.#controls,
    );
    this.parts = [
      this.#trouble,
      h("div", { class: "desk" }, picture, panel),
      this.#description,
      this.#more,
    ];
    /** @param {unknown} error */
    const trouble = (error) => fill(this.#trouble, Boolean(error) && errorText(error));
    const wakeLock = new WakeLock(signal);
    /** @type {import("../../table/session.js").Listener} */
    const listener = {
      show: async (fresh) => {
        wakeLock.follow(fresh);
        this.#show(fresh);
      },
      presence: () => {},
      refused: (error) => attemptWithFaults(() => this.#offerWayOn(error)),
      transientError: trouble,
      fatalError: trouble,
    };
    this.#session = new Session(handle, FOLLOWED, table, listener, signal);
  }

  /** @returns {import("./types.js").Following} */
  get #following() {
    return {
      table: this.#table,
      players: this.#players,
      board: this.#board,
      enter: (...moves) => this.#enter(...moves),
      reveal: (index, move) => {
        this.#revealed = { index, move };
        remember("entered", null);
        return this.#session.reveal(index, move);
      },
      begun: this.#begun,
      noteBegun: (taps) => this.#noteBegun(taps),
      offerAgain: () => this.#offer(),
      wishes: this.#wishes,
      enterBeyondBox: (card, move) => attemptWithFaults(() => this.#enterBeyondBox(card, move)),
    };
  }

  get #moment() {
    return `${this.#table.id} ${this.#table.version}`;
  }

  get #begun() {
    const begun = recall("begun");
    return begun?.at === this.#moment ? begun.taps : [];
  }

  get #lastEntry() {
    const entered = recall("entered");
    return entered?.table === this.#table.id ? entered : undefined;
  }

  /** The correction that opened this table, unless something has been entered since. */
  get #correction() {
    const corrected = recall("corrected")[this.#game.name];
    if (corrected?.table !== this.#table.id) return undefined;
    const since = withoutTakeBacks(this.#session.history).slice(corrected.length);
    const isUnentered = (/** @type {import("../../app/types.js").Step} */ { by, verb }) =>
      by !== null && (this.#players[by].isBot || verb === this.#game.client.firstMove);
    const hasRevealed = this.#session.history.some(({ verb }) => verb === "reveal");
    return since.every(isUnentered) && !hasRevealed ? corrected : undefined;
  }

  /**
   * A win that is noticed late, or after the cars were set right, ends the game as it stands.
   * @param {ApiError} error
   */
  async #offerWayOn(error) {
    const [table, revealed] = [this.#table, this.#revealed];
    const isWon =
      error.code === "card_home" || (error.code === "over_earlier" && table.throws_left_out);
    if (!isWon || !revealed) throw error;
    const question = t("follow.has_won", this.#players[revealed.index]);
    if (!(await confirmed(question, t("copy.yes")))) return;
    const known = this.#companion.stillKnown(await record(this.#handle), table, table.view.turn);
    known[revealed.index] = revealed.move;
    const board = boardAt(this.#game, this.#companion, table);
    await correctTo(this.#found, this.#handle, { ...board, known });
  }

  get #found() {
    return { game: this.#game, companion: this.#companion };
  }

  /** @param {string[]} taps */
  #noteBegun(taps) {
    remember("begun", { at: this.#moment, taps });
    const isAsking = this.#wishes.hintAt === this.#table.version;
    const mayTakeBack = this.#correction?.before ?? this.#table.may_take_back;
    this.undo.disabled = !(mayTakeBack || taps.length || isAsking);
  }

  #takeBack() {
    const { hintAt } = this.#wishes;
    if (!this.#begun.length) this.#wishes = {};
    if (this.#begun.length || hintAt === this.#table.version) {
      this.#noteBegun(this.#begun.slice(0, -1));
      this.#board.markMove("");
      return this.#offer();
    }
    if (this.#correction) {
      const before = unpack(this.#correction.before);
      return before && correctTo(this.#found, this.#handle, before, { isUndoing: true });
    }
    this.#isTakingBack = true;
    return this.#session.takeBack();
  }

  /** @type {(card: string, move: string) => Promise<void>} */
  async #enterBeyondBox(card, move) {
    const count = Number(this.#table.options[String(this.#companion.optionFor?.(card))]) + 1;
    const more = await askForMore(this.#game, this.#companion, card, count);
    if (more) await changeOptions(this.#handle, more, [move]);
  }

  /** @param {...string} moves */
  async #enter(...moves) {
    if (this.#controls.ariaBusy) return;
    const { id, version, log } = this.#table;
    if (!this.#lastEntry || !this.#isPhoneThrowingOn)
      remember("entered", { table: id, version, length: log.length });
    this.#revealed = undefined;
    this.#controls.ariaBusy = "true";
    await this.#session.enter(...moves);
    this.#controls.ariaBusy = null;
    // The phone's next throw may have fallen due while this one's answer was still on its way.
    setTimeout(() => this.#table.version > version && this.#isPhoneThrowingOn && this.#offer());
  }

  /** @param {Snapshot} table */
  #show(table) {
    const [before, wasTakingBack] = [this.#table.version, this.#isTakingBack];
    this.#table = table;
    this.#isTakingBack = false;
    const isInsideEntry = table.log.length > (this.#lastEntry?.length ?? Infinity);
    if (wasTakingBack && (isInsideEntry || this.#companion.awaitsUnaskedEntry?.(this.#following)))
      setTimeout(() => this.#takeBack());
    else if (wasTakingBack) remember("entered", null);
    this.#board.draw(table.view);
    const names = this.#players.map(({ name }) => name);
    fill(this.#description, this.#game.client.describe(table.view, names));
    this.#noteBegun(this.#begun);
    this.#tellNews(wasTakingBack ? Infinity : before);
    this.#offer();
    fill(this.#more, this.#companion.secrets?.(this.#following), this.#actions());
    const { hintAt = Infinity } = this.#wishes;
    if (hintAt >= table.version) return;
    this.#wishes.hintAt = undefined;
    if (!table.awaits_chance && !table.over) attemptWithFaults(() => this.#giveHint());
  }

  /** Whether the phone has begun to throw for a robot, whose moves are then told together. */
  get #isPhoneThrowingOn() {
    const { view } = this.#table;
    return this.#wishes.throwsFor === view.turn && !this.#game.client.startsTurn(view);
  }

  /** @param {number} heard The version up to which the robot's moves have been spoken. */
  #tellNews(heard) {
    const { history } = this.#session;
    const news = newsSince(
      history,
      this.#lastEntry?.version,
      this.#players,
      this.#game,
      this.#asSaid,
    );
    this.#board.markMove(news.length ? news[news.length - 1].move : "");
    const rows = news.map(({ player, picture, speech }) =>
      h(
        "p",
        { class: player.isBot && "robot-says" },
        player.isBot && face(player),
        picture,
        inWords(speech),
      ),
    );
    fill(this.#news, ...rows);
    for (const { player, speech, version } of news)
      if (player.isBot && version > heard) speak(speech, "last");
  }

  /** @param {string} word */
  #asSaid = (word) => this.#companion.asSaid?.(word) ?? word;

  #offer() {
    const table = this.#table;
    const player = this.#players[table.view.turn];
    const hadFocus = this.#controls.contains(document.activeElement);
    fill(this.#advice);
    fill(this.#controls);
    this.#companion.rest?.(this.#board);
    if (table.over) {
      const names = this.#players.map(({ name }) => name);
      fill(
        this.#prompt,
        icon(table.winners.length ? "cup" : "flag"),
        inWords(this.#game.client.outcome(table, names)),
      );
      const review = () => go(`review/${this.#handle}`);
      const mayReview = hasFeature("review") && !table.throws_left_out;
      fill(this.#controls, mayReview && textButton(t("review.title"), review, "strong"));
    } else if (table.awaits_chance) {
      const { prompt, controls, tool } = this.#companion.chanceEntry(this.#following);
      fill(this.#prompt, h("span", {}, prompt), tool);
      fill(this.#controls, controls, this.#anyonesMoves());
    } else if (player.isBot) {
      fill(
        this.#prompt,
        face(player),
        t(table.bot_due_in === null ? "follow.robot_waits" : "follow.robot_thinks"),
      );
      fill(this.#controls, this.#anyonesMoves());
    } else {
      this.#offerChoice();
    }
    if (hadFocus) this.#prompt.focus({ preventScroll: true });
  }

  /** Such as giving the snack, which need not wait for a person's turn. */
  #anyonesMoves() {
    const moves = this.#table.moves.filter((move) => !move.includes(" "));
    return (
      moves.length > 0 &&
      h("div", { class: "moves" }, ...moves.map((move) => this.#moveButton(move)))
    );
  }

  #offerChoice() {
    const list = h("div", { class: "moves" });
    /** @param {string[]} moves */
    const offer = (moves) => fill(list, ...moves.map((move) => this.#moveButton(move)));
    const prompt = this.#companion.choiceEntry(this.#following, offer);
    const bulb = button(
      "round",
      t("hint.ask"),
      () => attemptWithFaults(() => this.#giveHint()),
      icon("bulb"),
    );
    fill(this.#prompt, this.#game.client.inHand(this.#table.view), h("span", {}, prompt), bulb);
    fill(this.#controls, list);
  }

  /** @param {string} move */
  #moveButton(move, className = "") {
    const said = move.split(" ").map(this.#asSaid).join(" ");
    const { picture, speech } = this.#game.client.showMove(said, this.#table.view);
    const onclick = () => this.#enter(move);
    return h(
      "button",
      { type: "button", class: `move ${className}`, onclick },
      picture,
      inWords(speech),
    );
  }

  /** @returns {Promise<void>} */
  async #giveHint() {
    const advice = await hint(this.#handle).catch((error) => {
      if (!(error instanceof ApiError && error.code === "card_needed")) throw error;
      if (!this.#table.unseen?.includes(this.#table.view.turn))
        throw Object.assign(error, { code: "already_won" });
    });
    const { version, view } = this.#table;
    if (!advice) {
      if (await this.#companion.askSecret?.(this.#following, view.turn)) await this.#giveHint();
      return;
    }
    if (advice.version !== version) return;
    this.#board.draw(view);
    this.#board.recommend(advice.best);
    const chances = h(
      "details",
      {},
      h("summary", {}, t("hint.chances")),
      chanceList(this.#game, advice, view),
      note(t("hint.assumes")),
    );
    const why = h("p", { role: "status" }, inWords(reasonFor(this.#game, advice)));
    fill(this.#advice, this.#moveButton(advice.best, "advised-move"), why, chances);
    this.#advice.scrollIntoView({ block: "nearest" });
  }

  #actions() {
    const table = this.#table;
    const onScreen = () =>
      attemptWithFaults(async () =>
        go(placeOf(await branch(this.#handle, table.log.length), PLAYED)),
      );
    const isStuck = table.view.hopeless && !table.over;
    return h(
      "p",
      { class: "actions" },
      isStuck && h("b", {}, t("follow.stuck")),
      isStuck && textButton(t("follow.end"), () => this.#session.resign()),
      !table.over &&
        textButton(t("follow.correct"), () =>
          correctBoard(this.#game, this.#companion, this.#handle, table),
        ),
      !table.over && !table.unseen?.length && textButton(t("follow.on_screen"), onScreen),
    );
  }
}
