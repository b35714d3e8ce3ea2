// Everyone's chance of winning through a game, with no secrets.

import { percent, t } from "../../app/language.js";
import { face } from "../../app/players.js";
import { h, svg } from "../../lib/dom.js";

/** @import { Review } from "../../app/types.js" */

const [LEFT, TOP, WIDTH, HEIGHT] = [50, 12, 300, 130];

/**
 * @param {Review[]} sides
 * @param {Review} chosen
 * @param {import("../../app/players.js").Player[]} players
 * @param {number[]} stops The places in the log that get a point.
 * @param {(stop: number) => void} pick
 */
export function reviewGraph(sides, chosen, players, stops, pick) {
  const x = (/** @type {number} */ stop) => LEFT + (WIDTH * (stop + 1)) / stops.length;
  const y = (/** @type {number} */ chance) => TOP + HEIGHT * (1 - chance);
  /** @param {Review} side */
  const line = ({ start, chances }) =>
    [
      `M${LEFT} ${y(start)}`,
      ...stops.map((index, stop) => `L${x(stop)} ${y(chances[index + 1])}`),
    ].join("");
  /** @param {Review} side */
  const classes = (side) => `side-${sides.indexOf(side)}${side === chosen ? " chosen" : ""}`;
  const lines = [...sides.filter((side) => side !== chosen), chosen].map(
    (side) => `<path class="line ${classes(side)}" d="${line(side)}"/>`,
  );
  const grid = [0, 0.5, 1].map(
    (chance) =>
      `<path class="grid" d="M${LEFT} ${y(chance)}h${WIDTH}"/><text x="${LEFT - 6}" y="${y(chance) + 4}">${percent(chance)}</text>`,
  );
  const badges = chosen.turning_points.map(
    (index, at) =>
      `<g class="turn" transform="translate(${x(stops.indexOf(index))} ${y(chosen.chances[index + 1])})"><circle r="8"/><text y="4">${at + 1}</text></g>`,
  );
  const element = svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${LEFT + WIDTH + 10} ${TOP + HEIGHT + 12}`,
      role: "img",
      "aria-label": t("review.graph"),
    },
    `${grid.join("")}<path class="cursor"/>${lines.join("")}${badges.join("")}`,
  );
  element.addEventListener("click", ({ clientX }) => {
    const point = new DOMPoint(clientX, 0).matrixTransform(element.getScreenCTM()?.inverse());
    pick(Math.round(((point.x - LEFT) / WIDTH) * stops.length) - 1);
  });
  const keys = sides.map((side) => {
    const player = players[side.seats[0]];
    return h("li", { class: classes(side) }, face(player), player.name);
  });
  /** @param {number} stop */
  const mark = (stop) =>
    element.querySelector(".cursor")?.setAttribute("d", `M${x(stop)} ${TOP}v${HEIGHT}`);
  return { element, legend: sides.length > 1 && h("ul", { class: "legend" }, ...keys), mark };
}
