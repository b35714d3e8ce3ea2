import assert from "node:assert/strict";
import { test } from "node:test";
import { readWordList } from "../../src/playchest/client/app/word-list.js";

/** @type {[string, string[]][]} */
const CASES = [
  ["sun\nsock\n\n  sea shell \n", ["sun", "sock", "sea shell"]],
  ["sun, sock,sea shell;soup,\r\nsix", ["sun", "sock", "sea shell", "soup", "six"]],
  ["sun\tsock\t\t\r\n\tyes, please\tsix", ["sun", "sock", "yes, please", "six"]],
  ['"two\nlines"\t"say ""sun"""\tit\'s', ["two lines", 'say "sun"', "it's"]],
  ['"yes, please", no', ["yes, please", "no"]],
  ['5" nail\nsay "sun" twice', ['5" nail', 'say "sun" twice']],
  [
    "1. sun\n2)\tsock, sea\n• six\n- soup\n-ing\n3 pigs",
    ["sun", "sock", "sea", "six", "soup", "-ing", "3 pigs"],
  ],
  ["\ufeffKa\u0308se\u200b\u00a0Brot\rsun\nsun", ["Käse Brot", "sun", "sun"]],
  ["```text\nsun\n```", ["sun"]],
  [" ,\n\t;", []],
  ["1. sun\t3. run\n2. sock\t4. rock", ["sun", "sock", "run", "rock"]],
  ["1\tsun\t3\trun\n2\tsock\t4\trock", ["sun", "sock", "run", "rock"]],
  ["Set A: moon, map\nSet B: lamp, drum, and ham.", ["moon", "map", "lamp", "drum", "ham"]],
  ["Initial /f/\n\n  • fan\n  • foot\nFinal /f/\n\n  • leaf", ["fan", "foot", "leaf"]],
  ['/k/ "cup, key"\n/g/ "goat" "wagon"', ["cup", "key", "goat", "wagon"]],
  ["1. Look, a lamb!\n2. Lily likes limes, plums.", ["Look, a lamb!", "Lily likes limes, plums."]],
  ["Mum says: sit down!\nYes, please.", ["Mum says: sit down!", "Yes, please."]],
  ["Homework for Monday\nsun, sock, soup", ["sun", "sock", "soup"]],
  ['sep=,\nsun,"two\nlines",soup\u0000', ["sun", "two lines", "soup"]],
  ["1, 2, 3", ["1", "2", "3"]],
  ["1\t2\n3\t4", ["1", "2", "3", "4"]],
  ["1 cow\n2 cats\n3 pigs", ["1 cow", "2 cats", "3 pigs"]],
  ["a\ne\ni\no\nu", ["a", "e", "i", "o", "u"]],
  [
    "fan\nfinal\nword\nSet it up\nhis/her/its",
    ["fan", "final", "word", "Set it up", "his/her/its"],
  ],
  ["Sonne, Salz, Käse.", ["Sonne", "Salz", "Käse"]],
  ["🐝 bee, 🐸", ["🐝 bee", "🐸"]],
];
const SUN_AND_SOCK = [
  "1\tsun\n2\tsock",
  "No.\tWord\n1\tsun\n2\tsock",
  "1 sun\n2 sock",
  "a)\tsun\nb)\tsock",
  "A. sun\nB. sock",
  "i. sun\nii. sock",
  "(1)\tsun\n(2)\tsock",
  "1.- sun\n2.- sock",
  "1.sun\n2.sock",
  "1 - sun\n2 - sock",
  "1. sun 2. sock",
  "\uf0b7\tsun\no\tsock",
  "☐ sun ______\n☐ sock ______",
  "- [ ] sun\n- [x] sock",
  "sun • sock",
  "sun     sock",
  `sun\n${" ".repeat(50_000)}sock`,
  "| Words |\n|---|\n| sun |\n| sock |",
  "## Week 3\n1. **sun**\n2. **sock**",
  "For Monday:\nsun\nsock",
  "Initial S words\nsun\nsock",
  "Homework\nInitial /s/\n- sun\n- sock",
  "Anlaut\nsun\nAuslaut\nsock",
  "Initial\tFinal\nsun\tsock",
  "/s/ - sun, sock",
  "Mots : sun ; sock.",
  "“sun”, „sock“",
  "« sun » « sock »",
  "sun\nsock\n\nwww.example.org",
];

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
