// Staying in touch with a table: the live connection, and getting it back when it breaks.

import { look, Refused, watch } from "../app/transport.js";

/** @import { Presence, Snapshot } from "../app/types.js" */

/**
 * @typedef {object} Ears
 * @property {(snapshot: Snapshot, afterBreak: boolean) => void} snapshot
 * @property {(presence: Presence) => void} presence
 * @property {(seat: number, place: string) => void} [pointed]
 * @property {(problem: Refused | null) => void} trouble A passing fault, or null once it is over.
 * @property {(error: unknown) => void} lost A fault that trying again will not mend.
 */

export const RETRY_MS = 1500;
/** Something is heard every ten seconds. */
const SILENCE_MS = 25_000;

export class Line {
  #table;
  #version;
  #ears;
  #left;
  /** @type {ReturnType<typeof watch> | null} */
  #socket = null;
  #heardAt = Date.now();
  #isBroken = false;
  #attempt = 0;
  #timer = 0;

  /**
   * @param {string} table
   * @param {() => number} version The newest that is known.
   * @param {Ears} ears
   * @param {AbortSignal} left
   */
  constructor(table, version, ears, left) {
    this.#table = table;
    this.#version = version;
    this.#ears = ears;
    this.#left = left;
    // A connection that slept may look open and be dead, or hold a queue of old moves.
    const recheck = () => document.hidden || this.#reconnect();
    document.addEventListener("visibilitychange", recheck, { signal: left });
    for (const type of ["online", "offline"]) addEventListener(type, recheck, { signal: left });
    const watchdog = setInterval(() => this.#isStale && this.#reconnect(), 1000);
    left.addEventListener("abort", () => {
      clearInterval(watchdog);
      this.#hangUp();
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
    if (error instanceof Refused && error.isPassing) this.#waitOut(error);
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
        if (message.type === "snapshot") this.#ears.snapshot(message, false);
        else if (message.type === "presence") this.#ears.presence(message);
        else if (message.type === "point") this.#ears.pointed?.(message.seat, message.at);
      },
      // Where a proxy lets no WebSocket through, this becomes polling, with every step shown.
      () => (hasWorked ? this.#reconnect() : this.#retryLater(this.#version())),
    );
  }

  /** @param {number} [since] Without it, what was missed is not played back. */
  async #reconnect(since) {
    this.#hangUp();
    const attempt = this.#attempt;
    if (this.#left.aborted) return;
    try {
      const fresh = await look(this.#table, { since });
      if (attempt !== this.#attempt) return;
      this.#ears.trouble(null);
      this.#ears.snapshot(fresh, this.#isBroken);
      this.#isBroken = false;
      this.#connect();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof Refused && error.isPassing) this.#waitOut(error);
      else this.#ears.lost(error);
    }
  }

  /** @param {Refused} problem */
  #waitOut(problem) {
    this.#isBroken = true;
    this.#ears.trouble(problem);
    this.#retryLater();
  }

  /** @param {number} [since] */
  #retryLater(since) {
    this.#hangUp();
    this.#timer = setTimeout(() => this.#reconnect(since), RETRY_MS);
  }

  #hangUp() {
    this.#attempt++;
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = null;
  }
}
