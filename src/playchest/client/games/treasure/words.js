// The hunt in words, for screen readers and replays.

import { inWords, listed, message } from "../../app/language.js";
import { picture } from "../../lib/dom.js";
import { AS_DRAWN, BASKET, CARD_BACK, pathCard, SNACK } from "./art.js";
import { rivalArt, rivalName } from "./rivals.js";

/** @import { View } from "./index.js" */

/**
 * For one of this game's keys, with the rival's name filled in.
 * @type {typeof message}
 */
export const treasureMessage = (key, values) =>
  message(`treasure.${key}`, { rival: rivalName(), ...values });

/** @type {(key: string, values?: Record<string, any>) => string} */
export const treasureText = (key, values) => inWords(treasureMessage(key, values));

/** @type {(key: string, square: string, values?: object) => ReturnType<typeof message>} END has sentences of its own. */
export const aboutSquare = (key, square, values) =>
  treasureMessage(square === "END" ? `${key}.end` : key, { square, ...values });

/** @param {string} square For a label, never for a part of a sentence. */
export const squareName = (square) => (square === "END" ? treasureText("end_square") : square);

/** @param {string} sides */
export const sideNames = (sides) => listed([...sides].map((side) => treasureText(`side.${side}`)));

/** @param {string} card */
export const cardName = (card) => treasureText(`card.${card}`);

/**
 * @param {import("../../app/types.js").Step<View>} step
 * @param {string} name
 * @param {View | null} before
 */
export function narrate({ verb, args, view }, name, before) {
  const count = view.ogre_steps - view.ogre;
  if (verb === "draw") return [];
  if (verb === "hide") return [treasureMessage(`news.hide_${args[0]}`, { square: args[1] })];
  if (verb === "card") return [treasureMessage(`news.card.${args[0]}`, { name })];
  if (verb === "ogre")
    return [count ? treasureMessage("news.ogre", { count }) : treasureMessage("rival_steps")];
  if (verb === "feed")
    return [treasureMessage("news.feed", { name }), treasureMessage("board.rival", { count })];
  if (verb === "discard") return [treasureMessage("news.discard", { name })];
  const [square, sides] = args;
  const laid = aboutSquare("news.place", square, { name, sides: sideNames(sides) });
  if (before?.keys.includes(square)) return [laid, treasureMessage("got_key")];
  return before?.snacks.includes(square) ? [laid, treasureMessage("got_snack")] : [laid];
}

/** @param {View} view */
export function describe(view) {
  const held = Math.min(view.keys_held, view.keys_needed);
  const paths = Object.entries(view.paths).map(([square, sides]) =>
    inWords(aboutSquare("board.path", square, { sides: sideNames(sides) })),
  );
  return [
    treasureText("board.layout"),
    ...(view.keys_needed ? [treasureText("board.keys", { held, needed: view.keys_needed })] : []),
    treasureText(view.snacks_held ? "board.snacks" : "board.no_snack", { count: view.snacks_held }),
    treasureText("board.rival", { count: view.ogre_steps - view.ogre }),
    ...view.keys.map((square) => treasureText("news.hide_key", { square })),
    ...view.snacks.map((square) => treasureText("news.hide_snack", { square })),
    ...paths,
  ].join(" ");
}

/** @param {string} move */
export function showMove(move) {
  const [verb, square, sides] = move.split(" ");
  if (verb === "place") {
    const speech = aboutSquare("way", square, { sides: sideNames(sides) });
    return { speech, picture: picture(pathCard(sides)) };
  }
  /** @type {Record<string, [string, string]>} */
  const others = {
    draw: ["draw_button", CARD_BACK],
    ogre: ["rival_button", rivalArt()],
    discard: ["discard", BASKET],
    feed: ["feed", SNACK],
  };
  return { speech: treasureMessage(others[verb][0]), picture: picture(others[verb][1]) };
}

/** @param {import("../../app/types.js").Summary<View>} table */
export const outcome = ({ ending }) => treasureMessage(`end.${ending}`);

/** @param {{ args: string[] }} step */
export const chancePicture = ({ args: [card] }) =>
  picture(card === "ogre" ? rivalArt() : pathCard(AS_DRAWN[card]));
