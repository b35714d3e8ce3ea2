// How one list went, as a bar for each week.

import { percent, t } from "../../app/language.js";
import { dateText } from "../../app/region.js";
import { h, times } from "../../lib/dom.js";
import { groupBy, tally, weekOf } from "./results.js";

const MAX_WEEKS = 12;
const PARTS = /** @type {const} */ (["right", "helped", "not_yet"]);

/** @param {import("./store.js").Try[]} tries Oldest first, and at least one. */
export function weekChart(tries) {
  const byWeek = groupBy(tries, ({ at }) => weekOf(at));
  // Weeks without a try stay in, so that a break shows.
  const weeks = times(MAX_WEEKS, (at) => weekOf(tries[tries.length - 1].at, at + 1 - MAX_WEEKS));
  const columns = weeks
    .filter((week) => week >= weekOf(tries[0].at))
    .map((week) => {
      const counts = tally(byWeek.get(week) ?? []);
      const parts = PARTS.map((mark) => {
        const part = h("span", { class: mark });
        part.style.flexGrow = String(counts[mark]);
        return part;
      });
      const share = counts.share === null ? "–" : percent(counts.share);
      return h(
        "div",
        {},
        h("b", {}, share),
        h("div", { class: "stack" }, ...parts),
        dateText(week, { day: "numeric", month: "short" }),
      );
    });
  const keys = PARTS.map((mark) => h("li", {}, h("span", { class: mark }), t(`mark.${mark}`)));
  const label = { role: "img", "aria-label": t("results.chart") };
  return [
    h("div", { class: "week-chart", "data-many": columns.length > 6, ...label }, ...columns),
    h("ul", { class: "chart-keys" }, ...keys),
  ];
}
