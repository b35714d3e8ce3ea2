// The switches' part of the grown-ups' page.

import { language, t } from "../../app/language.js";
import { changeSettings, settings } from "../../app/settings.js";
import { h } from "../../lib/dom.js";
import { choiceField, note, section, stepperField, switchField } from "../../ui/fields.js";
import { FLAGS, scanOptions, TIMES } from "./options.js";

/** @param {Record<string, unknown>} changes */
const change = (changes) => changeSettings({ scanning: { ...settings().scanning, ...changes } });

/** @param {keyof typeof TIMES} name */
function timeField(name) {
  const { low, high, by } = TIMES[name];
  const show = () => {
    const time = scanOptions()[name];
    field.show(time, { low, high }, (time / 1000).toLocaleString(language()));
  };
  const field = stepperField(t(`switches.${name}`), (steps) => {
    change({ [name]: Math.min(high, Math.max(low, scanOptions()[name] + steps * by)) });
    show();
  });
  show();
  return field.element;
}

export function switchesForm() {
  const flags = /** @type {(keyof typeof FLAGS)[]} */ (Object.keys(FLAGS)).map((name) =>
    switchField(t(`switches.${name}`), scanOptions()[name], (on) => change({ [name]: on })),
  );
  const [help, step] = [note(""), timeField("step")];
  const details = h(
    "div",
    { class: "lists" },
    step,
    timeField("hold"),
    timeField("repeat"),
    ...flags,
    note(t("switches.way_out")),
  );
  const show = () => {
    const { switches } = scanOptions();
    help.textContent = t(`switches.help.${switches}`);
    details.hidden = switches === 0;
    step.hidden = switches === 2;
  };
  const counts = ["0", "1", "2"].map((value) => ({ value, label: t(`switches.count.${value}`) }));
  const count = choiceField(t("switches.how"), counts, String(scanOptions().switches), (value) => {
    changeSettings({ switches: Number(value) });
    show();
  });
  show();
  return section(t("switches.title"), count, help, details);
}
