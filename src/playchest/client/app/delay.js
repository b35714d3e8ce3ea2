// Noticing at once that the network keeps somebody waiting, long before a request gives up.

export const DELAY_CHANGED = "delaychange";
const NOTICED_AFTER_MS = 700;

/** @type {Set<Promise<unknown>>} */
const overdue = new Set();

export const isDelayed = () => overdue.size > 0;

/** @type {<Answer>(waiting: Promise<Answer>) => Promise<Answer>} */
export function showingDelay(waiting) {
  const tell = () => globalThis.dispatchEvent?.(new Event(DELAY_CHANGED));
  const timer = setTimeout(function noticeDelay() {
    overdue.add(waiting);
    tell();
  }, NOTICED_AFTER_MS);
  return waiting.finally(() => {
    clearTimeout(timer);
    if (overdue.delete(waiting)) tell();
  });
}
