// The end of a hunt. After a win the animals walk their path, the children turn the keys, and the
// chest opens.

import { play } from "../../app/audio.js";
import { inWords, message, useWordsOf } from "../../app/language.js";
import { SOUNDS, tune } from "../../app/sounds.js";
import { ICONS, icon } from "../../art/icons.js";
import { centred } from "../../art/parts.js";
import { button, h, picture, svg } from "../../lib/dom.js";
import { animate, flourish, pause } from "../../lib/motion.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { celebrate } from "../../table/confetti.js";
import { overlay } from "../../table/overlay.js";
import { CHEST, KEY, OPEN_CHEST } from "./art.js";
import { ChestScene } from "./chest-scene.js";
import { rivalArt } from "./rivals.js";
import { routeToEnd } from "./route.js";
import { SOUNDS as HUNT_SOUNDS } from "./sounds.js";
import { surpriseAfter } from "./surprises.js";
import { outcome, treasureMessage, treasureText } from "./words.js";

/** @import { Frame } from "../../table/frame.js" */
/** @import { TreasureBoard } from "./board.js" */
/** @import { Snapshot } from "./decisions.js" */
/** @typedef {(offer: import("../../app/types.js").Offer) => void} Conclude */

const STRIDE_MS = 150;
const MARCH = [523, 587, 659, 784, 659, 784, 880, 784];

/** @type {(frame: Frame, board: TreasureBoard, snapshot: Snapshot, conclude: Conclude) => Promise<void>} */
export async function finale(frame, board, snapshot, conclude) {
  await Promise.all([
    useWordsOf("surprises"),
    loadStyleSheet(new URL("finale.css", import.meta.url)),
  ]);
  if (snapshot.ending !== "treasure") return consolation(frame, board, snapshot, conclude);
  const { players } = frame;
  const { view, held, log } = snapshot;
  frame.roster.settle(() => "glad");
  board.rival.settle("waiting");
  frame.sayAloud({ speech: outcome(snapshot), picture: icon("cup") });
  await flourish((skipped) => walk(frame, board, routeToEnd(board.map, view.paths), skipped));

  const scene = new ChestScene(players, view.keys_needed);
  const stage = h("div", { class: "stage" }, scene.element);
  frame.element.classList.add("with-stage");
  frame.cover(stage);

  async function open() {
    const { name, art } = surpriseAfter(log);
    frame.feature([...players.keys()]);
    frame.display();
    frame.caption({ speech: outcome(snapshot), picture: picture(CHEST) });
    play(HUNT_SOUNDS.chest);
    await flourish(() => scene.open(art));
    if (frame.hasLeft) return;
    board.rival.settle("glad");
    celebrate(frame.element);
    const speech = [message(`surprise.${name}`), outcome(snapshot)];
    conclude({ prompt: { speech, picture: icon("cup") }, overlay: stage });
  }

  /** The children take turns. A chest with no lock has its lid lifted. @param {number} index */
  function offerKey(index) {
    const seat = held[index % held.length];
    const [{ name }, hasLock] = [players[seat], view.keys_needed > 0];
    frame.feature([seat]);
    const art = hasLock ? KEY : CHEST;
    async function turn() {
      if (!control.classList.replace("lit", "turned")) return;
      if (hasLock) await scene.turnKey(index, control);
      if (index + 1 < view.keys_needed) offerKey(index + 1);
      else await open();
    }
    const control = button(
      "piece lit",
      treasureText(hasLock ? "turn_key" : "lift_lid"),
      turn,
      picture(art),
    );
    scene.onPoke = turn;
    const request = treasureMessage(hasLock ? "turn_key_prompt" : "lift_lid_prompt", { name });
    const speech = index ? request : [outcome(snapshot), request];
    conclude({ prompt: { speech, picture: picture(art) }, main: [control], overlay: stage });
  }

  if (held.length) offerKey(0);
  else await open();
}

/** @type {(frame: Frame, board: TreasureBoard, route: string[], skipped: AbortSignal) => Promise<void>} */
async function walk({ players }, { map, above }, route, skipped) {
  const strides = route.flatMap((square) => {
    const { x, y } = map.cornerOf(square);
    return [0, 1].map((isUp) => ({
      transform: `translate(${x + 50}px, ${y + 42 - isUp * 20}px) rotate(${isUp ? 8 : -8}deg)`,
    }));
  });
  const walks = players.map(async (player, place) => {
    const walker = svg("g", { class: "walker" }, centred(player.inMood("glad"), 0, 0, 92));
    Object.assign(above.appendChild(walker).style, strides[strides.length - 2]);
    await animate(walker, strides, route.length * STRIDE_MS, {
      delay: place * 2 * STRIDE_MS,
      easing: "linear",
    });
    await pause(200);
    walker.remove();
  });
  const march = async () => {
    for (let step = 0; step < route.length && !skipped.aborted; step += 2) {
      play(tune([MARCH[(step / 2) % MARCH.length]], 0.1));
      await pause(2 * STRIDE_MS);
    }
  };
  await Promise.all([...walks, march()]);
}

/** @type {(frame: Frame, board: TreasureBoard, snapshot: Snapshot, conclude: Conclude) => void} */
function consolation(frame, board, snapshot, conclude) {
  const [speech, isRivals] = [outcome(snapshot), snapshot.ending === "ogre"];
  play(SOUNDS.nextTime);
  frame.roster.settle(() => "calm");
  frame.roster.react("sorry");
  board.rival.settle(isRivals ? "glad" : "calm");
  // The rival is glad of the treasure, and nobody is hurt.
  const rivalWithChest = `${centred(rivalArt("glad"), 66, 62, 120)}${centred(OPEN_CHEST, 176, 72, 100)}${centred(ICONS.heart, 128, 20, 30, 12)}`;
  const scene = isRivals ? picture(rivalWithChest, 236, 124) : picture(CHEST);
  conclude({
    prompt: { speech: [speech, treasureMessage("end.try_again")], picture: icon("heart") },
    overlay: overlay({ picture: scene, text: inWords(speech), kind: "ending" }),
  });
}
