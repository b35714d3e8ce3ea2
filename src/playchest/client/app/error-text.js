// An error, in words for the people at the screen.

import { failingSources } from "../lib/unsaved.js";
import { staticBuild } from "./backend.js";
import { t } from "./language.js";
import { ApiError } from "./transport.js";

const WITH_OWN_TEXT = ["not_drawn", "no_invitation", "no_place", "party_full", "other_browser"];

/** Its message is in the page's language, and names the cause. */
export class Refused extends Error {
  /**
   * @param {string} key
   * @param {Record<string, unknown>} [values]
   */
  constructor(key, values) {
    super(t(key, values));
  }
}

/** @param {unknown} error */
export function errorText(error) {
  if (error instanceof Refused) return error.message;
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("trouble.failed", { detail: String(error) });
  }
  const withoutServer = staticBuild?.errorText(error.code);
  if (withoutServer) return withoutServer;
  if (error.reason) {
    const isHosts = error.code === "unknown_token";
    return isHosts ? t("trouble.own_deleted") : t(`trouble.cause.${error.reason}`);
  }
  if (WITH_OWN_TEXT.includes(error.code)) return t(`trouble.${error.code}`);
  if (error.code === "offline" || (error.code === "failed" && error.isTransient))
    return t("trouble.offline");
  if (error.status === 401 || error.status === 404)
    return t(failingSources().includes("keys") ? "trouble.forgotten" : "trouble.no_table");
  const key = error.code === "bad_record" ? "trouble.bad_record" : "trouble.failed";
  return t(key, { detail: error.message });
}
