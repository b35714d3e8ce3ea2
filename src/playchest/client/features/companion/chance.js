// Fair throws and draws for the stand-ins, which need no table.

/** @param {number} count */
export const randomBelow = (count) =>
  Math.floor((crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32) * count);

/**
 * @template Item
 * @param {Item[]} items
 */
export const oneOf = (items) => items[randomBelow(items.length)];
