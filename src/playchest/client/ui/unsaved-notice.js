// Telling the grown-up when the browser does not store. Play goes on beneath it.

import { hasWords, t } from "../app/language.js";
import { icon } from "../art/icons.js";
import { ask } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { failingSources, survivesReload } from "../lib/unsaved.js";
import { textButton } from "./dialogs.js";

/** What the strip last said. Once closed, it stays so until there is something else to say. */
let said = "";

export function showWhetherSaved() {
  if (!hasWords("unsaved.keys")) return; // the first screen will ask again
  const failing = failingSources();
  const kind = ["keys", "games"].find((each) => failing.some((source) => source === each));
  const text = failing.length ? t(`unsaved.${kind ?? "practice"}`) : "";
  if (text === said) return;
  said = text;
  show(
    text &&
      h(
        "aside",
        { class: "unsaved" },
        h("p", { role: "alert" }, text),
        textButton(t("unsaved.why"), explain),
        button("round", t("close"), () => show(""), icon("no")),
      ),
  );
}

/** @param {HTMLElement | ""} strip */
function show(strip) {
  document.querySelector(".unsaved")?.remove();
  document.body.classList.toggle("has-unsaved", Boolean(strip));
  if (strip) document.body.prepend(strip);
}

export const reloadButton = () =>
  textButton(t("unsaved.reload"), () => location.reload(), "strong");

const explain = () =>
  ask(t("unsaved.why"), (close) => [
    h("p", {}, t("unsaved.cause")),
    h("p", {}, t(survivesReload() ? "unsaved.reload_is_safe" : "unsaved.reload_loses")),
    h(
      "div",
      { class: "answers" },
      textButton(t("close"), () => close()),
      survivesReload() && reloadButton(),
    ),
  ]);
