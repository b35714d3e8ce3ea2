// A box to paste words into, with a preview in which each piece can be dropped or brought back.
// The text is read only when it is edited, so a better reader changes no list behind anyone's back.

import { t } from "../../app/language.js";
import { recall, rememberEntry } from "../../app/stored.js";
import { entriesOf, readPieces } from "../../app/word-list.js";
import { fill, h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { note, switchField } from "../../ui/fields.js";

/** @typedef {NonNullable<import("../../app/stored.js").Stored["pastes"][string]>} Paste */
/** @typedef {Paste["pieces"][number]} Piece */

const PREVIEWED = 60;
const MAX_LENGTH = 50_000;

/** @type {(entries: string[]) => Paste} */
export const pasteOf = (entries) => ({
  text: entries.join("\n"),
  splitAtCommas: !entries.some((entry) => entry.includes(",")),
  pieces: entries.map((text) => ({ text, isEntry: true, leadsOn: false, isFlipped: false })),
});

/** What waits in a list's box. @param {string} list */
export const pastedInto = (list) => entriesOf(recall("pastes")[list]?.pieces ?? []);

/** @type {(paste: Paste) => Piece[]} What was dropped or brought back stays so. */
function readAgain({ text, splitAtCommas, pieces }) {
  const earlier = [...pieces];
  return readPieces(text, splitAtCommas).map((piece) => {
    const at = earlier.findIndex((each) => each.text === piece.text);
    const [before] = at < 0 ? [] : earlier.splice(at, 1);
    const isEntry = before?.isFlipped ? before.isEntry : piece.isEntry;
    return { leadsOn: false, ...piece, isEntry, isFlipped: isEntry !== piece.isEntry };
  });
}

/**
 * @param {string} help
 * @param {string} list Its box outlasts a reload.
 * @param {(entries: string[]) => void} [onChange]
 */
export function pasteForm(help, list, onChange) {
  const paste = recall("pastes")[list] ?? pasteOf([]);
  let shown = PREVIEWED;
  const count = h("p", { class: "note", role: "status" });
  const preview = h("div", { class: "lists" });

  function keep() {
    rememberEntry("pastes", list, paste.text ? paste : undefined);
    onChange?.(entriesOf(paste.pieces));
    draw();
  }

  /** @param {Partial<Paste>} [changes] */
  function edit(changes) {
    Object.assign(paste, changes);
    if (area.value.length > MAX_LENGTH)
      return count.replaceChildren(t("words.too_much", { limit: MAX_LENGTH }));
    paste.pieces = readAgain(Object.assign(paste, { text: area.value }));
    keep();
  }

  /** @param {Piece} piece */
  function chip(piece) {
    const { text, isEntry, isFlipped } = piece;
    const onclick = () => {
      const place = [...preview.querySelectorAll("button")].indexOf(control);
      Object.assign(piece, { isEntry: !isEntry, isFlipped: !isFlipped });
      keep();
      preview.querySelectorAll("button")[place]?.focus({ preventScroll: true });
    };
    const label = t(isEntry ? "words.drop" : "words.bring_back", { text });
    const control = h(
      "button",
      { type: "button", "aria-label": label, onclick },
      h("bdi", {}, text),
    );
    return h("li", {}, control);
  }

  function draw() {
    const { pieces } = paste;
    const [kept, leftOut] = [true, false].map((is) => pieces.filter((p) => p.isEntry === is));
    count.textContent = pieces.length ? t("words.count", { count: entriesOf(pieces).length }) : "";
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

  const area = h("textarea", { rows: 5, dir: "auto", oninput: () => edit() });
  area.value = paste.text;
  draw();
  const commas = switchField(t("words.commas"), paste.splitAtCommas, (on) =>
    edit({ splitAtCommas: on }),
  );
  return [h("label", { class: "stacked" }, help, area), commas, count, preview];
}
