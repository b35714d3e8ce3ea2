// How it went for one child, list by list. Printed, it is the summary.

import { changeChild, nameOf, practice, removeChild } from "../../app/children.js";
import { language, percent, t } from "../../app/language.js";
import { go, refresh } from "../../app/router.js";
import { fill, h } from "../../lib/dom.js";
import { download, isoDay } from "../../lib/download.js";
import { confirmed, textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";
import { nameForm, seatChild } from "./children-form.js";
import { explaining } from "./errors.js";
import { fileName } from "./list-files.js";
import { correctionField } from "./marks.js";
import { actions, practicePage } from "./page.js";
import { groupBy, tally, toCsv, weekOf } from "./results.js";
import { deleteTriesOf, triesOf } from "./store.js";
import { weekChart } from "./week-chart.js";

/** @import { Child } from "../../app/children.js" */
/** @import { Try } from "./store.js" */

const CORRECTABLE = 100;

/** @type {(at: number, style?: Intl.DateTimeFormatOptions) => string} */
const dateText = (at, style = { dateStyle: "medium" }) =>
  new Date(at).toLocaleString(language(), style);

/** @param {string} id */
export async function resultsScreen(id) {
  const child = practice().children.find((each) => each.id === id);
  if (!child) return undefined;
  const [name, tries] = [nameOf(child), await triesOf(id)];
  const summary = h("div", { class: "lists summary" });
  const draw = () => {
    const latestFirst = groupBy([...tries].reverse(), ({ list }) => list).values();
    fill(summary, ...[...latestFirst].map((group) => listSummary(group.reverse())));
  };
  draw();
  const save = () =>
    download(`${fileName(name)} ${isoDay(Date.now())}.csv`, toCsv(name, tries), "text/csv");
  const page = practicePage(
    `${t("results.title")}: ${name}`,
    "practice",
    note(`${dateText(Date.now())}. ${t(tries.length ? "results.share_is" : "results.none")}`),
    summary,
    tries.length > 0 &&
      section(
        t("results.keep"),
        note(t("results.keep_safe")),
        actions(
          textButton(t("results.csv"), save, "strong"),
          textButton(t("results.print"), () => print()),
        ),
        corrections(tries, draw),
      ),
    childForm(child, tries.length > 0),
  );
  // The browser's history keeps titles, and may pass them to other devices.
  return { ...page, title: t("results.title") };
}

/** @param {Try[]} tries Of one list, oldest first. */
function listSummary(tries) {
  const today = tries.filter(({ at }) => isoDay(at) === isoDay(Date.now()));
  const { share } = tally(today);
  const news = [
    t("results.today", { count: today.length }),
    share !== null && t("results.share", { share: percent(share) }),
  ];
  const byWeek = [...groupBy(tries, ({ at }) => weekOf(at))].reverse();
  return section(
    tries[tries.length - 1].listName,
    h("p", { class: "today" }, news.filter(Boolean).join(" ")),
    ...weekChart(tries),
    table(
      t("results.week"),
      byWeek.map(([week, group]) => [dateText(week), group]),
    ),
    table(t("results.words"), [...groupBy(tries, ({ text }) => text || "…")]),
  );
}

/**
 * @param {string} heading
 * @param {[string, Try[]][]} groups
 */
function table(heading, groups) {
  const headings = [
    heading,
    t("results.tries"),
    t("mark.right"),
    t("mark.helped"),
    t("mark.not_yet"),
    t("results.share_right"),
  ];
  const rows = groups.map(([label, tries]) => {
    const { right, helped, not_yet, share } = tally(tries);
    const cells = [tries.length, right, helped, not_yet, share === null ? "–" : percent(share)];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      ...cells.map((cell) => h("td", {}, String(cell))),
    );
  });
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  return h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
}

/**
 * @param {Try[]} tries
 * @param {() => void} onChange
 */
function corrections(tries, onChange) {
  const fields = tries.slice(-CORRECTABLE).map((made) => {
    const when = dateText(made.at, { dateStyle: "short", timeStyle: "short" });
    return correctionField(made, `${made.text} (${when})`, onChange);
  });
  return h("details", {}, h("summary", {}, t("mark.correct")), ...fields.reverse());
}

/**
 * @param {Child} child
 * @param {boolean} hasResults
 */
function childForm(child, hasResults) {
  /** @type {(key: string, then: () => void) => HTMLElement} */
  const deleting = (key, then) => {
    const act = async () => {
      const question = t(`results.${key}_question`, { name: nameOf(child) });
      if (!(await confirmed(question, t("shelf.delete")))) return;
      await deleteTriesOf(child.id);
      then();
    };
    return textButton(t(`results.${key}`), () => explaining(act), "danger");
  };
  const remove = () => {
    seatChild(child, false);
    removeChild(child.id);
    go("practice", { replace: true });
  };
  /** @param {string} name */
  const rename = (name) => {
    const played = seatChild(child, false);
    changeChild(child.id, { name });
    if (played) seatChild({ ...child, name }, true);
  };
  return section(
    t("results.child"),
    nameForm(t("practice.child_name"), t("results.rename"), rename, child),
    actions(hasResults && deleting("delete", refresh), deleting("remove", remove)),
  );
}
