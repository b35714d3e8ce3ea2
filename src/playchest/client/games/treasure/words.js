// The hunt in words, for screen readers and replays.

import { listed, t } from "../../app/language.js";
import { picture } from "../../lib/dom.js";
import { AS_DRAWN, BASKET, CARD_BACK, pathCard, SNACK } from "./art.js";
import { rivalArt, rivalName } from "./rivals.js";

/** @import { View } from "./index.js" */

/**
 * The words for one of this game's keys, with the rival's name filled in.
 * @param {string} key
 * @param {Record<string, any>} [values]
 */
export const say = (key, values = {}) => t(`treasure.${key}`, { rival: rivalName(), ...values });

/** @param {string} square */
export const squareName = (square) => (square === "END" ? say("end_square") : square);

/** @param {string} sides */
export const sideNames = (sides) => listed([...sides].map((side) => say(`side.${side}`)));

/** @param {string} card */
export const cardName = (card) => say(`card.${card}`);

/**
 * @param {import("../../app/types.js").Step<View>} step
 * @param {string} name
 * @param {View | null} before
 */
export function narrate({ verb, args, view }, name, before) {
  const count = view.ogre_steps - view.ogre;
  if (verb === "draw") return "";
  if (verb === "hide") return say(`news.hide_${args[0]}`, { square: args[1] });
  if (verb === "card") return say("news.card", { name, card: cardName(args[0]) });
  if (verb === "ogre") return count ? say("news.ogre", { count }) : say("rival_steps");
  if (verb === "feed") return `${say("news.feed", { name })} ${say("board.rival", { count })}`;
  if (verb === "discard") return say("news.discard", { name });
  const [square, sides] = args;
  const laid = say("news.place", { name, square: squareName(square), sides: sideNames(sides) });
  if (before?.keys.includes(square)) return `${laid} ${say("got_key")}`;
  return before?.snacks.includes(square) ? `${laid} ${say("got_snack")}` : laid;
}

/** @param {View} view */
export function describe(view) {
  const held = Math.min(view.keys_held, view.keys_needed);
  const paths = Object.entries(view.paths).map(([square, sides]) =>
    say("board.path", { square: squareName(square), sides: sideNames(sides) }),
  );
  return [
    say("board.layout"),
    ...(view.keys_needed ? [say("board.keys", { held, count: view.keys_needed })] : []),
    say("board.snacks", { count: view.snacks_held }),
    say("board.rival", { count: view.ogre_steps - view.ogre }),
    ...view.keys.map((square) => say("news.hide_key", { square })),
    ...view.snacks.map((square) => say("news.hide_snack", { square })),
    ...paths,
  ].join(" ");
}

/** @param {string} move */
export function showMove(move) {
  const [verb, square, sides] = move.split(" ");
  if (verb === "place") {
    const text = say("way", { square: squareName(square), sides: sideNames(sides) });
    return { text, picture: picture(pathCard(sides)) };
  }
  /** @type {Record<string, [string, string]>} */
  const others = {
    draw: ["draw_button", CARD_BACK],
    ogre: ["rival_button", rivalArt()],
    discard: ["discard", BASKET],
    feed: ["feed", SNACK],
  };
  return { text: say(others[verb][0]), picture: picture(others[verb][1]) };
}

/** @param {import("../../app/types.js").Summary<View>} table */
export const outcome = ({ ending }) => say(`end.${ending}`);

/** @param {{ args: string[] }} step */
export const chancePicture = ({ args: [card] }) =>
  picture(card === "ogre" ? rivalArt() : pathCard(AS_DRAWN[card]));
