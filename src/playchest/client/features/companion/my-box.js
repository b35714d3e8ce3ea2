// What the family's own box holds, where ours is a guess.

import { adjustable } from "../../app/house-rules.js";
import { t } from "../../app/language.js";
import { changeForGame, settings } from "../../app/settings.js";
import { h } from "../../lib/dom.js";
import { note, section } from "../../ui/fields.js";
import { optionField } from "../../ui/option-field.js";
import { boxOptions, companionNamed } from "./games.js";
import { companionPage, titleOf } from "./page.js";

/** @param {string} name */
export function myBoxScreen(name) {
  const found = companionNamed(name);
  if (!found) return null;
  const { game, companion } = found;
  /** @param {Record<string, unknown>} wishes */
  function change(wishes) {
    changeForGame("box", name, { ...settings().box[name], ...wishes });
    show();
  }
  const fields = adjustable(game).map((option) => ({
    isAssumed: companion.assumed.includes(option.name),
    ...optionField(game, option, () => boxOptions(game), change),
  }));
  function show() {
    for (const field of fields) field.show();
  }
  show();
  /** @param {boolean} isAssumed */
  const elements = (isAssumed) =>
    fields.filter((field) => field.isAssumed === isAssumed).map((field) => field.element);
  const others = h("details", {}, h("summary", {}, t("settings.house_rules")), ...elements(false));
  return companionPage(t("my_box.title"), "paper", [
    section(titleOf(game), note(t("my_box.help")), ...elements(true), others),
    ...(companion.boxFields?.() ?? []),
  ]);
}
