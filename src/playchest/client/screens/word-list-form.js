// Pasting a word list, with a preview of how it was read.

import { t } from "../app/language.js";
import { changeSettings, settings } from "../app/settings.js";
import { readWordList } from "../app/word-list.js";
import { fill, h } from "../lib/dom.js";
import { remember } from "../lib/storage.js";
import { section, switchField } from "./fields.js";

const PREVIEWED = 60;

export function wordListForm() {
  const count = h("p", { class: "note", role: "status" });
  const preview = h("ul", { class: "chips" });
  const show = () => {
    const words = readWordList(settings().words, settings().splitAtCommas);
    count.textContent = words.length ? t("words.count", { count: words.length }) : t("words.none");
    const shown = words.length > PREVIEWED ? [...words.slice(0, PREVIEWED), "…"] : words;
    fill(preview, ...shown.map((word) => h("li", {}, word)));
  };
  /** @param {Partial<import("../app/settings.js").Settings>} changes */
  const change = (changes) => {
    changeSettings(changes);
    remember("wordsSaid", 0);
    show();
  };
  const area = h("textarea", { rows: 5, oninput: () => change({ words: area.value }) });
  area.value = settings().words;
  show();
  return section(
    t("words.title"),
    h("label", { class: "stacked" }, t("words.help"), area),
    switchField(t("words.commas"), settings().splitAtCommas, (on) => change({ splitAtCommas: on })),
    count,
    preview,
  );
}
