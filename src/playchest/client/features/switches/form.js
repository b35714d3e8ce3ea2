// Setting up switches, for the device or for one child.

import { changeChild, childWith } from "../../app/children.js";
import { language, t, useWordsOf } from "../../app/language.js";
import { changeSettings, settings } from "../../app/settings.js";
import { fill, h } from "../../lib/dom.js";
import { choiceField, note, section, stepperField, switchField } from "../../ui/fields.js";
import { FLAGS, scanOptions, TIMES } from "./options.js";

/** @import { Access } from "../../app/children.js" */

export const deviceForm = () =>
  h("section", {}, ...accessFields(settings, changeSettings), note(t("switches.per_child")));

/** @param {string} id */
export async function childForm(id) {
  await useWordsOf("switches");
  const own = () =>
    childWith(id)?.access ?? { switches: settings().switches, scanning: settings().scanning };
  /** @param {Partial<Access>} changes */
  const change = (changes) => changeChild(id, { access: { ...own(), ...changes } });
  const fields = h("div", { class: "lists" });
  const show = () => fill(fields, ...(childWith(id)?.access ? accessFields(own, change) : []));
  const toggle = switchField(t("switches.own"), Boolean(childWith(id)?.access), (isOwn) => {
    changeChild(id, { access: isOwn ? own() : null });
    show();
  });
  return section(t("switches.title"), toggle, show());
}

/** @type {(read: () => Access, change: (changes: Partial<Access>) => void) => HTMLElement[]} */
function accessFields(read, change) {
  const options = () => scanOptions(read());
  /** @param {Record<string, unknown>} changes */
  const adjust = (changes) => change({ scanning: { ...read().scanning, ...changes } });

  /** @param {keyof typeof TIMES} name */
  function timeField(name) {
    const { low, high, by } = TIMES[name];
    const showTime = () => {
      const time = options()[name];
      field.show(time, { low, high }, (time / 1000).toLocaleString(language()));
    };
    const field = stepperField(t(`switches.${name}`), (steps) => {
      adjust({ [name]: Math.min(high, Math.max(low, options()[name] + steps * by)) });
      showTime();
    });
    showTime();
    return field.element;
  }

  const flags = /** @type {(keyof typeof FLAGS)[]} */ (Object.keys(FLAGS)).map((name) =>
    switchField(t(`switches.${name}`), options()[name], (on) => adjust({ [name]: on })),
  );
  const [help, step] = [note(""), timeField("step")];
  const times = [step, timeField("hold"), timeField("repeat")];
  const details = h("div", { class: "lists" }, ...times, ...flags, note(t("switches.way_out")));
  const show = () => {
    const { switches } = options();
    help.textContent = t(`switches.help.${switches}`);
    details.hidden = switches === 0;
    step.hidden = switches === 2;
  };
  const counts = ["0", "1", "2"].map((value) => ({ value, label: t(`switches.count.${value}`) }));
  const count = choiceField(t("switches.how"), counts, String(options().switches), (value) => {
    change({ switches: Number(value) });
    show();
  });
  show();
  return [count, help, details];
}
