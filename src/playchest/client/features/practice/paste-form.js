// A box to paste words into, with a preview in which each piece can be dropped or brought back.

import { t } from "../../app/language.js";
import { pastedEntries, piecesOf } from "../../app/pasted-list.js";
import { fill, h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { note, switchField } from "../../ui/fields.js";

/** @import { Paste } from "../../app/pasted-list.js" */

const PREVIEWED = 60;

/**
 * @param {string} help
 * @param {Paste} first
 * @param {(paste: Paste) => void} onChange
 */
export function pasteForm(help, first, onChange) {
  let { words, splitAtCommas, flippedWords, tidyWords } = first;
  let shown = PREVIEWED;
  const paste = () => ({ words, splitAtCommas, flippedWords, tidyWords });
  const count = h("p", { class: "note", role: "status" });
  const preview = h("div", { class: "lists" });

  function change() {
    const keys = piecesOf(paste()).map(({ key }) => key);
    flippedWords = flippedWords.filter((key) => keys.includes(key));
    onChange(paste());
    draw();
  }

  /** @param {ReturnType<typeof piecesOf>[0]} piece */
  function chip({ text, key, isEntry }) {
    const onclick = () => {
      const place = [...preview.querySelectorAll("button")].indexOf(control);
      const others = flippedWords.filter((other) => other !== key);
      flippedWords = others.length < flippedWords.length ? others : [...others, key];
      change();
      preview.querySelectorAll("button")[place]?.focus({ preventScroll: true });
    };
    const label = t(isEntry ? "words.drop" : "words.bring_back", { text });
    const control = h("button", { type: "button", "aria-label": label, onclick }, text);
    return h("li", {}, control);
  }

  function draw() {
    const pieces = piecesOf(paste());
    const [kept, leftOut] = [true, false].map((is) => pieces.filter((p) => p.isEntry === is));
    const entries = pastedEntries(paste()).length;
    count.textContent = pieces.length ? t("words.count", { count: entries }) : "";
    const showAll = () => {
      shown = Number.POSITIVE_INFINITY;
      draw();
    };
    fill(
      preview,
      h("ul", { class: "chips" }, ...kept.slice(0, shown).map(chip)),
      leftOut.length > 0 && note(t("words.left_out")),
      leftOut.length > 0 && h("ul", { class: "left-out" }, ...leftOut.slice(0, shown).map(chip)),
      Math.max(kept.length, leftOut.length) > shown &&
        h("p", {}, textButton(t("words.show_all"), showAll)),
    );
  }

  const oninput = () => {
    [words, tidyWords] = [area.value, true];
    change();
  };
  const area = h("textarea", { rows: 5, oninput });
  area.value = words;
  draw();
  const commas = switchField(t("words.commas"), splitAtCommas, (on) => {
    splitAtCommas = on;
    change();
  });
  return [h("label", { class: "stacked" }, help, area), commas, count, preview];
}
