// The first practice page, and the way to the others.

import { changePractice, practice, session } from "../../app/children.js";
import { Refused } from "../../app/error-text.js";
import { hasFeature } from "../../app/features.js";
import { language, t } from "../../app/language.js";
import { dateText } from "../../app/region.js";
import { go, refresh } from "../../app/router.js";
import { settings } from "../../app/settings.js";
import { recall } from "../../app/stored.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { survivesReload } from "../../lib/unsaved.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { actions, note, section, selectField, switchField } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { paperPage } from "../../ui/paper-page.js";
import { reloadButton } from "../../ui/unsaved-notice.js";
import { childScreen } from "./child-screen.js";
import { childrenSections, listChoices } from "./children-form.js";
import { addLists, openListFile } from "./list-files.js";
import { listScreen } from "./list-screen.js";
import { newList } from "./lists.js";
import { resultsScreen } from "./results-screen.js";
import { cardOf, loadEmoji, loadStarters } from "./starters.js";
import { storedLists } from "./store.js";
import { wordPicture } from "./word-card.js";

/** @import { Card, List } from "./lists.js" */
/** @import { Screen, ScreenMaker } from "../../app/router.js" */

/** @type {Record<string, (id: string) => Promise<Screen | undefined>>} Nothing if the id names nothing. */
const SCREENS = { list: listScreen, results: resultsScreen, child: childScreen };

/**
 * @param {string} name
 * @returns {ScreenMaker}
 */
export const screenNamed = (name) => async (id) => {
  try {
    return (await SCREENS[name]?.(id)) ?? (await firstPage(await storedLists()));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const cause = h("p", { role: "alert" }, error.message);
    return paperPage(
      t("practice.title"),
      "grown-ups",
      cause,
      survivesReload() && actions(reloadButton()),
    );
  }
};

/** @param {List[]} lists */
async function firstPage(lists) {
  lists.sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  return paperPage(
    t("practice.title"),
    "grown-ups",
    ...(await childrenSections(lists)),
    listsForm(lists),
    section(
      t("practice.marks"),
      switchField(t("practice.marking"), practice().marking, (marking) =>
        changePractice({ marking }),
      ),
      note(t("practice.marking_help")),
      selectField(t("practice.others"), listChoices(lists), practice().others, (others) =>
        changePractice({ others }),
      ),
    ),
    hasFeature("backup") && backupSection(),
    !session() && actions(textButton(t("practice.to_games"), () => go(""), "strong")),
  );
}

function backupSection() {
  const at = recall("backedUp");
  return section(
    t("results.keep"),
    note(t("results.keep_safe")),
    h("p", {}, at ? t("practice.backed_up", { when: dateText(at) }) : t("practice.no_backup")),
    textButton(t("practice.to_backup"), () => go("grown-ups/backup")),
  );
}

/**
 * @param {string} name
 * @param {Card[]} cards
 * @param {() => void} onclick
 */
function listButton(name, cards, onclick) {
  const pictures = cards
    .flat()
    .slice(0, 3)
    .map(({ picture }) => wordPicture(picture));
  return h(
    "button",
    { type: "button", class: "list-button", onclick },
    h("span", {}, h("strong", {}, name), " ", t("practice.card_count", { count: cards.length })),
    h("span", {}, ...pictures),
  );
}

/** @param {List[]} lists */
function listsForm(lists) {
  /** @param {Card[]} cards */
  const create = async (cards) => {
    const list = newList(t("practice.untitled"), cards);
    await addLists(list);
    go(`list/${list.id}`);
  };
  const fromPasted = async () => {
    const emoji = await loadEmoji();
    await create(settings().entries.map((entry) => cardOf(entry, emoji)));
  };
  const status = h("span", { class: "note", role: "status" });
  /** @param {File} file */
  const open = async (file) => {
    status.textContent = t("practice.opening");
    await attempt(() => openListFile(file));
    refresh();
  };
  const buttons = lists.map(({ id, name, cards }) =>
    listButton(name, cards, () => go(`list/${id}`)),
  );
  return section(
    t("practice.lists"),
    lists.length ? h("div", { class: "list-buttons" }, ...buttons) : note(t("practice.lists_help")),
    actions(
      textButton(t("practice.starters"), () => attempt(addStarter), "strong"),
      textButton(t("practice.new_list"), () => attempt(() => create([]))),
      settings().entries.length > 0 &&
        textButton(t("practice.from_pasted"), () => attempt(fromPasted)),
      // No `accept`: an iPad greys out the files whose ending it does not know.
      ...fileButton(t("practice.open_file"), open),
      status,
    ),
  );
}

async function addStarter() {
  const starters = await loadStarters();
  const chosen = await ask(
    t("practice.starters"),
    (close) => [
      h("p", { class: "note" }, t("practice.starters_help")),
      h(
        "div",
        { class: "scroller list-buttons" },
        ...[...starters].map(([name, cards]) =>
          listButton(name, cards, () => close(newList(name, cards))),
        ),
      ),
      textButton(t("cancel"), () => close()),
    ],
    { kind: "picture-sheet" },
  );
  if (!chosen) return;
  await addLists(chosen);
  refresh();
}
