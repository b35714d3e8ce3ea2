import assert from "node:assert/strict";
import { test } from "node:test";
import { useWordsOf } from "../../src/playchest/client/app/language.js";
import { dateText } from "../../src/playchest/client/app/region.js";
import {
  sessionsOf,
  tally,
  toCsv,
  weekOf,
} from "../../src/playchest/client/features/practice/results.js";
import { useBrowserLanguage } from "./fake-language.js";

/** @type {(mark: string, text?: string) => any} */
const made = (mark, text = "sun") => ({
  mark,
  text,
  listName: "S",
  at: +new Date(2030, 0, 31, 9, 5),
});

test("the share leaves out tries that were skipped or not marked", () => {
  const tries = ["right", "helped", "not_yet", "right", "skipped", ""].map((mark) => made(mark));
  assert.deepEqual([tally(tries).share, tally([made("skipped")]).share], [0.5, null]);
});

test("a week begins on Monday, also across the new year", () => {
  const [sunday, monday] = [new Date(2030, 0, 6, 23, 59), new Date(2030, 0, 7)];
  assert.deepEqual([weekOf(+sunday), weekOf(+monday)], [+new Date(2029, 11, 31), +monday]);
});

test("a row adds up", () => {
  const tries = ["right", "helped", "not_yet", "skipped", ""].map((mark) => made(mark));
  const { right, helped, not_yet, other } = tally(tries);
  assert.deepEqual([right, helped, not_yet, other], [1, 1, 1, 2]);
});

test("tries outside a session are taken together by the day, and a note stays with its own", () => {
  /** @type {(id: string, day: number, session?: string) => any} */
  const on = (id, day, session) => ({ id, session, at: +new Date(2030, 0, day, 9) });
  const tries = [on("a", 1), on("b", 1), on("c", 2, "morning"), on("d", 2, "noon"), on("e", 3)];
  const notes = [on("on a", 1, "a"), on("on noon", 2, "noon"), on("alone", 4, "empty")];
  const found = sessionsOf(tries, notes).map((each) => [
    each.tries.map(({ id }) => id).join(""),
    each.note?.id,
  ]);
  assert.deepEqual(found, [
    ["ab", "on a"],
    ["c", undefined],
    ["d", "on noon"],
    ["e", undefined],
    ["", "alone"],
  ]);
});

for (const [tag, sign, mark, date] of [
  ["en-GB", ",", "Right", "31/01/2030"],
  ["en-US", ",", "Right", "1/31/30"],
  ["en-ZA", ";", "Right", "2030/01/31"],
  ["de-CH", ";", "Richtig", "31.01.30"],
  ["es-MX", ",", "Bien", "31/01/30"],
])
  test(`dates and the CSV suit a device in ${tag}`, async () => {
    await useBrowserLanguage(tag);
    await useWordsOf("practice", "word-cards");
    const tries = [{ ...made("right", "May 12"), session: "s" }];
    const sessions = sessionsOf(tries, [
      { id: "n", child: "", session: "s", at: 0, text: "=tired" },
    ]);
    const cells = ["2030-01-31", "09:05:00", 'A ""B""', "S", "'May 12", mark, "1", "'=tired"];
    assert.equal(
      toCsv('A "B"', sessions).split("\r\n")[1],
      cells.map((cell) => `"${cell}"`).join(sign),
    );
    assert.equal(dateText(tries[0].at, { dateStyle: "short" }), date);
  });
