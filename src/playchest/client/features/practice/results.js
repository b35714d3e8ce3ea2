// Counting marked tries, and writing them for a spreadsheet.

import { t } from "../../app/language.js";
import { csvSeparator } from "../../app/region.js";
import { isoDay } from "../../lib/download.js";
import { labelOf } from "./marks.js";
import { asSpreadsheetText } from "./spreadsheet-text.js";

/** @import { Note, Try } from "./store.js" */

/**
 * Tries that were skipped or not marked say nothing of how well it goes, so the share leaves them out.
 * @param {Try[]} tries
 */
export function tally(tries) {
  /** @param {string} mark */
  const count = (mark) => tries.filter((made) => made.mark === mark).length;
  const [right, helped, not_yet] = ["right", "helped", "not_yet"].map(count);
  const judged = right + helped + not_yet;
  return {
    right,
    helped,
    not_yet,
    other: tries.length - judged,
    share: judged ? right / judged : null,
  };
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

/** @typedef {{ id: string, at: number, tries: Try[], note?: Note }} Session */

/**
 * Oldest first. A day's tries outside any session are one, which goes by the first one's id.
 * @type {(tries: Try[], notes: Note[]) => Session[]} The tries are oldest first too.
 */
export function sessionsOf(tries, notes) {
  /** @type {Session[]} */
  const sessions = [...groupBy(tries, (made) => made.session ?? isoDay(made.at)).values()].map(
    (own) => ({ id: own[0].session ?? own[0].id, at: own[0].at, tries: own }),
  );
  for (const note of notes) {
    const isIts = (/** @type {Session} */ { id, tries }) =>
      id === note.session || tries.some((made) => made.id === note.session);
    const found = sessions.find((each) => !each.note && isIts(each));
    if (found) found.note = note;
    else sessions.push({ id: note.session, at: note.at, tries: [], note });
  }
  return sessions.sort((a, b) => a.at - b.at);
}

/** @type {(name: string, sessions: Session[]) => string} A note stands in its session's first row. */
export function toCsv(name, sessions) {
  const columns = ["day", "time", "child", "list", "words", "mark", "session", "note"];
  const head = columns.map((key) => t(`results.${key}`));
  const rows = sessions.flatMap((session, number) =>
    (session.tries.length ? session.tries : [null]).map((made, place) => [
      isoDay((made ?? session).at),
      new Date((made ?? session).at).toLocaleTimeString("sv"),
      ...[name, made?.listName ?? "", made ? labelOf(made) : ""].map(asSpreadsheetText),
      made ? t(`mark.${made.mark || "none"}`) : "",
      String(number + 1),
      asSpreadsheetText((place === 0 && session.note?.text) || ""),
    ]),
  );
  const separator = csvSeparator();
  /** @param {string[]} row */
  const line = (row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(separator);
  // Excel needs the BOM for UTF-8.
  return `\ufeff${[head, ...rows].map(line).join("\r\n")}\r\n`;
}
