// A grown-up's marks: making one beside the card, and correcting one afterwards.

import { t } from "../../app/language.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, h, repeating } from "../../lib/dom.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { MARKS, storeTry } from "./store.js";

/** @import { Mark, Try } from "./store.js" */

/** Switches may send 1, 2 and 3. @param {boolean} isScanning */
const keysFor = (isScanning) => (isScanning ? ["7", "8", "9", "0"] : ["1", "2", "3", "4"]);

/** @type {(event: KeyboardEvent, isScanning: boolean) => Mark | undefined} */
export function markOfKey({ key, code, ctrlKey, metaKey, altKey }, isScanning) {
  // By its place too, since a French keyboard needs Shift for a digit.
  const digit = /^\d$/.test(key) ? key : code.replace(/^Digit/, "");
  return ctrlKey || metaKey || altKey ? undefined : MARKS[keysFor(isScanning).indexOf(digit)];
}

/** @param {Try} made */
export const labelOf = ({ text, photo }) => text || t("mark.photo", { code: photo ?? "" }).trim();

/**
 * Words alone and all alike, so that none tells a child that something went wrong.
 * @type {(choose: (mark: Mark) => void, isScanning: boolean) => HTMLElement}
 */
export function markButtons(choose, isScanning) {
  const buttons = MARKS.map((mark, at) => {
    const name = t(`mark.${mark}`);
    const control = repeating(button("", name, () => choose(mark), name));
    return assign(control, { "aria-keyshortcuts": keysFor(isScanning)[at] });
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
    attempt(async () => {
      const mark = /** @type {Mark} */ (list.value);
      list.value = made.mark;
      await storeTry({ ...made, mark });
      list.value = made.mark = mark;
      onChange?.();
    });
  const list = h("select", { onchange }, ...options);
  return h("label", { class: "field correction" }, h("span", { dir: "auto" }, label), list);
}

/** @param {{ made: Try, name: string }[]} recent Newest first. */
export function askForCorrections(recent) {
  const fields = recent.map(({ made, name }) => correctionField(made, `${name}: ${labelOf(made)}`));
  return ask(t("mark.correct"), (close) => [
    h("h2", {}, t("mark.correct")),
    fields.length
      ? h("div", { class: "corrections", "data-grown-up": true }, ...fields)
      : h("p", {}, t("mark.nothing_yet")),
    textButton(t("done"), () => close(), "strong"),
  ]);
}
