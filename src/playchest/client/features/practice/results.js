// Counting marked tries, and writing them for a spreadsheet.

import { language, t } from "../../app/language.js";
import { isoDay } from "../../lib/download.js";
import { asSpreadsheetText } from "./spreadsheet-text.js";

/** @import { Try } from "./store.js" */

/**
 * Tries that were skipped or not marked say nothing of how well it goes, so the share leaves them out.
 * @param {Try[]} tries
 */
export function tally(tries) {
  /** @param {string} mark */
  const count = (mark) => tries.filter((made) => made.mark === mark).length;
  const [right, helped, not_yet] = ["right", "helped", "not_yet"].map(count);
  const judged = right + helped + not_yet;
  return { right, helped, not_yet, judged, share: judged ? right / judged : null };
}

/**
 * @template Key
 * @param {Try[]} tries
 * @param {(made: Try) => Key} keyOf
 */
export function groupBy(tries, keyOf) {
  /** @type {Map<Key, Try[]>} */
  const groups = new Map(tries.map((made) => [keyOf(made), []]));
  for (const made of tries) groups.get(keyOf(made))?.push(made);
  return groups;
}

/**
 * When that moment's week began: on Monday, by the device's clock.
 * @param {number} at
 */
export function weekOf(at, weeksLater = 0) {
  const day = new Date(at);
  const monday = day.getDate() - ((day.getDay() + 6) % 7) + 7 * weeksLater;
  return new Date(day.getFullYear(), day.getMonth(), monday).getTime();
}

/**
 * @param {string} name
 * @param {Try[]} tries
 */
export function toCsv(name, tries) {
  const head = ["day", "time", "child", "list", "words", "mark"].map((key) => t(`results.${key}`));
  const rows = tries.map(({ at, listName, text, mark }) => [
    isoDay(at),
    new Date(at).toLocaleTimeString("sv"),
    ...[name, listName, text].map(asSpreadsheetText),
    t(`mark.${mark || "none"}`),
  ]);
  // Where the comma is the decimal sign, Excel expects semicolons. It needs the BOM for UTF-8.
  const separator = language() === "en" ? "," : ";";
  /** @param {string[]} row */
  const line = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator);
  return `\ufeff${[head, ...rows].map(line).join("\r\n")}\r\n`;
}
