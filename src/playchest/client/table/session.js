// Keeping in step with one table: one move at a time, and each step shown once, in order.

import { ApiError, look, resign, reveal, sendMove, takeBack } from "../app/transport.js";
import { Connection } from "./connection.js";

/** @import { Snapshot } from "../app/types.js" */

/**
 * @typedef {Omit<import("./connection.js").Handlers, "snapshot"> & {
 *   show: (snapshot: Snapshot) => Promise<void>,
 *   overtaken?: () => void,
 *   refused?: (error: ApiError) => void,
 * }} Listener `overtaken` is called when another device's move came before this one's, and `refused`
 *   when a request was wrong in itself. Either way, the table is then shown again.
 */

export class Session {
  /** Every step so far, in a mode that needs them. */
  history;
  #table;
  #mode;
  #known;
  #listener;
  #signal;
  #connection;
  /** @type {Snapshot | null} What is still to be shown. */
  #pending;
  /** @type {Promise<void> | null} */
  #showing = null;
  /** @type {number | null} The version that a move was sent for, until its result is shown. */
  #sentAt = null;
  /** @type {string | null} A move tapped while another was under way or being shown. */
  #waiting = null;
  /** @type {string[]} The verbs of the steps that have come since the table was last at rest. */
  #justPlayed = [];
  /** It is told once the table has been looked at again, which would wipe the news. */
  #wasRefusedAsStale = false;
  #wasOvertaken = false;

  /**
   * @param {string} table
   * @param {import("./modes.js").Mode} mode
   * @param {Snapshot} first
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(table, mode, first, listener, signal) {
    this.#table = table;
    this.#mode = mode;
    this.history = mode.needsHistory ? [...(first.steps ?? [])] : [];
    this.#known = this.#pending = first;
    this.#listener = listener;
    this.#signal = signal;
    const handlers = { ...listener, snapshot: this.#receive.bind(this) };
    this.#connection = new Connection(table, () => this.#known.version, handlers, signal);
    this.#showing = this.#showPending();
  }

  /** @param {string} move */
  play(move) {
    if (this.#showing || this.#sentAt !== null) this.#waiting = move;
    else this.enter(move);
  }

  /**
   * Moves that belong together. Unlike a move that is played, they never wait for their turn.
   * @param {...string} moves
   */
  enter(...moves) {
    return this.#send(moves.map((move) => (version) => sendMove(this.#table, version, move)));
  }

  /**
   * @param {number} index Of the secret in the log.
   * @param {string} move
   */
  reveal(index, move) {
    return this.#send([(version) => reveal(this.#table, version, index, move)]);
  }

  /**
   * A step that nobody chose. If another device makes it first, that is no news.
   * @param {string} move
   */
  playForced(move) {
    this.#send([(version) => sendMove(this.#table, version, move)], true);
  }

  takeBack() {
    return this.#send([(version) => takeBack(this.#table, version)]);
  }

  resign() {
    return this.#send([(version) => resign(this.#table, version)]);
  }

  /** @param {string} place */
  point(place) {
    this.#connection.point(place);
  }

  /** @param {((version: number) => Promise<Snapshot>)[]} requests */
  async #send(requests, isForced = false) {
    if (this.#sentAt !== null) return;
    try {
      for (const [at, request] of requests.entries()) {
        const { version } = this.#known;
        this.#sentAt = at === requests.length - 1 ? version : Infinity;
        this.#receive(await request(version), false);
      }
    } catch (error) {
      if (this.#signal.aborted) return;
      if (error instanceof ApiError && error.code === "stale") this.#wasRefusedAsStale = !isForced;
      else if (error instanceof ApiError && !error.isTransient) this.#listener.refused?.(error);
      this.#connection.recoverFrom(error);
    }
  }

  /**
   * The same news may come twice, as an answer and live, and in either order.
   * @param {Snapshot} fresh
   * @param {boolean} afterBreak
   * @param {boolean} [isWhole] It has all the steps that the table will give.
   */
  #receive(fresh, afterBreak, isWhole = false) {
    const known = this.#known;
    const isNewer = (fresh.version - known.version || fresh.changed_at - known.changed_at) > 0;
    if (this.#signal.aborted || !(isNewer || afterBreak)) return;
    const unseen = (fresh.steps ?? []).filter((step) => step.version > known.version);
    const hasGap = unseen.length < fresh.version - known.version;
    if (this.#mode.needsHistory && hasGap && !isWhole) return this.#fillGap(afterBreak);
    if (this.#mode.needsHistory) this.history.push(...unseen);
    if (afterBreak) {
      this.#wasOvertaken ||= this.#wasRefusedAsStale;
      [this.#sentAt, this.#wasRefusedAsStale] = [null, false];
    }
    const followsOn = !document.hidden && !hasGap;
    this.#known = fresh;
    this.#justPlayed.push(...unseen.map((step) => step.verb));
    this.#pending = {
      ...fresh,
      steps: followsOn ? [...(this.#pending?.steps ?? []), ...unseen] : [],
    };
    this.#showing ??= this.#showPending();
  }

  /** @param {boolean} afterBreak */
  #fillGap(afterBreak) {
    look(this.#table, { since: this.#known.version }).then(
      (whole) => this.#receive(whole, afterBreak, true),
      (error) => this.#connection.recoverFrom(error),
    );
  }

  async #showPending() {
    try {
      await null; // so that `#showing` is set before it is cleared
      while (this.#pending && !this.#signal.aborted) {
        const snapshot = this.#pending;
        this.#pending = null;
        await this.#listener.show(snapshot);
        if (this.#sentAt !== null && snapshot.version > this.#sentAt) this.#sentAt = null;
      }
    } catch (error) {
      this.#listener.fatalError(error);
    }
    this.#showing = null;
    if (this.#sentAt === null) this.#sendWaitingMove();
  }

  /** A waiting move is sent, unless the like of it has just been played: one snack for two taps. */
  #sendWaitingMove() {
    const waiting = this.#waiting;
    const wasPlayed = this.#justPlayed.includes(String(waiting?.split(" ")[0]));
    if (waiting && !wasPlayed && this.#known.moves.includes(waiting)) this.play(waiting);
    else if ((waiting && !wasPlayed) || this.#wasOvertaken) this.#listener.overtaken?.();
    this.#waiting = null;
    this.#justPlayed = [];
    this.#wasOvertaken = false;
  }
}
