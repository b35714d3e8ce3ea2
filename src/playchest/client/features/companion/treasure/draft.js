// A hunt as it is being copied.

import { t } from "../../../app/language.js";
import { within } from "../../../lib/within.js";

/** @typedef {import("../types.js").Companion} Companion */

/** @type {Record<string, string[]>} */
export const TURNINGS = {
  straight: ["NS", "EW"],
  bend: ["NE", "ES", "SW", "NW"],
  fork: ["NES", "ESW", "NSW", "NEW"],
};
export const SHAPES = Object.keys(TURNINGS);

/**
 * How many cards of each kind the box holds.
 * @param {import("../../../app/types.js").Options} options
 * @returns {Record<string, number>}
 */
export const wholePile = (options) => ({
  ...Object.fromEntries(SHAPES.map((shape) => [shape, Number(options[`${shape}s`])])),
  ogre: Number(options.ogre_cards),
});

/**
 * Only known squares and sides pass, since they go into markup.
 * @type {Companion["draftFrom"]}
 */
export function draftFrom(found, options, { geometry }) {
  const turnings = Object.values(TURNINGS).flat();
  const laid = Object.keys(geometry.squares).filter((square) =>
    turnings.includes(found?.paths?.[square]),
  );
  const paths = Object.fromEntries(laid.map((square) => [square, found.paths[square]]));
  /** @param {unknown} squares */
  const hidden = (squares) =>
    geometry.hiding_places.filter(
      (/** @type {string} */ each) => Array.isArray(squares) && squares.includes(each),
    );
  /** @param {string} shape */
  function putAside(shape) {
    const most = wholePile(options)[shape];
    const used = laid.filter((square) => TURNINGS[shape].includes(paths[square])).length;
    const missing = found?.pile && most - used - found.pile[shape] - Number(found.drawn === shape);
    return within(missing ?? found?.aside?.[shape], 0, most);
  }
  return {
    paths,
    keys: hidden(found?.keys),
    snacks: hidden(found?.snacks),
    snacks_held: found
      ? within(found.snacks_held, 0, Number(options.snacks))
      : Number(options.snacks),
    ogre: within(found?.ogre, 0, Number(options.ogre_steps) - 1),
    aside: Object.fromEntries(SHAPES.map((shape) => [shape, putAside(shape)])),
  };
}

/** @type {Companion["linesOf"]} */
export const linesOf = ({ paths, keys, snacks, snacks_held, ogre, aside }) => ({
  paths: Object.entries(paths)
    .map((card) => card.join(" "))
    .join(", "),
  keys_at: keys.join(", "),
  snacks_at: snacks.join(", "),
  snacks_held: String(snacks_held),
  ogre: String(ogre),
  put_aside: SHAPES.map((shape) => `${shape} ${aside[shape]}`).join(", "),
});

/** @type {NonNullable<Companion["questions"]>} What is not on the map counts as picked up. */
export function questions(draft, options, before) {
  return ["keys", "snacks"].flatMap((kind) => {
    const count = Number(options[kind]) - draft[kind].length;
    const isKnown = draft[kind].length === before?.[kind].length;
    return count > 0 && !isKnown ? t(`treasure.copy.missing_${kind}`, { count }) : [];
  });
}
