// What moves on the screen after each step of the hunt.

import { play } from "../../app/audio.js";
import { SOUNDS, tune } from "../../app/sounds.js";
import { h, picture } from "../../lib/dom.js";
import { fly, pause, pop, prefersReducedMotion, turnOver } from "../../lib/motion.js";
import { AS_DRAWN, BASKET, CARD_BACK, KEY, pathCard, rivalCard, SNACK } from "./art.js";
import { rivalArt } from "./rivals.js";
import { treasureMessage } from "./words.js";

/** @import { Note } from "../../app/audio.js" */
/** @import { Frame } from "../../table/frame.js" */
/** @import { TreasureBoard } from "./board.js" */
/** @import { View } from "./index.js" */

/** @type {Note[]} */
const FOOTSTEPS = [0, 0.2, 0.4].map((at, step) => ({
  pitch: 190 - (step % 2) * 40,
  slide: 90,
  at,
  volume: 0.35,
}));
/** @type {Note[]} */
const MUNCHING = [0, 0.16, 0.32].map((at) => ({ at, length: 0.09, volume: 0.25 }));

/** @param {string} card */
export const cardPicture = (card) =>
  picture(card === "ogre" ? rivalCard(rivalArt()) : pathCard(AS_DRAWN[card]));

/**
 * @param {Frame} frame
 * @param {TreasureBoard} board
 * @param {import("../../app/types.js").Step<View>} step
 */
export async function showStep(frame, board, { verb, args, view, by }) {
  if (verb === "card") {
    const card = h("span", { class: "piece" }, picture(CARD_BACK));
    frame.display(card);
    play(SOUNDS.card);
    await Promise.all([turnOver(card, cardPicture(args[0])), pause(250)]);
  } else if (verb === "place") {
    const [square, sides] = args;
    const isBots = by !== null && frame.players[by].isBot;
    const flight =
      isBots && fly(picture(pathCard(sides)), frame.inTray[0], board.squares.at(square), 400);
    frame.display();
    await flight;
    lay(frame, board, square, view);
    await pause(isBots && !prefersReducedMotion() ? 150 : 250);
  } else if (verb === "ogre") {
    frame.display();
    play(FOOTSTEPS);
    await Promise.all([board.walk(view), pause(250)]);
  } else if (verb === "feed") {
    await fly(picture(SNACK), board.thingAt(`snack-${view.snacks_held}`), board.rival);
    play(MUNCHING);
    frame.sayAloud({ speech: treasureMessage("fed"), picture: picture(SNACK) });
    await Promise.all([board.walk(view), pause(250)]);
  } else if (verb === "discard") {
    const basket = h("span", { class: "piece" }, picture(BASKET));
    frame.display(basket);
    play(SOUNDS.card);
    await Promise.all([pop(basket), pause(400)]);
  }
  board.draw(view);
}

/**
 * Put the card down, and send what lay there to its slot. Play need not wait for it to arrive.
 * @param {Frame} frame
 * @param {TreasureBoard} board
 * @param {string} square
 * @param {View} view
 */
async function lay(frame, board, square, view) {
  const kind = board.view?.keys.includes(square)
    ? "key"
    : board.view?.snacks.includes(square) && "snack";
  board.draw(view);
  play([{ pitch: 240, slide: 140, length: 0.1, volume: 0.3 }]);
  if (!kind) return;
  const [art, held] = kind === "key" ? [KEY, view.keys_held] : [SNACK, view.snacks_held];
  const slot = `${kind}-${held - 1}`;
  frame.sayAloud({ speech: treasureMessage(`got_${kind}`), picture: picture(art) });
  play(tune([659, 880, 1109, 1319], 0.08));
  await board.keepEmpty(
    slot,
    fly(picture(art), board.squares.at(square), board.thingAt(slot), 800),
  );
}
