import assert from "node:assert/strict";
import { test } from "node:test";
import { useWordsOf } from "../../src/playchest/client/app/language.js";
import { tally, toCsv, weekOf } from "../../src/playchest/client/features/practice/results.js";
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

for (const [language, row] of [
  ["en", `"2030-01-31","09:05:00","A ""B""","S","'May 12","Right"`],
  ["de", `"2030-01-31";"09:05:00";"A ""B""";"S";"'May 12";"Richtig"`],
])
  test(`the CSV suits a spreadsheet in ${language}`, async () => {
    await useBrowserLanguage(language);
    await useWordsOf("practice", "word-cards");
    assert.equal(toCsv('A "B"', [made("right", "May 12")]).split("\r\n")[1], row);
  });
