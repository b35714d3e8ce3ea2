import assert from "node:assert/strict";
import { test } from "node:test";
import { readPieces, readWordList } from "../../src/playchest/client/app/word-list.js";
import { CASES, SUN_AND_SOCK } from "./pastes.js";

test("entries are read as people paste them", () => {
  for (const [text, entries] of CASES) assert.deepEqual(readWordList(text, true), entries, text);
});

test("the words are told from what stands around them", () => {
  for (const text of SUN_AND_SOCK)
    assert.deepEqual(readWordList(text, true), ["sun", "sock"], text);
});

test("a comma may be told not to part entries", () => {
  assert.deepEqual(readWordList("1. bee, pea\n2. key, tea", false), ["bee, pea", "key, tea"]);
});

test("what may be a heading or a note is left out, where it can be seen", () => {
  /** @type {[string, string[], string[]][]} */
  const cases = [
    ["SH- The Quiet Sound\nship\nfish", ["ship", "fish"], ["SH- The Quiet Sound"]],
    [
      "1. p and b\npea, bee\n2. f vs v\nfan",
      ["pea", "bee", "fan"],
      ["1.", "p and b", "2.", "f vs v"],
    ],
    ["nose (z)\nsun /s/", ["nose", "sun"], ["(z)", "/s/"]],
    ["شمس، قمر؛ بحر", ["شمس", "قمر", "بحر"], []],
    ["1. bread and butter\n2. I and you", ["bread and butter", "I and you"], ["1.", "2."]],
    ["Sun\nsock", ["Sun", "sock"], []],
    ["Bild\nWoche\nSonne", ["Bild", "Woche", "Sonne"], []],
    ["**Tiere**\nHund, Katze", ["Hund", "Katze"], ["Tiere"]],
  ];
  for (const [text, entries, leftOut] of cases) {
    const shown = readPieces(text, true).filter((piece) => !piece.isEntry);
    assert.deepEqual(
      [readWordList(text, true), shown.map((piece) => piece.text)],
      [entries, leftOut],
    );
  }
});
