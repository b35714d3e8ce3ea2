// The link that carries the settings to another device: showing it, and taking it in.

import { changePractice, PASTED } from "../../app/children.js";
import { loadPaper } from "../../app/features.js";
import { games } from "../../app/games.js";
import { presetInForce } from "../../app/house-rules.js";
import { language, t, useLanguage, useWordsOf } from "../../app/language.js";
import { changeSettings, complete, settings } from "../../app/settings.js";
import { station as readStation, recall, remember } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { pack, unpack } from "../../lib/packing.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { LANGUAGES } from "../../locales/languages.js";
import { confirmed, tell, textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";
import { linkForOthers } from "../../ui/network-form.js";

/** With the language that the page is in, even if nobody had to choose it. */
const toPassOn = () => ({ ...settings(), language: language() });

/** @type {(network: import("../../app/types.js").Network, signal: AbortSignal) => HTMLElement} */
export function linkForm(network, signal) {
  const holder = h("div");
  // They travel in the fragment, which stays out of a server's logs.
  const show = () => fill(holder, linkForOthers(network, `#settings=${pack(toPassOn())}`));
  addEventListener("storage", () => holder.hasChildNodes() && show(), { signal });
  return section(
    t("link.title"),
    note(t("link.help")),
    note(t("link.leaves_out")),
    textButton(t("link.make"), show),
    holder,
  );
}

/** @param {import("../../table/station.js").Station} station */
export const stationFragment = (station) => `#station=${pack({ ...toPassOn(), station })}`;

/**
 * @param {string} packed
 * @returns {Promise<HTMLElement | void>} A notice of what arrived, if anything did.
 */
export async function receiveSettings(packed) {
  const found = await opened(packed);
  if (found && (await adopt(found, "link.replace"))) return arrivalNotice();
}

/** @param {string} packed */
export async function receiveStation(packed) {
  /** @type {Record<string, unknown> | null} */
  const found = await opened(packed);
  const station = found && readStation(found.station);
  if (found && !(station && games.has(station.game))) return tell(t("link.damaged"));
  if (!found || !(await adopt(found, "station.replace"))) return;
  remember("station", station);
  changePractice({ others: PASTED });
  return arrivalNotice();
}

/** @param {string} packed */
async function opened(packed) {
  const styled = loadStyleSheet(new URL("arrival-notice.css", import.meta.url));
  await Promise.all([useWordsOf("grown-ups"), loadPaper(), styled]);
  const found = unpack(packed);
  if (!found) await tell(t("link.damaged"));
  if (!found || !("words" in found)) return found;
  return (await import("../../app/migration/index.js")).withEntries(found).settings;
}

/** @type {(found: object, question: string) => Promise<boolean>} */
async function adopt(found, question) {
  const incoming = complete(found);
  const [own, usual, other] = [settings(), complete({}), incoming].map((each) =>
    JSON.stringify(each),
  );
  const wouldReplace = own !== usual && own !== other && !recall("station");
  if (wouldReplace && !(await confirmed(t(question), t("link.use")))) return false;
  if (String(incoming.entries) !== String(settings().entries)) remember("wordsSaid", 0);
  changeSettings(incoming);
  await useLanguage(incoming.language);
  return true;
}

function arrivalNotice() {
  const { pace, switches } = settings();
  const count = settings().entries.length;
  const facts = [
    LANGUAGES[language()].name,
    t("link.pace", { pace: t(`pace.${pace}`) }),
    ...[...games.values()].map((game) => {
      const preset = presetInForce(game);
      const [title, rules] = [
        t(`${game.name}.title`),
        t(preset ? `preset.${preset}` : "settings.house_rules"),
      ];
      return `${title} (${rules})`;
    }),
    t("link.words", { count }),
    [1, 2].includes(switches) && t(`switches.count.${switches}`),
  ];
  const notice = h(
    "div",
    { class: "arrived", role: "status", "data-grown-up": true },
    h("p", {}, h("strong", {}, t("link.arrived")), ` ${facts.filter(Boolean).join(" · ")}`),
    button("round", t("close"), () => notice.remove(), icon("no")),
  );
  return notice;
}
