// The chance of winning through a game. Luck moves the line along, and a choice drops it straight down.

import { percent, t } from "../app/language.js";
import { svg } from "../lib/dom.js";

/** @import { Review } from "../app/types.js" */

const [LEFT, TOP, WIDTH, HEIGHT] = [50, 12, 300, 130];

/**
 * @param {Review} side
 * @param {(at: number) => void} pick Given the place in `side.moments`.
 */
export function reviewGraph({ moments, turning_points, result }, pick) {
  const x = (/** @type {number} */ at) => LEFT + (WIDTH * at) / moments.length;
  const y = (/** @type {number} */ chance) => TOP + HEIGHT * (1 - chance);
  const corners = moments.flatMap(({ before, after }, at) => [
    `${x(at)} ${y(before)}`,
    `${x(at)} ${y(after)}`,
  ]);
  const line = `M${corners.join("L")}L${x(moments.length)} ${y(result)}`;
  const grid = [0, 0.5, 1].map(
    (chance) =>
      `<path class="grid" d="M${LEFT} ${y(chance)}h${WIDTH}"/><text x="${LEFT - 6}" y="${y(chance) + 4}">${percent(chance)}</text>`,
  );
  const drops = moments.map(({ before, after, index }, at) => {
    const drop =
      before - after > 0.004 ? `<path class="choice" d="M${x(at)} ${y(before)}V${y(after)}"/>` : "";
    const number = turning_points.indexOf(index) + 1;
    const badge = `<g class="turn" transform="translate(${x(at)} ${Math.min(y(after) + 11, y(0) + 9)})"><circle r="8"/><text y="4">${number}</text></g>`;
    return drop + (number ? badge : "");
  });
  const element = svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${LEFT + WIDTH + 10} ${TOP + HEIGHT + 20}`,
      role: "img",
      "aria-label": t("review.graph"),
    },
    `<path class="area" d="${line}V${y(0)}H${LEFT}Z"/>${grid.join("")}<path class="cursor"/><path class="luck" d="${line}"/>${drops.join("")}`,
  );
  element.addEventListener("click", ({ clientX }) => {
    const point = new DOMPoint(clientX, 0).matrixTransform(element.getScreenCTM()?.inverse());
    pick(Math.round(((point.x - LEFT) / WIDTH) * moments.length));
  });
  /** @param {number} at */
  const mark = (at) =>
    element.querySelector(".cursor")?.setAttribute("d", `M${x(at)} ${TOP}v${HEIGHT}`);
  return { element, mark };
}
