import { h } from "./dom.js";

/**
 * Hand a text to the browser to save.
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The day in the device's time zone, as 2030-01-31. @param {number} milliseconds */
export const isoDay = (milliseconds) => new Date(milliseconds).toLocaleDateString("sv");
