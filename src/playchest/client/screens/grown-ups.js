// The grown-ups' page. Every change is remembered at once.

import { staticBuild } from "../app/backend.js";
import { games } from "../app/games.js";
import { LANGUAGES, language, t } from "../app/language.js";
import { go, refresh } from "../app/router.js";
import { changeSettings, PACES, settings } from "../app/settings.js";
import { network } from "../app/transport.js";
import { h } from "../lib/dom.js";
import { remember } from "../lib/storage.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { pasteForm } from "../practice/paste-form.js";
import { switchesForm } from "../switches/form.js";
import { teachAgain } from "../table/tutorial.js";
import { homeButton } from "./corner-buttons.js";
import { textButton } from "./dialogs.js";
import { choiceField, note, section, switchField } from "./fields.js";
import { houseRulesForm } from "./house-rules-form.js";
import { addressForOthers, networkForm } from "./network-form.js";
import { linkForm } from "./settings-link.js";
import { voiceForm } from "./voice-form.js";

/** @type {import("../app/router.js").ScreenMaker} */
export async function grownUpsScreen(_, signal) {
  const styled = loadStyleSheet(new URL("../styles/paste.css", import.meta.url));
  const [reach] = await Promise.all([network(), styled]);
  const element = h(
    "main",
    { class: "paper" },
    h("div", { class: "bar" }, homeButton(), h("h1", {}, t("grown_ups"))),
    section(
      t("shelf.title"),
      note(t("shelf.about")),
      textButton(t("shelf.open"), () => go("shelf"), "strong"),
    ),
    section(
      t("companion.title"),
      note(t("companion.about")),
      textButton(t("companion.open"), () => go("companion"), "strong"),
    ),
    !staticBuild && networkForm(reach, { withLink: true }),
    generalForm(),
    voiceForm(signal),
    ...[...games.values()].map(houseRulesForm),
    wordListForm(),
    section(
      t("practice.title"),
      note(t("practice.about")),
      textButton(t("practice.open"), () => go("practice"), "strong"),
    ),
    switchesForm(),
    linkForm(addressForOthers(reach), signal),
    ...((await staticBuild?.sections()) ?? []),
    note(t("settings.unofficial")),
  );
  return { element, title: t("grown_ups") };
}

function generalForm() {
  const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }));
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

function wordListForm() {
  const fields = pasteForm(t("words.help"), settings(), (paste) => {
    changeSettings(paste);
    remember("wordsSaid", 0);
  });
  return section(t("words.title"), ...fields);
}
