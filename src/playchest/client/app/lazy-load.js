// Fetching the client's own files after the page has started.

import { showingDelay } from "./delay.js";
import { ApiError } from "./transport.js";

/** Browsers remember that a module failed, so only a reload fetches it again. */
export class NotLoaded extends ApiError {
  /** @param {unknown} cause */
  constructor(cause) {
    super(0, "offline", String(cause));
  }
}

/**
 * @template Content
 * @param {Promise<Content>} loading
 */
export const loaded = (loading) => orNotLoaded(showingDelay(loading));

/**
 * For what goes on long after it has loaded.
 * @template Content
 * @param {Promise<Content>} loading
 */
export const orNotLoaded = (loading) =>
  loading.catch((error) => {
    // That is how `import` and `fetch` fail when no answer comes.
    throw error instanceof TypeError ? new NotLoaded(error) : error;
  });
