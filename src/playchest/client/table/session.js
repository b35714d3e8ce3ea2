// Keeping in step with one table: one move at a time, and each step shown once, in order.

import { ApiError, resign, sendMove, takeBack } from "../app/transport.js";
import { Connection } from "./connection.js";

/** @import { Snapshot } from "../app/types.js" */

/**
 * @typedef {Omit<import("./connection.js").Handlers, "snapshot"> & {
 *   show: (snapshot: Snapshot) => Promise<void>,
 *   overtaken?: () => void,
 * }} Listener `overtaken` is called when another device's move came before this one's.
 */

export class Session {
  #table;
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
  #wasOvertaken = false;

  /**
   * @param {string} table
   * @param {Snapshot} first
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(table, first, listener, signal) {
    this.#table = table;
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
    else this.#send((version) => sendMove(this.#table, version, move));
  }

  /**
   * A step that nobody chose. If another device makes it first, that is no news.
   * @param {string} move
   */
  playForced(move) {
    this.#send((version) => sendMove(this.#table, version, move), true);
  }

  takeBack() {
    this.#send((version) => takeBack(this.#table, version));
  }

  resign() {
    return this.#send((version) => resign(this.#table, version));
  }

  /** @param {string} place */
  point(place) {
    this.#connection.point(place);
  }

  /** @param {(version: number) => Promise<Snapshot>} request */
  async #send(request, isForced = false) {
    if (this.#sentAt !== null) return;
    this.#sentAt = this.#known.version;
    try {
      this.#receive(await request(this.#sentAt), false);
    } catch (error) {
      if (this.#signal.aborted) return;
      this.#wasOvertaken = !isForced && error instanceof ApiError && error.code === "stale";
      this.#connection.recoverFrom(error);
    }
  }

  /**
   * The same news may come twice, as an answer and live, and in either order.
   * @param {Snapshot} fresh
   * @param {boolean} afterBreak
   */
  #receive(fresh, afterBreak) {
    const known = this.#known;
    const isNewer = (fresh.version - known.version || fresh.changed_at - known.changed_at) > 0;
    if (this.#signal.aborted || !(isNewer || afterBreak)) return;
    if (afterBreak) this.#sentAt = null;
    const unseen = (fresh.steps ?? []).filter((step) => step.version > known.version);
    const followsOn = !document.hidden && unseen.length === fresh.version - known.version;
    this.#known = fresh;
    this.#justPlayed.push(...unseen.map((step) => step.verb));
    this.#pending = {
      ...fresh,
      steps: followsOn ? [...(this.#pending?.steps ?? []), ...unseen] : [],
    };
    this.#showing ??= this.#showPending();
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
