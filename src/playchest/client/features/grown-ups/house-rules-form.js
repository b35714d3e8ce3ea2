// One game's presets and house rules, built from the catalogue's options.

import { adjustable, houseRules, presetInForce } from "../../app/house-rules.js";
import { percent, t } from "../../app/language.js";
import { changeForGame } from "../../app/settings.js";
import { h } from "../../lib/dom.js";
import { choiceField, section, showChoice } from "../../ui/fields.js";
import { optionField } from "../../ui/option-field.js";

/** @param {import("../../app/games.js").Game} game */
export async function houseRulesForm(game) {
  /** @param {Record<string, unknown>} wishes */
  const change = (wishes) => {
    changeForGame("rules", game.name, houseRules(game, wishes));
    show();
  };
  const choices = Object.keys(game.presets).map((value) => ({
    value,
    label: t(`preset.${value}`),
  }));
  const presets = choiceField(t("settings.preset"), choices, undefined, (name) =>
    change(game.presets[name]),
  );
  const summary = h("p", { class: "note" });
  const measured = h("p", { class: "note measured" });
  const fields = adjustable(game).map((option) =>
    optionField(game, option, () => houseRules(game), change),
  );

  function show() {
    const preset = presetInForce(game);
    showChoice(presets, preset);
    summary.textContent = t(preset ? `${game.name}.preset.${preset}` : "preset.own");
    measured.textContent = preset ? difficulty(game, preset) : "";
    measured.hidden = !preset;
    for (const field of fields) field.show();
  }
  show();

  const elements = fields.map((field) => field.element);
  const details = h("details", {}, h("summary", {}, t("settings.house_rules")), ...elements);
  return section(
    t(`${game.name}.title`),
    presets,
    summary,
    measured,
    details,
    ...((await game.client.settings?.()) ?? []),
  );
}

/** @param {import("../../app/games.js").Game} game @param {string} preset */
function difficulty(game, preset) {
  const { careful, careless, blind, ...length } = game.measured[preset];
  return t(`${game.name}.measured`, {
    careful: percent(careful),
    careless: percent(careless),
    blind: percent(blind),
    ...length,
  });
}
