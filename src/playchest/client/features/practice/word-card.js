// The card that a child sees: a picture above each word.

import { t } from "../../app/language.js";
import { speak } from "../../app/speaker.js";
import { icon } from "../../art/icons.js";
import { button, h, times } from "../../lib/dom.js";
import { isPhoto, textOf } from "./lists.js";

/** Below this, a word is broken rather than made smaller still. */
const SMALLEST_PX = 13;

/** @param {string} picture */
export const wordPicture = (picture) =>
  isPhoto(picture)
    ? h("img", { class: "word-picture", src: picture, alt: "", draggable: "false" })
    : picture && h("span", { class: "word-picture", "aria-hidden": "true" }, picture);

/**
 * @param {import("./lists.js").Card} card
 * @param {{ tries: number, locale?: string }} list
 * @param {number} done The card looks the same however those tries were marked.
 * @param {HTMLElement | null} marks
 */
export function wordCard(card, { tries, locale }, done, marks) {
  const words = card.map(({ text, picture }) =>
    h(
      "div",
      {},
      wordPicture(picture),
      text && h("p", { class: "word", role: "status", dir: "auto", lang: locale }, text),
    ),
  );
  // The word is read out only on request: a therapist may want the child to go first.
  const hear = button(
    "round hear",
    t("words.hear"),
    () => speak({ verbatim: textOf(card), locale }),
    icon("ear"),
  );
  const stars = h(
    "p",
    { class: "stars", role: "img", "aria-label": t("words.try", { number: done + 1, tries }) },
    ...times(tries, (at) => h("span", { class: at < done && "earned" }, "★")),
  );
  const row = h("div", { class: "card-words", "data-count": card.length }, ...words);
  const element = h(
    "div",
    { class: `overlay word-card ${card.some(({ picture }) => picture) ? "pictured" : ""}` },
    row,
    h("div", { class: "card-foot", "data-scan": 5 }, hear, tries > 1 && stars),
    marks,
  );
  new ResizeObserver(() => fit(row)).observe(element);
  return element;
}

/** Shrink the words until they fit, all alike. @param {HTMLElement} row */
function fit(row) {
  const words = [...row.querySelectorAll(".word")];
  const overflows = () =>
    words.some((word) => word.scrollWidth > word.clientWidth) ||
    row.scrollHeight > row.clientHeight + 1;
  row.classList.remove("tight");
  row.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(row).fontSize);
  while (size > SMALLEST_PX && overflows()) {
    size *= 0.92;
    row.style.fontSize = `${size}px`;
  }
  row.classList.toggle("tight", overflows());
}
