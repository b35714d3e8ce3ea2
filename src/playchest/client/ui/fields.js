// The form fields of the grown-ups' pages.

import { t } from "../app/language.js";
import { icon } from "../art/icons.js";
import { button, h, repeating } from "../lib/dom.js";

/** @import { Child } from "../lib/dom.js" */

let groups = 0;

/**
 * @param {string} title
 * @param {...Child} children
 */
export const section = (title, ...children) => h("section", {}, h("h2", {}, title), ...children);

/** @param {...Child} buttons */
export const actions = (...buttons) => h("p", { class: "actions" }, ...buttons);

/** @param {string} text */
export const note = (text) => h("p", { class: "note" }, text);

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function switchField(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return h("label", { class: "field" }, label, box);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {number} maxlength
 * @param {(value: string) => void} change
 */
export function textField(label, value, maxlength, change) {
  const input = h("input", {
    value,
    maxlength,
    autocomplete: "off",
    dir: "auto",
    oninput: () => change(input.value),
  });
  return h("label", { class: "field" }, label, input);
}

/**
 * @param {string} legend
 * @param {{ value: string, label: string, picture?: Element }[]} choices
 * @param {string | undefined} chosen
 * @param {(value: string) => void} change
 */
export function choiceField(legend, choices, chosen, change) {
  const name = `choice-${groups++}`;
  const labels = choices.map(({ value, label, picture }) => {
    const attributes = { type: "radio", name, value, checked: value === chosen };
    return h(
      "label",
      { class: attributes.checked && "chosen" },
      h("input", { ...attributes, onchange: () => choose(value) }),
      picture,
      label,
    );
  });
  /** @param {string} value */
  function choose(value) {
    showChoice(field, value);
    change(value);
  }
  const field = h(
    "fieldset",
    { class: "choices" },
    h("legend", {}, legend),
    h("div", {}, ...labels),
  );
  return field;
}

/**
 * The class stands in for `:has(:checked)`, which the oldest browsers lack.
 * @param {HTMLElement} field From `choiceField`.
 * @param {string | undefined} value
 */
export function showChoice(field, value) {
  for (const radio of field.querySelectorAll("input")) {
    radio.checked = radio.value === value;
    radio.parentElement?.classList.toggle("chosen", radio.checked);
  }
}

/**
 * A number with a button for less and one for more.
 * @param {string} label
 * @param {(by: number) => void} step
 */
export function stepperField(label, step) {
  const less = button("round", t("fields.less", { label }), () => step(-1), icon("minus"));
  const more = button("round", t("fields.more", { label }), () => step(1), icon("plus"));
  const shown = h("output");
  const controls = h("span", { class: "stepper" }, repeating(less), shown, repeating(more));
  return {
    element: h("div", { class: "field", role: "group", "aria-label": label }, label, controls),
    /** @type {(value: number, range: { low: number, high: number }, text?: string) => void} */
    show(value, { low, high }, text = String(value)) {
      if (shown.value !== text) shown.value = text;
      // Not `disabled`, which would throw the keyboard's focus away at the end of the range.
      less.setAttribute("aria-disabled", String(value <= low));
      more.setAttribute("aria-disabled", String(value >= high));
    },
  };
}

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => void} change
 */
export function selectField(label, choices, chosen, change) {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const list = h("select", { onchange: () => change(list.value) }, ...options);
  return h("label", { class: "stacked" }, label, list);
}
