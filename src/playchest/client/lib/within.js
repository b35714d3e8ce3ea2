/**
 * A whole number from a link or from storage, held to a range.
 * @param {unknown} found
 * @param {number} low
 * @param {number} high
 */
export const within = (found, low, high, usual = low) =>
  Number.isInteger(found) ? Math.min(high, Math.max(low, Number(found))) : usual;
