// Following a game on a real board: people say what the dice and cards did, and what they played.

import { errorText } from "../../app/error-text.js";
import { hasFeature } from "../../app/features.js";
import { inWords, message, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { speak } from "../../app/speaker.js";
import { ApiError, branch, hint } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { chanceList, reasonFor } from "../../table/advice.js";
import { moveOf, withoutTakeBacks } from "../../table/history.js";
import { FOLLOWED, firstLook, modeOf, PLAYED, placeOf } from "../../table/modes.js";
import { Session } from "../../table/session.js";
import { WakeLock } from "../../table/wake-lock.js";
import { soundButton } from "../../ui/corner-buttons.js";
import { textButton } from "../../ui/dialogs.js";
import { attemptWithFaults } from "../../ui/faults.js";
import { copyFrom } from "./copy.js";
import { companionNamed } from "./games.js";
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
  undo = button("round", t("follow.undo"), () => this.#session.takeBack(), icon("undo"));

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
      refused: (error) => attemptWithFaults(() => Promise.reject(error)),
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
      reveal: (index, move) => this.#session.reveal(index, move),
    };
  }

  /** @param {...string} moves */
  async #enter(...moves) {
    if (this.#controls.ariaBusy) return;
    this.#controls.ariaBusy = "true";
    await this.#session.enter(...moves);
    this.#controls.ariaBusy = null;
  }

  /** @param {Snapshot} table */
  #show(table) {
    const news = this.#session.history.filter((step) => step.version > this.#table.version);
    this.#table = table;
    this.#board.draw(table.view);
    const names = this.#players.map(({ name }) => name);
    fill(this.#description, this.#game.client.describe(table.view, names));
    this.undo.disabled = !table.may_take_back;
    const robotsSay = this.#tellNews();
    if (robotsSay.length && news.length && !news.some(({ verb }) => verb === "take_back"))
      speak(robotsSay);
    this.#offer();
    fill(this.#more, this.#companion.secrets?.(this.#following), this.#actions());
  }

  /** The moves since the last throw or card, which is what has to be done on the real board. */
  #tellNews() {
    const { client } = this.#game;
    const steps = withoutTakeBacks(this.#session.history);
    const first = steps.map((step) => step.by).lastIndexOf(null) + 1;
    const moves = steps.slice(first).flatMap((step, at) => {
      const [player, before] = [this.#players[step.by ?? 0], steps[first + at - 1]?.view];
      const told = before && client.narrate(step, player.name, before);
      if (!told?.length) return [];
      const { picture, speech } = client.showMove(moveOf(step), before);
      return [
        {
          step,
          player,
          picture,
          speech: player.isBot ? [message("follow.robot_says", { move: inWords(speech) })] : told,
        },
      ];
    });
    this.#board.markMove(moves.length ? moveOf(moves[moves.length - 1].step) : "");
    const rows = moves.map(({ player, picture, speech }) =>
      h(
        "p",
        { class: player.isBot && "robot-says" },
        player.isBot && face(player),
        picture,
        inWords(speech),
      ),
    );
    fill(this.#news, ...rows);
    return moves.flatMap(({ player, speech }) => (player.isBot ? speech : []));
  }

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
      fill(this.#controls, hasFeature("review") && textButton(t("review.title"), review, "strong"));
    } else if (table.awaits_chance) {
      const { prompt, controls } = this.#companion.chanceEntry(this.#following);
      fill(this.#prompt, prompt);
      fill(this.#controls, controls);
    } else if (player.isBot) {
      fill(
        this.#prompt,
        face(player),
        t(table.bot_due_in === null ? "follow.robot_waits" : "follow.robot_thinks"),
      );
    } else {
      this.#offerChoice();
    }
    if (hadFocus) this.#prompt.focus({ preventScroll: true });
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
    const { picture, speech } = this.#game.client.showMove(move, this.#table.view);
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
      !table.over && textButton(t("follow.correct"), () => copyFrom(this.#game, table)),
      !table.over && !table.unseen?.length && textButton(t("follow.on_screen"), onScreen),
    );
  }
}
