// What the hunt is about, and what the snack is for, shown on the map.

import { t } from "../../app/language.js";
import { at, centred } from "../../art/parts.js";
import { picture, svg, times } from "../../lib/dom.js";
import { animate, pause, pop } from "../../lib/motion.js";
import { showTour } from "../../table/tour.js";
import { CHEST, KEY, OPEN_CHEST, SNACK, START_SIGN } from "./art.js";
import { rivalPlace } from "./board.js";
import { rivalArt } from "./rivals.js";
import { treasureMessage } from "./words.js";

/** @import { TreasureMap } from "./map.js" */
/** @typedef {(frame: import("../../table/frame.js").Frame, board: import("./board.js").TreasureBoard, view: import("./index.js").View) => Promise<void>} Tour */

/** @type {(map: TreasureMap, square: string) => import("../../table/tour.js").Area} */
const areaOf = (map, square) => ({ ...map.cornerOf(square), width: 100, height: 100 });

/** @type {(centre: { x: number, y: number }, width?: number) => import("../../table/tour.js").Area} */
const slotArea = ({ x, y }, width = 88) => ({ x: x - 44, y: y - 44, width, height: 88 });

/** @type {(map: TreasureMap) => import("../../table/tour.js").Area} */
const rivalsPath = (map) => ({
  x: map.cornerOf(map.end).x,
  y: -58,
  width: 106,
  height: map.height + 60,
});

/** @type {(key: string, art: string, values?: object) => import("../../app/types.js").Prompt} */
const prompt = (key, art, values) => ({
  speech: treasureMessage(key, values),
  picture: picture(art),
});

/**
 * Draw a stretch of a path that could be built, down and then across.
 * @type {(layer: SVGGElement, map: TreasureMap, from: string, to: string) => Promise<void>}
 */
async function sketch(layer, map, from, to) {
  const [start, end] = [from, to].map((square) => map.cornerOf(square));
  const d = `M${start.x + 50} ${start.y + 50}V${end.y + 50}H${end.x + 50}`;
  const line = svg("path", {
    d,
    stroke: "#ffe9ae",
    "stroke-width": 26,
    pathLength: 1,
    "stroke-dasharray": 1,
  });
  layer.prepend(line);
  await animate(line, [{ strokeDashoffset: 1 }, { strokeDashoffset: 0 }], 520, {
    easing: "linear",
  });
}

/** @type {(layer: SVGGElement, art: string, x: number, y: number, size: number) => Promise<void>} */
const put = (layer, art, x, y, size) =>
  pop(layer.appendChild(svg("g", { class: "spot" }, centred(art, x, y, size))));

/** @type {Tour} */
export function showGoal(frame, { map, element }, view) {
  const count = Math.max(0, view.keys_needed - view.keys_held);
  const depth = (/** @type {string} */ square) =>
    2 * map.cornerOf(square).y + map.cornerOf(square).x;
  const keys = [...view.keys].sort((a, b) => depth(a) - depth(b)).slice(0, count);
  const route = [map.start, ...keys];
  const end = map.cornerOf(map.end);
  const spelt = t("gate.numbers").split(" ")[view.keys_needed - 1];
  /** @type {(layer: SVGGElement, art: string, square: string, size: number) => Promise<void>} */
  const putOn = (layer, art, square, size) =>
    put(layer, art, map.cornerOf(square).x + 50, map.cornerOf(square).y + 50, size);

  /** @type {import("../../table/tour.js").Stop} */
  const keysStop = {
    prompt: prompt("goal.keys", KEY, { spelt, count: view.keys_needed }),
    areas: [
      slotArea(map.keySlot(0), view.keys_needed * 92 - 4),
      ...keys.map((key) => areaOf(map, key)),
    ],
    async show(layer) {
      for (const index of times(count, (each) => each)) {
        const { x, y } = map.keySlot(view.keys_held + index);
        if (keys[index]) await sketch(layer, map, route[index], keys[index]);
        await Promise.all([
          keys[index] && putOn(layer, KEY, keys[index], 84),
          put(layer, KEY, x, y, 80),
          pause(250),
        ]);
      }
    },
  };
  return showTour(frame, element, [
    {
      prompt: prompt("goal.start", START_SIGN),
      areas: [areaOf(map, map.start)],
      async show(layer) {
        await putOn(layer, START_SIGN, map.start, 84);
        for (const [seat, player] of frame.players.entries())
          await put(layer, player.inMood("glad"), 150 + seat * 80, 50, 84);
      },
    },
    ...(view.keys_needed ? [keysStop] : []),
    {
      prompt: prompt("goal.chest", CHEST),
      areas: [areaOf(map, map.end)],
      async show(layer) {
        await sketch(layer, map, route[route.length - 1], map.end);
        await put(layer, OPEN_CHEST, end.x + 40, end.y + 40, 130);
      },
    },
    {
      prompt: prompt("lesson.rival", rivalArt()),
      areas: [rivalsPath(map)],
      show: (layer) => ghostWalk(layer, map, view, view.ogre, view.ogre_steps - 1, 2200),
    },
  ]);
}

/** @type {Tour} */
export function showSnack(frame, { map, element }, view) {
  const slot = map.snackSlot(0);
  return showTour(frame, element, [
    {
      prompt: prompt("lesson.snack", SNACK),
      areas: [slotArea(slot), { ...rivalsPath(map), height: map.height - 40 }],
      async show(layer) {
        const snack = layer.appendChild(svg("g", {}, centred(SNACK, 0, 0, 78)));
        const way = [`translate(${slot.x}px, ${slot.y}px)`, rivalPlace(map, view, view.ogre)];
        await animate(
          snack,
          way.map((transform) => ({ transform })),
          1000,
        );
        snack.remove();
        await ghostWalk(layer, map, view, view.ogre, view.ogre - 1, 900);
        await pause(900);
      },
    },
  ]);
}

/** @type {(layer: SVGGElement, map: TreasureMap, view: import("./index.js").View, from: number, to: number, duration: number) => Promise<void>} */
function ghostWalk(layer, map, view, from, to, duration) {
  const ghost = layer.appendChild(svg("g", { opacity: 0.8 }, at(rivalArt("glad"), -50, -50)));
  const strides = times(13, (stride) => ({
    transform: rivalPlace(
      map,
      view,
      from + ((to - from) * stride) / 12,
      stride % 12 && (stride % 2 ? 9 : -9),
    ),
  }));
  Object.assign(ghost.style, strides[12]);
  return animate(ghost, strides, duration, { easing: "linear" });
}
