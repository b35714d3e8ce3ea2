// What a race is about, shown on its track.

import { message } from "../../app/language.js";
import { ICONS, icon } from "../../art/icons.js";
import { centred } from "../../art/parts.js";
import { svg } from "../../lib/dom.js";
import { animate, pause, pop } from "../../lib/motion.js";
import { showTour } from "../../table/tour.js";
import { CAR_SIZE, COLOURS, carFromSide } from "./art.js";
import { standing } from "./board.js";
import { cardInSight, holderOf } from "./decisions.js";
import { LANE } from "./lanes.js";
import { cardBack, cardPicture } from "./peek.js";

/**
 * Where the card is secret, no car is singled out.
 * @param {import("../../table/frame.js").Frame} frame
 * @param {import("./board.js").ThrottleBoard} board
 * @param {import("./decisions.js").Snapshot} snapshot
 */
export function showGoal(frame, board, snapshot) {
  const [{ lanes }, { cars }, card] = [board, snapshot.view, cardInSight(snapshot)];
  const [length] = CAR_SIZE;
  const top = (/** @type {string} */ colour) => COLOURS.indexOf(colour) * LANE;
  /** @param {string} colour */
  const round = (colour) => {
    const x = lanes.noseAt(cars[colour]) - length - 2;
    return { x, y: top(colour), width: length + 8, height: LANE };
  };
  const finish = {
    x: lanes.line - 20,
    y: 0,
    width: lanes.width - lanes.line + 16,
    height: 6 * LANE,
  };
  const wholeLane = (/** @type {string} */ colour) => ({
    ...round(colour),
    x: 4,
    width: lanes.width - 8,
  });
  const driver = frame.players[holderOf(snapshot)]?.inMood("glad");

  /** @param {SVGGElement} layer */
  async function driveHome(layer) {
    const drives = (card ?? []).map((colour, second) => {
      const ghost = svg("g", { opacity: 0.85 }, carFromSide(colour, driver));
      const [from, to] = [cars[colour], lanes.track].map((driven) => standing(lanes, driven));
      Object.assign(ghost.style, to);
      layer.appendChild(svg("g", { transform: `translate(0 ${top(colour)})` })).append(ghost);
      return animate(ghost, [from, to], 1300, { delay: second * 400, easing: "ease-in-out" });
    });
    await Promise.all(drives);
    const cup = centred(ICONS.cup, lanes.line - 190, 3 * LANE, 200);
    await pop(layer.appendChild(svg("g", { class: "spot" }, cup)));
    await pause(1000);
  }

  const shown = card ? cardPicture(card) : cardBack();
  return showTour(frame, board.element, [
    {
      prompt: { speech: message(`throttle.goal.${card ? "cars" : "secret"}`), picture: shown },
      areas: (card ?? COLOURS).map(round),
    },
    {
      prompt: { speech: message("throttle.goal.finish"), picture: icon("flag") },
      areas: [...(card ?? []).map(wholeLane), finish],
      show: driveHome,
    },
  ]);
}
