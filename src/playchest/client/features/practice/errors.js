import { t } from "../../app/language.js";
import { icon } from "../../art/icons.js";
import { attempt, tell } from "../../ui/dialogs.js";

/** Its message is in the page's language, and names the cause. */
export class PracticeError extends Error {
  /**
   * @param {string} key
   * @param {Record<string, unknown>} [values]
   */
  constructor(key, values) {
    super(t(key, values));
  }
}

/**
 * Do something, and say why if it fails.
 * @param {() => Promise<unknown>} action
 */
export const explaining = (action) =>
  attempt(() =>
    action().catch((error) => {
      if (!(error instanceof PracticeError)) throw error;
      return tell(error.message, icon("hmm"));
    }),
  );
