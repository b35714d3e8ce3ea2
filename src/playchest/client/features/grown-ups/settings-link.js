// The link that carries the settings to another device: showing it, and taking it in.

import { loadPaper } from "../../app/features.js";
import { games } from "../../app/games.js";
import { presetInForce } from "../../app/house-rules.js";
import { language, t, useLanguage, useWordsOf } from "../../app/language.js";
import { pastedEntries } from "../../app/pasted-list.js";
import { changeSettings, complete, SETTINGS_CHANGED, settings } from "../../app/settings.js";
import { remember } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { pack, unpack } from "../../lib/packing.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { LANGUAGES } from "../../locales/languages.js";
import { confirmed, tell, textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";
import { linkCard } from "../../ui/link-card.js";

/** Typing changes the settings with each letter, and each QR code is a request. */
const QR_AFTER_MS = 400;

/**
 * @param {string} address
 * @param {AbortSignal} signal
 */
export function linkForm(address, signal) {
  const holder = h("div");
  // They travel in the fragment, which stays out of a server's logs.
  const show = (qrAfterMs = 0) =>
    fill(holder, linkCard(`${address}#settings=${pack(settings())}`, qrAfterMs));
  for (const type of [SETTINGS_CHANGED, "storage"])
    addEventListener(type, () => holder.hasChildNodes() && show(QR_AFTER_MS), { signal });
  return section(
    t("link.title"),
    note(t("link.help")),
    note(t("link.leaves_out")),
    textButton(t("link.make"), () => show()),
    holder,
  );
}

/**
 * @param {string} packed
 * @returns {Promise<HTMLElement | void>} A notice of what arrived, if anything did.
 */
export async function receiveSettings(packed) {
  const styled = loadStyleSheet(new URL("arrival-notice.css", import.meta.url));
  await Promise.all([useWordsOf("grown-ups"), loadPaper(), styled]);
  const found = unpack(packed);
  if (!found) return tell(t("link.damaged"));
  const incoming = complete(found);
  const [own, usual, other] = [settings(), complete({}), incoming].map((each) =>
    JSON.stringify(each),
  );
  const wouldReplace = own !== usual && own !== other;
  if (wouldReplace && !(await confirmed(t("link.replace"), t("link.use")))) return;
  if (incoming.words !== settings().words) remember("wordsSaid", 0);
  changeSettings(incoming);
  await useLanguage(incoming.language);
  return arrivalNotice();
}

function arrivalNotice() {
  const { pace, switches } = settings();
  const count = pastedEntries().length;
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
