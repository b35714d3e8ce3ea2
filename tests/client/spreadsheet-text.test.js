import assert from "node:assert/strict";
import { test } from "node:test";
import { asSpreadsheetText } from "../../src/playchest/client/features/practice/spreadsheet-text.js";

const WOULD_CHANGE = {
  formulas: ["=1+1", "-ing", "+s", "@sun", " =A1", "#N/A", "'tis"],
  dates: [
    "May 12",
    "3. Mai",
    "12 mai",
    "1er août",
    "3 de mayo",
    "Sept-2",
    "1 Mrz",
    "MARCH1",
    "1/2",
  ],
  weekdays: ["Mon", "Tuesday", "Wed", "Thu", "Fri", "Sat", "Sun"].map((day) => `${day}, 5 Jan`),
  times: ["5 pm", "3 p.m.", "10:30", "2030-01-31T10:00"],
  numbers: ["(5)", "007", "$5", "5 €", "50%", ".5", "1e5", "1,000", " 7", "１２", "123456789012"],
  "truth values": ["true", "FALSE", "wahr", "Faux", "verdadero"],
};

for (const [kind, texts] of Object.entries(WOULD_CHANGE))
  test(`${kind} get an apostrophe`, () => {
    assert.deepEqual(
      texts.map(asSpreadsheetText),
      texts.map((text) => `'${text}`),
    );
  });

test("what a spreadsheet leaves alone stays as it is", () => {
  const texts = ["sun", "May", "Käse", "7", "0", "3 cats", "Week 2", "true story", "K-2", ""];
  assert.deepEqual(texts.map(asSpreadsheetText), texts);
});
