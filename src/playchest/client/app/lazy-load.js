// Fetching the client's own files after the page has started.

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
export const loaded = (loading) =>
  loading.catch((error) => {
    // That is how `import` and `fetch` fail when no answer comes.
    throw error instanceof TypeError ? new NotLoaded(error) : error;
  });
