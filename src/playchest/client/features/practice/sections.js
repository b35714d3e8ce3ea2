// Practice's part of the grown-ups' page.

import { t } from "../../app/language.js";
import { changeSettings, settings } from "../../app/settings.js";
import { remember } from "../../app/stored.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { section } from "../../ui/fields.js";
import { linkSection } from "../../ui/link-section.js";
import { pasteForm } from "./paste-form.js";

export async function sections() {
  await loadStyleSheet(new URL("paste.css", import.meta.url));
  const fields = pasteForm(t("words.help"), settings(), (paste) => {
    changeSettings(paste);
    remember("wordsSaid", 0);
  });
  return [section(t("words.title"), ...fields), linkSection("practice")];
}
