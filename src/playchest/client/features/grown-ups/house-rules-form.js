// One game's presets and house rules, built from the catalogue's options.

import { adjustable, houseRules, presetInForce } from "../../app/house-rules.js";
import { percent, t } from "../../app/language.js";
import { changeForGame, settings } from "../../app/settings.js";
import { isWinnable } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { choiceField, section, showChoice } from "../../ui/fields.js";
import { optionField } from "../../ui/option-field.js";

const CHECK_AFTER_MS = 500;

/** @param {import("../../app/games.js").Game} game */
export async function houseRulesForm(game) {
  // Wishes are kept as they are, so that one which had to give way comes back.
  const wishes = () => settings().rules[game.name] ?? {};
  const fault = h("p", { class: "warning", role: "alert" });
  let [lastWinnable, timer] = [wishes(), 0];

  /** @param {Record<string, unknown>} changed */
  function change(changed) {
    changeForGame("rules", game.name, changed);
    fault.textContent = "";
    show();
    clearTimeout(timer);
    if (presetInForce(game)) lastWinnable = changed;
    else timer = setTimeout(check, CHECK_AFTER_MS);
  }

  /** With no answer, the start of a game asks again. */
  async function check() {
    const asked = wishes();
    const isFine = await isWinnable(game.name, houseRules(game)).catch(() => true);
    if (isFine) lastWinnable = asked;
    if (isFine || JSON.stringify(asked) !== JSON.stringify(wishes())) return;
    changeForGame("rules", game.name, lastWinnable);
    show();
    fault.textContent = `${t("table.unwinnable")} ${t("settings.rules_put_back")}`;
    fault.scrollIntoView({ block: "nearest" });
  }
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
    optionField(
      game,
      option,
      () => houseRules(game),
      (wish) => change({ ...wishes(), ...wish }),
    ),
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
  const details = h("details", {}, h("summary", {}, t("settings.house_rules")), ...elements, fault);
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
