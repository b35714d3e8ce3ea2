// The settings of the games and of the device. Every change is remembered at once.

import { changeChild, children } from "../../app/children.js";
import { games } from "../../app/games.js";
import { language, t } from "../../app/language.js";
import { refresh } from "../../app/router.js";
import { changeSettings, PACES, settings } from "../../app/settings.js";
import { remember } from "../../app/stored.js";
import { network } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { LANGUAGES } from "../../locales/languages.js";
import { textButton } from "../../ui/dialogs.js";
import { actions, choiceField, note, section, switchField } from "../../ui/fields.js";
import { houseRulesForm } from "./house-rules-form.js";
import { linkForm } from "./settings-link.js";
import { voiceForm } from "./voice-form.js";

export const rulesSections = async () => [
  ...(await Promise.all([...games.values()].map(houseRulesForm))),
  generalForm(),
];

/** @param {AbortSignal} signal */
export function languageSections(signal) {
  const languages = Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name }));
  const choice = choiceField(t("settings.language"), languages, language(), (chosen) => {
    changeSettings({ language: chosen });
    refresh();
  });
  return [h("section", {}, choice), voiceForm(signal)];
}

/** @param {AbortSignal} signal */
export const linkSections = async (signal) => [linkForm(await network(), signal)];

function generalForm() {
  const paces = Object.keys(PACES).map((value) => ({ value, label: t(`pace.${value}`) }));
  const status = h("span", { class: "note", role: "status" });
  const teach = () => {
    remember("taught", {});
    for (const { id } of children()) changeChild(id, { taught: {} });
    status.textContent = t("settings.will_teach");
  };
  return section(
    t("settings.general"),
    choiceField(t("settings.pace"), paces, settings().pace, (pace) => changeSettings({ pace })),
    switchField(t("settings.by_hand"), settings().byHand, (byHand) => changeSettings({ byHand })),
    note(t("settings.by_hand_help")),
    switchField(t("settings.take_backs"), settings().takeBacks, (on) =>
      changeSettings({ takeBacks: on }),
    ),
    switchField(t("settings.hints"), settings().hints, (hints) => changeSettings({ hints })),
    actions(textButton(t("settings.teach_again"), teach), status),
    note(t("settings.next_game")),
  );
}
