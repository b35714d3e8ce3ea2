import { t } from "../app/language.js";
import { NotLoaded } from "../app/loading.js";
import { refresh } from "../app/router.js";
import { listGames, Refused } from "../app/transport.js";
import { standalone } from "../app/wire.js";
import { icon } from "../art/icons.js";
import { button, fill, h } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { homeButton } from "./corner-buttons.js";

const PROBE_MS = 1500;
/** When the server answers, but whatever failed may not be mended yet. */
const RETRY_MS = 10_000;

/** @param {unknown} error */
export function troubleText(error) {
  if (!(error instanceof Refused)) {
    console.error(error);
    return t("trouble.failed", { detail: String(error) });
  }
  const withoutServer = standalone?.troubleText(error.code);
  if (withoutServer) return withoutServer;
  if (error.code === "no_invitation") return t("trouble.no_invitation");
  if (error.code === "offline" || (error.code === "failed" && error.isPassing))
    return t("trouble.offline");
  if (error.status === 401 || error.status === 404) return t("trouble.no_table");
  const key = error.code === "bad_record" ? "trouble.bad_record" : "trouble.failed";
  return t(key, { detail: error.message });
}

/**
 * Gives the function that shows a passing fault on a screen, or with null takes it away.
 * @param {HTMLElement} screen
 */
export function troubleNotice(screen) {
  const notice = h("p", { class: "notice", role: "alert" });
  return (/** @type {Refused | null} */ problem) => {
    if (!problem) notice.remove();
    else if (!notice.isConnected)
      screen.append(fill(notice, icon("unplugged"), troubleText(problem)));
  };
}

/**
 * @param {unknown} error
 * @returns {import("../app/router.js").Screen}
 */
export function troubleScreen(error) {
  const retry = button("round", t("trouble.retry"), () => tryAgain(error), icon("again"));
  const element = h(
    "main",
    { class: "waiting" },
    icon(error instanceof Refused && error.status === 0 ? "unplugged" : "hmm"),
    h("h1", {}, t("trouble.title")),
    h("p", { role: "alert" }, troubleText(error)),
    h("div", { class: "answers" }, homeButton(), retry),
  );
  return { element, title: t("trouble.title") };
}

/**
 * After a passing fault, try again as soon as the server is back.
 * @param {unknown} error
 * @param {AbortSignal} left
 */
export async function recoverFrom(error, left) {
  if (!(error instanceof Refused && error.isPassing)) return;
  const isUp = () => listGames().then(Boolean, () => false);
  if (await isUp()) await pause(RETRY_MS);
  while (!left.aborted && !(await isUp())) await pause(PROBE_MS);
  if (!left.aborted) tryAgain(error);
}

/** @param {unknown} error */
const tryAgain = (error) => (error instanceof NotLoaded ? location.reload() : refresh());
