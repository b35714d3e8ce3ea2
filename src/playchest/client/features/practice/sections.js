// The quick way to practise: one pasted list for everyone.

import { PASTED } from "../../app/children.js";
import { t } from "../../app/language.js";
import { changeSettings, settings } from "../../app/settings.js";
import { remember, rememberEntry } from "../../app/stored.js";
import { h } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { pastedInto, pasteForm, pasteOf } from "./paste-form.js";

export async function sections() {
  await loadStyleSheet(new URL("paste.css", import.meta.url));
  const { entries } = settings();
  const cameByLink = JSON.stringify(pastedInto(PASTED)) !== JSON.stringify(entries);
  if (cameByLink) rememberEntry("pastes", PASTED, pasteOf(entries));
  const fields = pasteForm(t("words.help"), PASTED, (changed) => {
    changeSettings({ entries: changed });
    remember("wordsSaid", 0);
  });
  return [h("section", {}, ...fields)];
}
