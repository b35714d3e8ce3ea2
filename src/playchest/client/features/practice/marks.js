// A grown-up's marks: making one beside the card, and correcting one afterwards.

import { t } from "../../app/language.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { explaining } from "./errors.js";
import { MARKS, storeTry } from "./store.js";

/** @import { Mark, Try } from "./store.js" */

/** @param {KeyboardEvent} event */
export function markOfKey({ key, code, ctrlKey, metaKey, altKey }) {
  // By its place too, since a French keyboard needs Shift for a digit.
  const digit = /^\d$/.test(key) ? key : code.replace(/^Digit/, "");
  return ctrlKey || metaKey || altKey ? undefined : MARKS[Number(digit) - 1];
}

/**
 * Words alone and all alike, so that none tells a child that something went wrong.
 * @param {(mark: Mark) => void} choose
 */
export function markButtons(choose) {
  const buttons = MARKS.map((mark, at) => {
    const name = t(`mark.${mark}`);
    return assign(
      button("", name, () => choose(mark), name),
      { "aria-keyshortcuts": at + 1 },
    );
  });
  const label = { role: "group", "aria-label": t("mark.how") };
  return h("div", { class: "marks", "data-grown-up": true, ...label }, ...buttons);
}

/**
 * @param {Try} made
 * @param {string} label
 * @param {() => void} [onChange]
 */
export function correctionField(made, label, onChange) {
  const options = ["", ...MARKS].map((value) =>
    h("option", { value, selected: value === made.mark }, t(`mark.${value || "none"}`)),
  );
  const onchange = () =>
    explaining(async () => {
      const mark = /** @type {Mark} */ (list.value);
      list.value = made.mark;
      await storeTry({ ...made, mark });
      list.value = made.mark = mark;
      onChange?.();
    });
  const list = h("select", { onchange }, ...options);
  return h("label", { class: "field correction" }, h("span", {}, label), list);
}

/** @param {{ made: Try, name: string }[]} recent Newest first. */
export function askForCorrections(recent) {
  const fields = recent.map(({ made, name }) => correctionField(made, `${name}: ${made.text}`));
  return ask(t("mark.correct"), (close) => [
    h("h2", {}, t("mark.correct")),
    fields.length
      ? h("div", { class: "corrections", "data-grown-up": true }, ...fields)
      : h("p", {}, t("mark.nothing_yet")),
    textButton(t("done"), () => close(), "strong"),
  ]);
}
