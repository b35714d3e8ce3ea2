// A review's figures, for those who open them: the graph, luck and choices, and every move.

import { language, percent, t } from "../../app/language.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { note } from "../../ui/fields.js";
import { reviewGraph } from "./graph.js";

/** @import { Review } from "../../app/types.js" */

/** @param {number} points */
const signed = (points) => points.toLocaleString(language(), { signDisplay: "exceptZero" });

/**
 * @param {import("./moments.js").GameHistory} history
 * @param {Review[]} sides
 * @param {Review} side
 * @param {boolean} open
 */
export function reviewFigures(history, sides, side, open) {
  const { stops } = history;
  const viewer = history.viewer(side, { withFigures: true });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: stops.length - 1,
    "aria-label": t("replay.step"),
    oninput: () => select(slider.valueAsNumber),
  });
  const graph = reviewGraph(sides, side, history.players, stops, select);
  const turningPoints = side.moments.filter(({ index }) => side.turning_points.includes(index));
  const buttons = turningPoints.map(({ index, before, after }, at) => {
    const points = signed(Math.round(100 * (after - before)));
    const label = t("review.turning_point", { number: at + 1, points });
    return textButton(label, () => select(stops.indexOf(index)));
  });

  /** @param {number} stop */
  function select(stop) {
    slider.value = String(stop); // which keeps it in range
    const index = stops[slider.valueAsNumber];
    graph.mark(slider.valueAsNumber);
    viewer.show(index);
    for (const [at, each] of buttons.entries())
      each.setAttribute("aria-pressed", String(turningPoints[at].index === index));
  }
  select(stops.indexOf(side.key_moment?.index ?? 0));

  return h(
    "details",
    { class: "figures", open },
    h("summary", {}, t("review.figures")),
    h(
      "section",
      {},
      h("h2", {}, t("review.graph")),
      graph.element,
      graph.legend,
      sum(side),
      note(t(sides.length > 1 ? "review.luck_among_rivals" : "review.luck_is")),
      h("h2", {}, t("review.turning_points")),
      h("p", { class: "actions" }, ...(buttons.length ? buttons : [t("review.no_turning_points")])),
      h("div", { class: "scrubber" }, slider),
      viewer.element,
    ),
  );
}

/**
 * Luck is what the rounded figures leave over, so that they add up.
 * @param {Review} side
 */
function sum(side) {
  const [start, cost, result] = [side.start, side.cost, side.result].map((each) =>
    Math.round(100 * each),
  );
  const terms = {
    start: percent(start / 100),
    luck: signed(result - start + cost),
    choices: signed(-cost),
    result: percent(result / 100),
  };
  const items = Object.entries(terms).map(([name, figure]) =>
    h("div", {}, h("dt", {}, t(`review.${name}`)), h("dd", {}, figure)),
  );
  return h("dl", { class: "sum" }, ...items);
}
