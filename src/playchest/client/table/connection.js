// Staying in touch with a table: the live connection, and getting it back when it breaks.

import { ApiError, look, watch } from "../app/transport.js";

/** @import { Presence, Snapshot } from "../app/types.js" */

/**
 * @typedef {object} Handlers
 * @property {(snapshot: Snapshot, afterBreak: boolean) => void} snapshot
 * @property {(presence: Presence) => void} presence
 * @property {(seat: number, place: string) => void} [pointed]
 * @property {(problem: ApiError | null) => void} transientError A passing fault, or null once it is over.
 * @property {(error: unknown) => void} fatalError A fault that trying again will not mend.
 */

export const RETRY_MS = 1500;
/** Something is heard every ten seconds. */
const SILENCE_MS = 23_000;

export class Connection {
  #table;
  #version;
  #handlers;
  #signal;
  /** @type {ReturnType<typeof watch> | null} */
  #socket = null;
  #heardAt = Date.now();
  #isBroken = false;
  #attempt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} table
   * @param {() => number} version The newest that is known.
   * @param {Handlers} handlers
   * @param {AbortSignal} signal
   */
  constructor(table, version, handlers, signal) {
    this.#table = table;
    this.#version = version;
    this.#handlers = handlers;
    this.#signal = signal;
    // A connection that slept may look open and be dead, or hold a queue of old moves.
    const recheck = () => document.hidden || this.#reconnect();
    document.addEventListener("visibilitychange", recheck, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, recheck, { signal });
    const watchdog = setInterval(() => {
      if (!this.#isStale) return;
      // At once, since looking again may go unanswered for as long once more.
      this.#isBroken = true;
      handlers.transientError(new ApiError(0, "offline", "nothing is heard"));
      this.#reconnect();
    }, 1000);
    signal.addEventListener("abort", () => {
      clearInterval(watchdog);
      this.#disconnect();
    });
    this.#connect();
  }

  /** @param {string} place */
  point(place) {
    this.#socket?.point(place);
  }

  /**
   * Looking again settles every doubt: it shows whether a move whose answer was lost was made.
   * @param {unknown} error
   */
  recoverFrom(error) {
    this.#isBroken = true;
    if (error instanceof ApiError && error.isTransient) this.#retryAfter(error);
    else this.#reconnect();
  }

  get #isStale() {
    return this.#socket !== null && Date.now() - this.#heardAt > SILENCE_MS;
  }

  #connect() {
    let hasWorked = false;
    this.#heardAt = Date.now();
    this.#socket = watch(
      this.#table,
      this.#version(),
      (message) => {
        if (this.#isStale) return this.#reconnect();
        this.#heardAt = Date.now();
        hasWorked ||= message.type === "presence";
        if (message.type === "snapshot") this.#handlers.snapshot(message, false);
        else if (message.type === "presence") this.#handlers.presence(message);
        else if (message.type === "point") this.#handlers.pointed?.(message.seat, message.at);
      },
      // Where a proxy lets no WebSocket through, this becomes polling, with every step shown.
      () => (hasWorked ? this.#reconnect() : this.#retryLater(this.#version())),
    );
  }

  /** @param {number} [since] Without it, what was missed is not played back. */
  async #reconnect(since) {
    this.#disconnect();
    const attempt = this.#attempt;
    if (this.#signal.aborted) return;
    try {
      const fresh = await look(this.#table, { since });
      if (attempt !== this.#attempt) return;
      this.#handlers.transientError(null);
      this.#handlers.snapshot(fresh, this.#isBroken);
      this.#isBroken = false;
      this.#connect();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof ApiError && error.isTransient) this.#retryAfter(error);
      else this.#handlers.fatalError(error);
    }
  }

  /** @param {ApiError} problem */
  #retryAfter(problem) {
    this.#isBroken = true;
    this.#handlers.transientError(problem);
    this.#retryLater();
  }

  /** @param {number} [since] */
  #retryLater(since) {
    this.#disconnect();
    this.#timer = setTimeout(() => this.#reconnect(since), RETRY_MS);
  }

  #disconnect() {
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }
}
