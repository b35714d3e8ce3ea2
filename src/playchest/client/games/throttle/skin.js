// The colours and names of the cars in the family's own box. The notation stays as it is.

import { SETTINGS_CHANGED, settings } from "../../app/settings.js";

export const MAX_NAME_LENGTH = 20;

/** @type {Map<string, { paint?: string, name?: string }>} */
const known = new Map();
const forget = () => known.clear();

/**
 * It may come from a link, and the paint goes into markup, so only a plain colour passes.
 * @param {string} colour
 */
export function skinOf(colour) {
  if (!known.has(colour)) {
    for (const type of [SETTINGS_CHANGED, "storage"]) addEventListener(type, forget);
    /** @type {any} */
    const { paint, name } = settings().extras.throttle?.[colour] ?? {};
    known.set(colour, {
      paint: typeof paint === "string" && /^#[0-9a-f]{6}$/i.test(paint) ? paint : undefined,
      name: (typeof name === "string" && name.trim().slice(0, MAX_NAME_LENGTH)) || undefined,
    });
  }
  return known.get(colour) ?? {};
}

/** @param {string} paint */
const channels = (paint) => [1, 3, 5].map((at) => Number.parseInt(paint.slice(at, at + 2), 16));

/**
 * A paint's darker shade, and black or white for its symbol. One of them has a contrast of 4.5.
 * @param {string} paint
 */
export function shadesOf(paint) {
  const [red, green, blue] = channels(paint).map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  const dark = `rgb(${channels(paint).map((channel) => Math.round(0.68 * channel))})`;
  return { paint, dark, mark: luminance > 0.179 ? "#000" : "#fff" };
}
