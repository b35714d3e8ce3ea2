// Whatever a reader is given, it gives a result that can be used, or a refusal that names the cause.
// For a long run: RUNS=20000 node --test tests/client/any-input.test.js

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { openDB } from "idb";
import { children } from "../../src/playchest/client/app/children.js";
import { Refused } from "../../src/playchest/client/app/error-text.js";
import { listFeatures } from "../../src/playchest/client/app/features.js";
import { houseRules } from "../../src/playchest/client/app/house-rules.js";
import { useWordsOf } from "../../src/playchest/client/app/language.js";
import { withEntries } from "../../src/playchest/client/app/migration/index.js";
import { momentText } from "../../src/playchest/client/app/region.js";
import { changeSettings, complete, settings } from "../../src/playchest/client/app/settings.js";
import { readWordList } from "../../src/playchest/client/app/word-list.js";
import { readBackup, restoreBackup } from "../../src/playchest/client/features/backup/file.js";
import { lineUpFrom } from "../../src/playchest/client/features/companion/line-up.js";
import * as throttle from "../../src/playchest/client/features/companion/throttle/editor.js";
import * as treasure from "../../src/playchest/client/features/companion/treasure/draft.js";
import { loadPart } from "../../src/playchest/client/features/practice/backup.js";
import { checkSize, textOf } from "../../src/playchest/client/features/practice/lists.js";
import { BoardFile, writeBoard } from "../../src/playchest/client/features/practice/open-board.js";
import { sessionsOf, toCsv } from "../../src/playchest/client/features/practice/results.js";
import { allOf } from "../../src/playchest/client/features/practice/store.js";
import { scanOptions } from "../../src/playchest/client/features/switches/options.js";
import { extras } from "../../src/playchest/client/games/treasure/rivals.js";
import { normalized } from "../../src/playchest/client/lib/normalized.js";
import { pack, unpack } from "../../src/playchest/client/lib/packing.js";
import { strToU8, zipSync } from "../../src/playchest/client/vendor/fflate.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";
import { fromPython } from "./python.js";

fc.configureGlobal({ seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
useFakeStorage();
await useBrowserLanguage("en");
await useWordsOf("practice", "backup");
listFeatures({ practice: { load: async () => ({ feature: { backup: loadPart } }) } });

const sample = (/** @type {string} */ name) =>
  JSON.parse(readFileSync(new URL(`../promises/${name}`, import.meta.url), "utf8"));
const { link, position_link } = sample("8d19e2d/browser.json");
const { games } = fromPython("catalogue");

/** @type {unknown[]} */
const ODD = [null, "", -1, 0.5, 1e300, [], [[]], {}, { toString: 0 }, "constructor", "__proto__"];
const anyValue = fc.oneof(fc.constantFrom(...ODD), fc.jsonValue({ maxDepth: 2 }));

/** @type {(value: any, route: number[], other: unknown) => any} */
function withReplaced(value, [turn, ...route], other) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (turn === undefined || !keys.length) return other;
  const key = keys[turn % keys.length];
  const changed = withReplaced(value[key], route, other);
  return Object.assign(structuredClone(value), { [key]: changed });
}

/** A value from nothing seldom gets past a reader's first check. @param {unknown} whole */
function spoilt(whole) {
  const route = fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 5 });
  return fc
    .array(fc.tuple(route, anyValue), { maxLength: 3 })
    .map((changes) => changes.reduce((value, change) => withReplaced(value, ...change), whole));
}

/** @param {Uint8Array} whole */
const spoiltBytes = (whole) =>
  fc
    .tuple(fc.noBias(fc.nat(whole.length - 1)), fc.option(fc.nat(255)))
    .map(([at, byte]) =>
      whole
        .map((old, place) => (place === at ? (byte ?? 0) : old))
        .slice(0, byte === null ? at : undefined),
    );

/** @type {<Result>(reading: Promise<Result>) => Promise<Result | undefined>} */
const unlessRefused = (reading) =>
  reading.catch((error) => void assert.ok(error instanceof Refused, error));

const PASTED = [
  ...'\n\n\t ",;:.-|#*()/•“”\u0301\u200b\ud800',
  "sun",
  "Words",
  "1.",
  "2)",
  "/k/",
  "🐝",
];
const pastes = fc.string({
  unit: fc.oneof(fc.constantFrom(...PASTED), fc.string({ unit: "binary", maxLength: 2 })),
  size: "medium",
});

test("any paste gives entries of one line each", () => {
  const check = (/** @type {string} */ text, /** @type {boolean} */ flag) => {
    const stored = withEntries({ words: text, tidyWords: flag }).settings.entries;
    for (const entry of [...readWordList(text, flag), ...stored]) assert.match(entry, /^[^\n\t]+$/);
  };
  fc.assert(fc.property(pastes, fc.boolean(), check));
});

