// The grown-ups' page. Every change is remembered at once.

import { staticBuild } from "../../app/backend.js";
import { allFeatures } from "../../app/features.js";
import { games } from "../../app/games.js";
import { language, t, useWordsOf } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { addressForOthers } from "../../app/network.js";
import { refresh } from "../../app/router.js";
import { changeSettings, PACES, settings } from "../../app/settings.js";
import { network } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { LANGUAGES } from "../../locales/languages.js";
import { teachAgain } from "../../table/tutorial.js";
import { homeButton } from "../../ui/corner-buttons.js";
import { textButton } from "../../ui/dialogs.js";
import { choiceField, note, section, switchField } from "../../ui/fields.js";
import { houseRulesForm } from "./house-rules-form.js";
import { linkForm } from "./settings-link.js";
import { voiceForm } from "./voice-form.js";

/** @type {import("../../app/router.js").ScreenMaker} */
export async function grownUpsScreen(_, signal) {
  const ofFeatures = (await allFeatures()).map(async ({ name, sections }) => {
    if (!sections) return [];
    await useWordsOf(name);
    return sections(signal);
  });
  const [reach, ...sections] = await loaded(Promise.all([network(), ...ofFeatures]));
  const element = h(
    "main",
    { class: "paper" },
    h("div", { class: "bar" }, homeButton(), h("h1", {}, t("grown_ups"))),
    ...sections.flat(),
    linkForm(addressForOthers(reach), signal),
    ...((await staticBuild?.sections()) ?? []),
    note(t("settings.unofficial")),
  );
  return { element, title: t("grown_ups") };
}

/** @param {AbortSignal} signal */
export const ownSections = async (signal) => [
  generalForm(),
  voiceForm(signal),
  ...(await Promise.all([...games.values()].map(houseRulesForm))),
];

function generalForm() {
  const languages = Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name }));
  const paces = Object.keys(PACES).map((value) => ({ value, label: t(`pace.${value}`) }));
  const status = h("span", { class: "note", role: "status" });
  const teach = () => {
    teachAgain();
    status.textContent = t("settings.will_teach");
  };
  return section(
    t("settings.general"),
    choiceField(t("settings.language"), languages, language(), (chosen) => {
      changeSettings({ language: chosen });
      refresh();
    }),
    choiceField(t("settings.pace"), paces, settings().pace, (pace) => changeSettings({ pace })),
    switchField(t("settings.by_hand"), settings().byHand, (byHand) => changeSettings({ byHand })),
    note(t("settings.by_hand_help")),
    switchField(t("settings.take_backs"), settings().takeBacks, (on) =>
      changeSettings({ takeBacks: on }),
    ),
    switchField(t("settings.hints"), settings().hints, (hints) => changeSettings({ hints })),
    h("p", { class: "actions" }, textButton(t("settings.teach_again"), teach), status),
    note(t("settings.next_game")),
    navigator.vendor.startsWith("Apple") && note(t("settings.safari_forgets")),
  );
}
