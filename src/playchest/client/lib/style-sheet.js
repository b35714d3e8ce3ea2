import { h } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/**
 * Settles once it has loaded or failed. One that failed is fetched again next time.
 * @param {URL} url
 */
export function loadStyleSheet({ href }) {
  const loading =
    sheets.get(href) ??
    new Promise((onload) => {
      const onerror = () => onload(sheets.delete(href));
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  sheets.set(href, loading);
  return loading;
}