test("a long run of accents is normalised in short pieces, and other text as usual", (t) => {
  fc.assert(fc.property(pastes, (text) => normalized(text) === text.normalize()));
  const { mock } = t.mock.method(String.prototype, "normalize");
  assert.equal(readWordList(`x${"\u0301\u0316".repeat(1000)}`, true)[0].length, 2001);
  assert.ok(mock.calls.every((call) => String(call.this).length < 40));
});

test("any link gives an object or nothing, and an overlong one nothing", () => {
  const isObjectOrNothing = (/** @type {string} */ text) => typeof unpack(text) === "object";
  fc.assert(fc.property(fc.oneof(fc.string(), anyValue.map(pack)), isObjectOrNothing));
  assert.equal(unpack(pack({ entries: ["語".repeat(50_000)] }))?.entries[0].length, 50_000);
  assert.equal(unpack(pack({ words: "a".repeat(200_000) })), null);
});

/** @type {(game: any, options: Record<string, unknown>) => void} */
function checkOptions(game, options) {
  for (const { name, low, high } of game.options.filter(
    (/** @type {any} */ each) => each.name in options,
  ))
    assert.ok(
      typeof options[name] === "boolean" ||
        (Number(options[name]) >= low && Number(options[name]) <= high),
    );
}

function checkSettings() {
  for (const game of games) checkOptions(game, houseRules(game));
  assert.ok(scanOptions(settings()).step >= 500);
  assert.equal(typeof extras().rivalName, "string");
  assert.ok(settings().entries.every((entry) => typeof entry === "string"));
}

test("any settings link gives settings to play by", () => {
  const check = (/** @type {any} */ found) => {
    changeSettings(complete(withEntries(found).settings));
    checkSettings();
  };
  fc.assert(fc.property(spoilt(unpack(link.replace("settings=", ""))), check));
});

test("any position's link gives a line-up and the lines of a record", () => {
  const hunt = unpack(position_link.replace("copy/", ""));
  const race = { ...hunt, options: { track: 5 }, position: { cars: { red: 4 }, in_hand: 2 } };
  for (const [name, part, whole] of /** @type {const} */ ([
    ["throttle", throttle, race],
    ["treasure", treasure, hunt],
  ])) {
    const game = games.find((/** @type {any} */ each) => each.name === name);
    const check = (/** @type {any} */ found) => {
      const [options, { turn, players }] = [
        houseRules(game, found.options),
        lineUpFrom(game, found),
      ];
      checkOptions(game, options);
      assert.ok(turn < players);
      const lines = part.linesOf(part.draftFrom(found.position, options, game));
      assert.doesNotMatch(Object.values(lines).join(), /[^\w ,]|NaN|undefined|null/);
    };
    fc.assert(fc.property(spoilt(whole), check));
  }
});

test("any board file gives lists that can be saved again, or a refusal", async () => {
  const { images: _, ...board } = sample("8d19e2d/list.obf"); // decoding a picture needs a page
  const manifest = { root: "a.obf", paths: { boards: { 1: "a.obf" }, images: {} } };
  /** @param {any} files */
  const zipped = (files) =>
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, value]) => [name, strToU8(JSON.stringify(value))]),
      ),
      { mtime: "2030-01-01" },
    );
  const linking = { ...board, buttons: [{ label: "On", load_board: { id: 1, path: "b.obf" } }] };
  const files = { "manifest.json": manifest, "a.obf": linking, "b.obf": { ...board, name: "" } };
  const contents = fc.oneof(
    spoilt(board).map((value) => JSON.stringify(value)),
    spoilt(files).map(zipped),
    spoiltBytes(zipped(files)),
  );
  const check = async (/** @type {any} */ content) => {
    const opened = BoardFile.open(new File([content], "file.obz"));
    const lists = await unlessRefused(opened.then((file) => file.toLists(file.boards, "file")));
    for (const list of lists ?? []) {
      checkSize(list);
      assert.equal(JSON.parse(writeBoard(list)).buttons.length, list.cards.flat().length);
    }
  };
  await fc.assert(fc.asyncProperty(contents, check));
});

test("any backup is refused, or gives children, lists and results that can be shown", async () => {
  const whole = sample("backup-1.json");
  await allOf("lists"); // which makes the database
  const database = await openDB("playchest-practice");
  const check = async (/** @type {any} */ found) => {
    useFakeStorage();
    for (const name of database.objectStoreNames) await database.clear(name);
    const file = await unlessRefused(readBackup(new Blob([JSON.stringify(found)])));
    if (!file) return assert.deepEqual(children(), []);
    assert.doesNotMatch(momentText(file.made), /Invalid/);
    await restoreBackup(file);
    checkSettings();
    assert.ok(
      children().every(
        ({ name, picture }) => typeof name === "string" && typeof picture === "string",
      ),
    );
    for (const { cards } of file.lists) cards.map(textOf);
    assert.doesNotMatch(toCsv("Ada", sessionsOf(file.tries, file.notes)), /NaN|Invalid|undefined/);
    assert.deepEqual(await allOf("tries"), file.tries);
  };
  await fc.assert(fc.asyncProperty(spoilt(whole), check), {
    examples: [[{ ...whole, made: 1e300 }]],
  });
});
