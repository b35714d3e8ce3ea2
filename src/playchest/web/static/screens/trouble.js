import { t } from "../app/language.js";
import { refresh } from "../app/router.js";
import { Refused } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";
import { homeButton } from "./corner-buttons.js";

/** @param {unknown} error */
export function troubleText(error) {
  if (!(error instanceof Refused)) {
    console.error(error);
    return t("trouble.failed", { detail: String(error) });
  }
  if (error.status === 0) return t("trouble.offline");
  if (error.status === 401 || error.status === 404) return t("trouble.no_table");
  const key = error.code === "bad_record" ? "trouble.bad_record" : "trouble.failed";
  return t(key, { detail: error.message });
}

/**
 * @param {unknown} error
 * @returns {import("../app/router.js").Screen}
 */
export function troubleScreen(error) {
  const retry = button("round", t("trouble.retry"), refresh, icon("again"));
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
