// Keeping the screen on while a game goes on. Browsers allow it only on https:// and localhost.

/** A table at which nothing has happened for so long has been left. */
const IDLE_MS = 5 * 60_000;

export class WakeLock {
  #isWanted = false;
  /** @type {Promise<WakeLockSentinel | null>} Requests and releases wait for each other. */
  #held = Promise.resolve(null);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isRunning = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    // The browser lets go whenever the tab is hidden.
    document.addEventListener("visibilitychange", () => this.#renew(), { signal });
    for (const type of ["pointerup", "keyup"])
      addEventListener(type, () => this.#renew(), { signal, capture: true });
    signal.addEventListener("abort", () => this.follow({ over: true }));
  }

  /** @param {{ over: boolean }} snapshot */
  follow({ over }) {
    this.#isRunning = !over;
    this.#renew();
  }

  #renew() {
    clearTimeout(this.#timer);
    if (this.#isRunning) this.#timer = setTimeout(() => this.#want(false), IDLE_MS);
    this.#want(this.#isRunning && !document.hidden);
  }

  /** @param {boolean} isWanted */
  #want(isWanted) {
    this.#isWanted = isWanted;
    this.#held = this.#held
      .then(async (lock) => {
        if (!this.#isWanted) return (await lock?.release()) ?? null;
        // eslint-disable-next-line compat/compat -- it may be missing
        return lock?.released === false ? lock : (navigator.wakeLock?.request("screen") ?? null);
      })
      .catch(() => null); // refused, as on a low battery
  }
}
