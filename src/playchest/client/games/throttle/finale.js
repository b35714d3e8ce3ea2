// The end of a race. A winner shouts and turns her own card over, and a lost race ends kindly.

import { play } from "../../app/audio.js";
import { inWords, message, t } from "../../app/language.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { button, h, picture } from "../../lib/dom.js";
import { animate, flourish, pause, pop, turnOver } from "../../lib/motion.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { celebrate } from "../../table/confetti.js";
import { overlay } from "../../table/overlay.js";
import { cardBack, cardPicture } from "./peek.js";
import { SOUNDS as CAR_SOUNDS } from "./sounds.js";
import { outcome } from "./words.js";

/** @import { Frame } from "../../table/frame.js" */
/** @import { ThrottleBoard } from "./board.js" */
/** @import { Snapshot } from "./decisions.js" */
/** @typedef {(offer: import("../../app/types.js").Offer) => void} Conclude */

/** So few squares from home is worth a word. */
const CLOSE = 4;

/** @type {(frame: Frame, board: ThrottleBoard, snapshot: Snapshot, conclude: Conclude) => Promise<void>} */
export async function finale(frame, board, snapshot, conclude) {
  await loadStyleSheet(new URL("finale.css", import.meta.url));
  const { view, winners, held } = snapshot;
  const here = winners.filter((seat) => held.includes(seat));
  frame.roster.settle((seat) => (winners.includes(seat) ? "glad" : "calm"));
  board.settleDust();
  if (held.length && !here.length) return consolation(frame, board, snapshot, conclude);
  if (!here.length) return victory(frame, board, snapshot, conclude);

  const unturned = new Set(here);
  const cards = here.map((seat) => {
    const { name, art } = frame.players[seat];
    const card = h("span", {}, cardBack());
    const turn = async () => {
      if (!control.classList.replace("lit", "turned")) return;
      play(SOUNDS.card);
      await turnOver(card, cardPicture(view.cards[seat] ?? []));
      unturned.delete(seat);
      if (!unturned.size) await victory(frame, board, snapshot, conclude);
    };
    const control = button(
      "winning-card lit",
      t("throttle.turn_card", { name }),
      turn,
      card,
      picture(art),
    );
    return control;
  });
  const speech = [
    outcome(snapshot, frame.names),
    message("throttle.invite_shout", { count: here.length }),
  ];
  conclude({ prompt: { speech, picture: icon("speech") }, main: cards });
}

/**
 * Winners sit in their cars. So do the people here, in those that no winner has.
 * @type {(frame: Frame, board: ThrottleBoard, snapshot: Snapshot) => void}
 */
function seatDrivers({ players }, board, { view, winners, held }) {
  const drivers = new Map();
  for (const seat of [...(held.length === 1 ? held : []), ...winners]) {
    const art = players[seat].inMood(winners.includes(seat) ? "glad" : "calm");
    for (const car of view.cards[seat] ?? []) drivers.set(car, { ...players[seat], art });
  }
  board.seat(drivers);
}

/** @type {typeof finale} */
async function victory(frame, board, snapshot, conclude) {
  const { view, winners } = snapshot;
  seatDrivers(frame, board, snapshot);
  frame.roster.settle(() => "glad");
  frame.sayAloud({ speech: message("throttle.shout"), picture: icon("flag") });
  play(CAR_SOUNDS.fullThrottle);
  const cars = new Set(winners.flatMap((seat) => view.cards[seat] ?? []));
  await flourish(() => Promise.all([...cars].map((car, place) => lapOfHonour(board, car, place))));
  if (frame.hasLeft) return;
  celebrate(frame.element);
  const sheet = overlay(
    { text: t("throttle.shout"), kind: "result won" },
    hands(frame, snapshot, "glad"),
  );
  conclude({
    prompt: { speech: outcome(snapshot, frame.names), picture: icon("cup") },
    overlay: sheet,
  });
  pop(sheet);
}

/**
 * Off to the right on its back wheels, and in again from the left.
 * @type {(board: ThrottleBoard, colour: string, place: number) => Promise<void>}
 */
function lapOfHonour(board, colour, place) {
  /** @type {(x: number, angle: number, offset: number) => Keyframe} */
  const pose = (x, angle, offset) => ({
    transform: `translate(${x + 30}px, 94px) rotate(${angle}deg) translate(-30px, -94px)`,
    offset,
  });
  const away = -board.lanes.width;
  const lap = [
    pose(0, 0, 0),
    pose(-14, -18, 0.2),
    pose(190, -18, 0.35),
    pose(away, -18, 0.35),
    pose(-60, -14, 0.88),
    pose(0, 0, 1),
  ];
  return animate(board.car(colour).querySelector(".body"), lap, 1700, {
    delay: place * 180,
    easing: "linear",
  });
}

/** @type {typeof finale} */
async function consolation(frame, board, snapshot, conclude) {
  const { view, held } = snapshot;
  seatDrivers(frame, board, snapshot);
  play(SOUNDS.nextTime);
  frame.roster.react("sorry", held);
  frame.sayAloud({ speech: outcome(snapshot, frame.names), picture: icon("flag") });
  await flourish(() => pause(1500));
  const cars = held.length === 1 ? (view.cards[held[0]] ?? []) : [];
  const count = cars.reduce((sum, car) => sum + view.track - view.cars[car], 0);
  const praise = message(`throttle.end.${count && count <= CLOSE ? "close" : "well_driven"}`, {
    count,
  });
  const friends = [held[0], snapshot.winners[0]].map((seat) =>
    picture(frame.players[seat].inMood("glad")),
  );
  const scene = h("div", { class: "friends" }, friends[0], icon("heart"), friends[1]);
  const sheet = overlay(
    { picture: scene, text: inWords(praise), kind: "result" },
    hands(frame, snapshot, "calm"),
  );
  const speech = [outcome(snapshot, frame.names), praise, message("throttle.end.again")];
  conclude({ prompt: { speech, picture: icon("heart") }, overlay: sheet });
  pop(sheet);
}

/**
 * Everyone's card, the winners' first.
 * @type {(frame: Frame, snapshot: Snapshot, othersMood: "glad" | "calm") => HTMLElement}
 */
function hands({ players }, { view, winners }, othersMood) {
  const others = [...players.keys()].filter((seat) => !winners.includes(seat));
  const items = [...winners, ...others].map((seat) => {
    const [player, hasWon] = [players[seat], winners.includes(seat)];
    return h(
      "li",
      { class: hasWon ? "winner" : "" },
      h("span", { class: "unseen" }, player.name),
      picture(player.inMood(hasWon ? "glad" : othersMood)),
      h("span", { class: "shown-card" }, cardPicture(view.cards[seat] ?? [])),
      hasWon && h("span", { class: "cup" }, icon("cup")),
    );
  });
  return h("ul", { class: "hands", "data-count": players.length }, ...items);
}
