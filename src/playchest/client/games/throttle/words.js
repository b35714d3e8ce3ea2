// The race in words, for screen readers and replays.

import { listed, message, t } from "../../app/language.js";
import { at } from "../../art/parts.js";
import { picture } from "../../lib/dom.js";
import { die, unrolledDie } from "./art.js";
import { skinOf } from "./skin.js";

/** @import { View } from "./index.js" */

/**
 * A label, never a part of a sentence. A repainted car with no name goes by its symbol alone.
 * @param {string} colour
 */
export function colourName(colour) {
  const { paint, name } = skinOf(colour);
  return name ?? t(`throttle.${paint ? "symbol" : "colour"}.${colour}`);
}

/** @param {string[]} colours */
export const colourNames = (colours) => listed(colours.map(colourName));

/** @type {(kind: "car" | "face", colour: string) => string} With its article. */
function phrase(kind, colour) {
  const { paint, name } = skinOf(colour);
  if (name) return t(`throttle.${kind}.named`, { name });
  return t(`throttle.${kind}.${paint ? "repainted." : ""}${colour}`);
}

/** @param {string} colour For the subject or the object of a sentence. */
export const theCar = (colour) => phrase("car", colour);

/** @param {string} colour What a die shows, as the object of "rolls". */
export const aFace = (colour) => phrase("face", colour);

/**
 * @param {import("../../app/types.js").Step<View>} step
 * @param {string} name
 * @param {View | null} before
 */
export function narrate({ verb, args, view }, name, before) {
  if (verb === "deal") return view.cards.length === 1 ? [message("throttle.news.deal")] : [];
  if (verb === "dice")
    return [message("throttle.news.dice", { name, faces: listed(args.map(aFace)) })];
  if (verb !== "move") return [];
  const [car] = args;
  const values = { name, car: theCar(car) };
  if (before?.finished.includes(car)) return [message("throttle.news.pass", values)];
  if (view.finished.includes(car)) return [message("throttle.news.finish", values)];
  const count = view.track - view.cars[car];
  return [message("throttle.news.move", values), message("throttle.to_go", { count })];
}

/**
 * @param {View} view
 * @param {string[]} names
 */
export function describe(view, names) {
  const cars = Object.entries(view.cars).map(([car, driven]) => {
    const key = view.finished.includes(car) ? "throttle.board.finished" : "throttle.board.car";
    return t(key, { car: theCar(car), count: view.track - driven });
  });
  const cards = view.cards.map((card, seat) =>
    view.face_up && card
      ? t("throttle.board.card", { name: names[seat], cars: listed(card.map(theCar)) })
      : "",
  );
  return [...cars, ...cards].join(" ").trim();
}

/**
 * @param {string} move
 * @param {View} view
 */
export function showMove(move, view) {
  const [, car] = move.split(" ");
  if (!car) return { speech: message("throttle.roll_button"), picture: picture(unrolledDie()) };
  const finished = view.finished.includes(car);
  const key = finished ? "throttle.pass_button" : "throttle.move_button";
  return {
    speech: message(key, { car: theCar(car) }),
    picture: picture(die(car, finished)),
  };
}

/**
 * @param {import("../../app/types.js").Summary<View>} table
 * @param {string[]} names
 */
export function outcome({ winners }, names) {
  const values = { names: listed(winners.map((seat) => names[seat])), count: winners.length };
  return message("throttle.end.won", values);
}

/** @param {{ args: string[] }} step */
export const chancePicture = ({ args }) =>
  picture(
    args.map((colour, index) => at(die(colour), 100 * index, 0)).join(""),
    100 * args.length,
    100,
  );
