// Keeping one table in step with the server: one request at a time, and each answer shown in full.

import { look, Refused, sendMove, takeBack } from "../app/transport.js";

/** @import { Snapshot } from "../app/types.js" */

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot) => Promise<void>} show
 * @property {(problem: Refused | null) => void} trouble A passing fault, or null once it is over.
 * @property {(error: unknown) => void} lost A fault that trying again will not mend.
 */

const RETRY_MS = 1500;

export class Session {
  #snapshot;
  #listener;
  #left;
  /** @type {"idle" | "watching" | "acting"} */
  #doing = "idle";
  /** @type {string | null} A move tapped while someone else's was being shown. */
  #waiting = null;
  #troubled = false;
  #timer = 0;

  /**
   * @param {Snapshot} snapshot
   * @param {Listener} listener
   * @param {AbortSignal} left
   */
  constructor(snapshot, listener, left) {
    this.#snapshot = snapshot;
    this.#listener = listener;
    this.#left = left;
    const wake = () => document.hidden || this.#catchUp();
    document.addEventListener("visibilitychange", wake, { signal: left });
  }

  begin() {
    this.#exchange("acting", async () => this.#snapshot);
  }

  /** @param {string} move */
  play(move) {
    if (this.#doing === "watching") this.#waiting = move;
    else this.#exchange("acting", ({ id, version }) => sendMove(id, version, move));
  }

  takeBack() {
    this.#exchange("acting", ({ id, version }) => takeBack(id, version));
  }

  #catchUp() {
    this.#exchange("watching", ({ id, version }) => look(id, { since: version }));
  }

  /**
   * @param {"watching" | "acting"} doing
   * @param {(known: Snapshot) => Promise<Snapshot>} request
   */
  async #exchange(doing, request) {
    if (this.#doing !== "idle" || this.#left.aborted) return;
    this.#doing = doing;
    clearTimeout(this.#timer);
    try {
      const fresh = await request(this.#snapshot);
      if (this.#left.aborted) return;
      const botDue = fresh.bot_due_in === null ? null : performance.now() + fresh.bot_due_in * 1000;
      const isNews =
        doing === "acting" || this.#troubled || fresh.version !== this.#snapshot.version;
      this.#snapshot = fresh;
      this.#troubled = false;
      this.#listener.trouble(null);
      if (isNews) await this.#listener.show(fresh);
      if (botDue !== null) this.#lookAgainIn(botDue - performance.now() + 20);
    } catch (error) {
      this.#recover(error, doing);
    }
    this.#doing = "idle";
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting && this.#snapshot.moves.includes(waiting)) this.play(waiting);
  }

  /**
   * Looking again settles every doubt: it shows whether a move whose answer was lost was made.
   * @param {unknown} error
   * @param {"watching" | "acting"} doing
   */
  #recover(error, doing) {
    if (this.#left.aborted) return;
    this.#troubled = true;
    if (error instanceof Refused && [0, 429, 502, 503, 504].includes(error.status)) {
      this.#listener.trouble(error);
      this.#lookAgainIn(RETRY_MS);
    } else if (error instanceof Refused && doing === "acting") {
      this.#lookAgainIn(0);
    } else {
      this.#listener.lost(error);
    }
  }

  /** @param {number} milliseconds */
  #lookAgainIn(milliseconds) {
    this.#timer = setTimeout(() => this.#catchUp(), milliseconds);
  }
}
