// Following a game on a real board: people say what the dice and cards did, and what they played.

import { errorText } from "../../app/error-text.js";
import { hasFeature } from "../../app/features.js";
import { inWords, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { speak } from "../../app/speaker.js";
import { branch } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { FOLLOWED, firstLook, modeOf, PLAYED, placeOf } from "../../table/modes.js";
import { Session } from "../../table/session.js";
import { WakeLock } from "../../table/wake-lock.js";
import { soundButton } from "../../ui/corner-buttons.js";
import { textButton } from "../../ui/dialogs.js";
import { attemptWithFaults } from "../../ui/faults.js";
import { adviceAt, reasonsFor } from "./advice.js";
import { correctBoard } from "./copy.js";
import { isLateWin, offerLateWin, standingCorrection, undoCorrection } from "./corrections.js";
import {
  begunAt,
  forgetEntry,
  isInsideEntry,
  lastEntryAt,
  noteBegun,
  noteEntry,
} from "./entries.js";
import { companionNamed, ownCounts } from "./games.js";
import { newsSince } from "./news.js";
import { askForMore, changeOptions } from "./opening.js";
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
        forgetEntry();
        return this.#session.reveal(index, move);
      },
      begun: begunAt(this.#table),
      noteBegun: (taps) => this.#noteBegun(taps),
      offerAgain: () => this.#offer(),
      wishes: this.#wishes,
      enterBeyondBox: (card, move) => attemptWithFaults(() => this.#enterBeyondBox(card, move)),
    };
  }

  get #correction() {
    return standingCorrection(this.#game, this.#table, this.#session.history);
  }

  /** @param {import("../../app/transport.js").ApiError} error */
  async #offerWayOn(error) {
    if (!this.#revealed || !isLateWin(error, this.#table)) throw error;
    await offerLateWin(this.#found, this.#handle, this.#table, this.#revealed);
  }

  get #found() {
    return { game: this.#game, companion: this.#companion };
  }

  /** @param {string[]} taps */
  #noteBegun(taps) {
    noteBegun(this.#table, taps);
    const isAsking = this.#wishes.hintAt === this.#table.version;
    const mayTakeBack = this.#correction?.before ?? this.#table.may_take_back;
    this.undo.disabled = !(mayTakeBack || taps.length || isAsking);
  }

  #takeBack() {
    const [{ hintAt }, begun] = [this.#wishes, begunAt(this.#table)];
    if (!begun.length) this.#wishes = {};
    if (begun.length || hintAt === this.#table.version) {
      this.#noteBegun(begun.slice(0, -1));
      this.#board.markMove("");
      return this.#offer();
    }
    if (this.#correction) return undoCorrection(this.#found, this.#handle, this.#correction);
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
    const { version } = this.#table;
    if (!lastEntryAt(this.#table) || !this.#isPhoneThrowingOn) noteEntry(this.#table);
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
    if (
      wasTakingBack &&
      (isInsideEntry(table) || this.#companion.awaitsUnaskedEntry?.(this.#following))
    )
      setTimeout(() => this.#takeBack());
    else if (wasTakingBack) forgetEntry();
    this.#board.draw(table.view);
    const names = this.#players.map(({ name }) => name);
    fill(this.#description, this.#game.client.describe(table.view, names));
    this.#noteBegun(begunAt(this.#table));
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
      lastEntryAt(this.#table)?.version,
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
    const advice = await adviceAt(this.#handle, this.#table);
    const { version, view } = this.#table;
    if (!advice) {
      if (await this.#companion.askSecret?.(this.#following, view.turn)) await this.#giveHint();
      return;
    }
    if (advice.version !== version) return;
    this.#board.draw(view);
    this.#board.recommend(advice.best);
    const best = this.#moveButton(advice.best, "advised-move");
    fill(this.#advice, best, ...reasonsFor(this.#game, advice, view));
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
