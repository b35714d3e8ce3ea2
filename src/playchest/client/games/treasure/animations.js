// What moves on the screen after each step of the hunt.

import { play } from "../../app/audio.js";
import { SOUNDS } from "../../app/sounds.js";
import { h, picture } from "../../lib/dom.js";
import { fly, pause, pop, prefersReducedMotion, turnOver } from "../../lib/motion.js";
import { AS_DRAWN, BASKET, CARD_BACK, KEY, pathCard, rivalCard, SNACK } from "./art.js";
import { rivalArt } from "./rivals.js";
import { SOUNDS as HUNT_SOUNDS } from "./sounds.js";
import { treasureMessage } from "./words.js";

/** @import { Frame } from "../../table/frame.js" */
/** @import { TreasureBoard } from "./board.js" */
/** @import { View } from "./index.js" */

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
    frame.roster.watch(card);
    board.rival.watch(card);
    await Promise.all([turnOver(card, cardPicture(args[0])), pause(250)]);
    if (args[0] === "ogre") {
      frame.roster.react("sorry");
      board.rival.chuckle();
    }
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
    play(HUNT_SOUNDS.stomping);
    frame.roster.watch(board.rival.element);
    await Promise.all([board.walk(view), pause(250)]);
  } else if (verb === "feed") {
    await fly(picture(SNACK), board.thingAt(`snack-${view.snacks_held}`), board.rival.element);
    play(HUNT_SOUNDS.munching);
    frame.roster.react("glad");
    frame.sayAloud({ speech: treasureMessage("fed"), picture: picture(SNACK) });
    await board.rival.munch();
    await Promise.all([board.walk(view), pause(250)]);
  } else if (verb === "discard") {
    const basket = h("span", { class: "piece" }, picture(BASKET));
    frame.display(basket);
    play(SOUNDS.card);
    await Promise.all([pop(basket), pause(400)]);
  }
  board.draw(view);
  board.rival.settle(view.drawn ? "calm" : "waiting");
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
  play(HUNT_SOUNDS.lay);
  frame.roster.watch(board.squares.at(square));
  board.rival.watch(board.squares.at(square));
  if (!kind) return;
  const [art, held] = kind === "key" ? [KEY, view.keys_held] : [SNACK, view.snacks_held];
  const slot = `${kind}-${held - 1}`;
  frame.sayAloud({ speech: treasureMessage(`got_${kind}`), picture: picture(art) });
  play(kind === "key" ? HUNT_SOUNDS.keys : SOUNDS.idea);
  frame.roster.react("glad");
  board.rival.react(kind === "key" ? "sorry" : "glad");
  await board.keepEmpty(
    slot,
    fly(picture(art), board.squares.at(square), board.thingAt(slot), 800),
  );
}
