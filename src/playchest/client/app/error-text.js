// An error, in words for the people at the screen.

import { staticBuild } from "./backend.js";
import { t } from "./language.js";
import { ApiError } from "./transport.js";

/** @param {unknown} error */
export function errorText(error) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t("trouble.failed", { detail: String(error) });
  }
  const withoutServer = staticBuild?.errorText(error.code);
  if (withoutServer) return withoutServer;
  if (error.code === "not_drawn") return t("trouble.not_drawn");
  if (error.code === "no_invitation") return t("trouble.no_invitation");
  if (error.code === "no_place") return t("trouble.no_place");
  if (error.code === "no_next_place") return t("trouble.no_next_place");
  if (error.code === "other_browser") return t("trouble.other_browser");
  if (error.code === "offline" || (error.code === "failed" && error.isTransient))
    return t("trouble.offline");
  if (error.status === 401 || error.status === 404) return t("trouble.no_table");
  const key = error.code === "bad_record" ? "trouble.bad_record" : "trouble.failed";
  return t(key, { detail: error.message });
}
