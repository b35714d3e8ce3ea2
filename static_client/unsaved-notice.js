// Telling the grown-up when the browser does not store the games. Play goes on beneath it.

import { t } from "../app/language.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";
import { tell, textButton } from "../screens/dialogs.js";

export let isSaved = true;

/** @param {boolean} saved Whether the worker has stored all that it has shown. */
export function showWhetherSaved(saved) {
  if (saved === isSaved) return;
  isSaved = saved;
  document.querySelector(".unsaved")?.remove();
  if (saved) return;
  const strip = h(
    "aside",
    { class: "unsaved" },
    h("p", { role: "alert" }, t("standalone.unsaved")),
    textButton(t("standalone.why"), () => tell(t("standalone.unsaved_why"))),
    button("round", t("close"), () => strip.remove(), icon("no")),
  );
  document.body.prepend(strip);
}
