// A review's figures, for those who open them: the graph, and every move.

import { t } from "../../app/language.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { note } from "../../ui/fields.js";
import { reviewGraph } from "./graph.js";

/** @import { Review } from "../../app/types.js" */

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
  const buttons = side.turning_points.map((index, at) =>
    textButton(`${at + 1}. ${history.turnAt(index)}`, () => select(stops.indexOf(index))),
  );

  /** @param {number} stop */
  function select(stop) {
    slider.value = String(stop); // which keeps it in range
    const index = stops[slider.valueAsNumber];
    graph.mark(slider.valueAsNumber);
    viewer.show(index);
    for (const [at, each] of buttons.entries())
      each.setAttribute("aria-pressed", String(side.turning_points[at] === index));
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
      note(t(sides.length > 1 ? "review.graph_among_rivals" : "review.graph_supposes")),
      buttons.length > 0 && h("h2", {}, t("review.turning_points")),
      buttons.length > 0 && h("p", { class: "actions" }, ...buttons),
      h("div", { class: "scrubber" }, slider),
      viewer.element,
    ),
  );
}
