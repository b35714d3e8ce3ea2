// How it went for one child, list by list and session by session. Printed, it is the summary.

import { childWith, nameOf } from "../../app/children.js";
import { percent, t } from "../../app/language.js";
import { dateText, momentText } from "../../app/region.js";
import { refresh } from "../../app/router.js";
import { fill, h } from "../../lib/dom.js";
import { download, isoDay } from "../../lib/download.js";
import { attempt, confirmed, textButton } from "../../ui/dialogs.js";
import { actions, note, section } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";
import { fileName } from "./list-files.js";
import { photoCodeOf } from "./lists.js";
import { correctionField, labelOf } from "./marks.js";
import { blankNote, noteField } from "./note-field.js";
import { groupBy, sessionsOf, tally, toCsv, weekOf } from "./results.js";
import { notesOf, passOnResults, storedList, triesOf } from "./store.js";
import { weekChart } from "./week-chart.js";
import { wordPicture } from "./word-card.js";

/** @import { Card } from "./lists.js" */
/** @import { Session } from "./results.js" */
/** @import { Try } from "./store.js" */

/** Earlier sessions are folded away. */
const SESSIONS_SHOWN = 5;

/** @param {string} id */
export async function resultsScreen(id) {
  const child = childWith(id);
  if (!child?.isListed) return undefined;
  const [name, tries, notes] = [nameOf(child), await triesOf(id), await notesOf(id)];
  const [sessions, photos] = [sessionsOf(tries, notes), await photoCards(tries)];
  const summary = h("div", { class: "lists summary" });
  const draw = () => {
    const latestFirst = groupBy([...tries].reverse(), ({ list }) => list).values();
    const lists = [...latestFirst].map((group) => listSummary(group.reverse(), sessions, photos));
    fill(summary, ...lists, printedNotes(sessions));
  };
  draw();
  const save = () =>
    download(`${fileName(name)} ${isoDay(Date.now())}.csv`, toCsv(name, sessions), "text/csv");
  const deleteAll = async () => {
    if (!(await confirmed(t("results.delete_question", { name }), t("shelf.delete")))) return;
    await passOnResults(id, null);
    refresh();
  };
  const page = paperPage(
    `${t("results.title")}: ${name}`,
    "practice",
    note(`${dateText(Date.now())}. ${t(tries.length ? "results.share_is" : "results.none")}`),
    summary,
    sessions.length > 0 && sessionsForm(id, sessions, draw),
    sessions.length > 0 &&
      actions(
        textButton(t("results.csv"), save, "strong"),
        textButton(t("results.print"), () => print()),
        textButton(t("results.delete"), () => attempt(deleteAll), "danger"),
      ),
  );
  page.element.classList.add("results");
  // The browser's history keeps titles, and may pass them to other devices.
  return { ...page, title: t("results.title") };
}

/** @type {(tries: Try[]) => Promise<Map<string | undefined, Card>>} Those with no word, by code. */
async function photoCards(tries) {
  const ids = new Set(tries.filter(({ photo }) => photo).map(({ list }) => list));
  const lists = await Promise.all([...ids].map(storedList));
  const cards = lists.flatMap((list) => list?.cards ?? []);
  return new Map(cards.flatMap((card) => (photoCodeOf(card) ? [[photoCodeOf(card), card]] : [])));
}

/** @type {(tries: Try[], sessions: Session[], photos: Map<string | undefined, Card>) => HTMLElement} Of one list. */
function listSummary(tries, sessions, photos) {
  const today = tries.filter(({ at }) => isoDay(at) === isoDay(Date.now()));
  const { share } = tally(today);
  const news = [
    t("results.today", { count: today.length }),
    share !== null && t("results.share", { share: percent(share) }),
  ];
  /** @type {Row[]} */
  const bySession = sessions.map((session) => [
    dateText(session.at, { dateStyle: "short", timeStyle: "short" }),
    session.tries.filter(({ list }) => list === tries[0].list),
  ]);
  /** @type {Row[]} */
  const byWeek = [...groupBy(tries, ({ at }) => weekOf(at))].map(([week, own]) => [
    dateText(week),
    own,
  ]);
  /** @type {Row[]} */
  const byWord = [...groupBy(tries, labelOf)].map(([label, own]) => {
    const pictures = photos.get(own[0].photo)?.map(({ picture }) => wordPicture(picture)) ?? [];
    return [h("span", {}, ...pictures, label), own];
  });
  return section(
    tries[tries.length - 1].listName,
    h("p", { class: "today" }, news.filter(Boolean).join(" ")),
    ...weekChart(tries),
    table(t("results.session"), bySession.filter(([, own]) => own.length).reverse()),
    table(t("results.week"), byWeek.reverse()),
    table(t("results.words"), byWord),
  );
}

/** @typedef {[label: string | HTMLElement, tries: Try[]]} Row */

/** @type {(heading: string, groups: Row[]) => HTMLElement} The four counts add up to the tries. */
function table(heading, groups) {
  const keys = [
    "results.tries",
    "mark.right",
    "mark.helped",
    "mark.not_yet",
    "results.other",
    "results.share_right",
  ];
  const rows = groups.map(([label, tries]) => {
    const { right, helped, not_yet, other, share } = tally(tries);
    const cells = [
      tries.length,
      right,
      helped,
      not_yet,
      other,
      share === null ? "–" : percent(share),
    ];
    const name = h("th", { scope: "row", dir: "auto" }, label);
    return h("tr", {}, name, ...cells.map((cell) => h("td", {}, String(cell))));
  });
  const headings = [heading, ...keys.map((key) => t(key))].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
}

/** A text area would cut a long note off on paper. @param {Session[]} sessions */
function printedNotes(sessions) {
  const notes = sessions
    .filter((session) => session.note?.text)
    .reverse()
    .map(({ at, note }) => h("p", { dir: "auto" }, h("b", {}, `${momentText(at)}: `), note?.text));
  return (
    notes.length > 0 &&
    h("section", { class: "printed-notes" }, h("h2", {}, t("results.notes")), ...notes)
  );
}

/** @type {(child: string, sessions: Session[], onChange: () => void) => HTMLElement} */
function sessionsForm(child, sessions, onChange) {
  const parts = [...sessions].reverse().map((session) => {
    session.note ??= blankNote(child, session.id, session.at);
    const fields = () =>
      session.tries.map((made) => correctionField(made, labelOf(made), onChange));
    const ontoggle = () => marks.childElementCount > 1 || marks.append(...fields().reverse());
    const marks = h("details", { ontoggle }, h("summary", {}, t("mark.correct")));
    const label = t("results.note_on", { when: momentText(session.at) });
    return h(
      "div",
      {},
      noteField(label, session.note, onChange),
      session.tries.length > 0 && marks,
    );
  });
  const earlier = h("div", { class: "lists" }, ...parts.splice(SESSIONS_SHOWN));
  return section(
    t("results.sessions"),
    ...parts,
    earlier.hasChildNodes() && h("details", {}, h("summary", {}, t("results.earlier")), earlier),
  );
}
