import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { childBehind, children } from "../../src/playchest/client/app/children.js";
import { MATCHING, withLevels } from "../../src/playchest/client/app/matching-robot.js";
import { migrate, withEntries } from "../../src/playchest/client/app/migration/index.js";
import { settings } from "../../src/playchest/client/app/settings.js";
import { needsMigration, recall } from "../../src/playchest/client/app/stored.js";
import { useFakeStorage } from "./fake-storage.js";
import { CASES, SUN_AND_SOCK } from "./pastes.js";

/** @param {Record<string, unknown>} stored */
function migrated(stored) {
  const { localStorage } = useFakeStorage(stored);
  assert.ok(needsMigration());
  migrate();
  assert.ok(!needsMigration());
  return localStorage;
}

for (const release of ["bc8b8dc", "8d19e2d"])
  test(`every key of ${release} is read whole`, () => {
    const file = new URL(`../promises/${release}/browser.json`, import.meta.url);
    const entries = Object.entries(JSON.parse(readFileSync(file, "utf-8")).keys);
    const then = Object.fromEntries(
      entries.map(([key, json]) => [key.slice("playchest.".length), JSON.parse(json)]),
    );
    migrated(then);
    const { names, bots, practice, settings: chosen, ...unchanged } = then;
    for (const [key, value] of Object.entries(unchanged))
      assert.deepEqual(recall(/** @type {any} */ (key)), value, key);
    const { words: _, ...others } = chosen;
    assert.deepEqual(recall("settings"), { ...others, entries: ["sun", "Käse", "sock"] });
    for (const animal of then.people) {
      const { name, taught, bots: own } = childBehind(animal) ?? {};
      assert.deepEqual([name, taught, own], [names[animal] ?? "", then.taught, bots]);
    }
    for (const { id, list } of practice?.children ?? [])
      assert.deepEqual([childBehind("rabbit")?.id, childBehind("rabbit")?.list], [id, list]);
  });

test("a name that two seats or two children have is given to neither", () => {
  const ada = { id: "a", name: "Ada", picture: "fox", list: "" };
  for (const [names, listed] of [
    [{ fox: "Ada", owl: "ADA" }, [ada]],
    [{ fox: "Ada" }, [ada, { ...ada, id: "b" }]],
  ]) {
    migrated({ names, practice: { children: listed } });
    assert.deepEqual([childBehind("fox")?.name, childBehind("fox")?.isListed], ["Ada", false]);
    assert.equal(children().filter((child) => child.isListed).length, Object.keys(listed).length);
  }
});

test("the matching robot keeps its level for each group, and no old name is left behind", () => {
  const levels = { "fox owl": { level: "steady", at: 5 }, bear: { level: "gentle", at: 1 } };
  const storage = migrated({ names: { fox: "Zoë" }, "levels.throttle": levels });
  const game = /** @type {any} */ ({ name: "throttle", ladder: ["gentle", "random", "steady"] });
  const levelFor = (/** @type {string[]} */ animals) => {
    const seats = animals.map((picture) => ({
      name: "",
      picture,
      bot: null,
      alias: childBehind(picture)?.id,
    }));
    return withLevels(game, [{ name: "", picture: "", bot: MATCHING }, ...seats])[0].bot;
  };
  assert.deepEqual([["owl", "fox"], ["bear"], ["fox"]].map(levelFor), [
    "steady",
    "gentle",
    "random",
  ]);
  assert.equal(storage.getItem("playchest.names"), null);
});

test("a stored list gives the entries that its release gave, and is never read again", () => {
  /** @type {(words: string, more?: object) => string[]} */
  const entriesOf = (words, more) =>
    withEntries({ words, tidyWords: true, ...more }).settings.entries;
  for (const [text, entries] of CASES) assert.deepEqual(entriesOf(text), entries, text);
  for (const text of SUN_AND_SOCK) assert.deepEqual(entriesOf(text), ["sun", "sock"], text);
  assert.deepEqual(entriesOf("A. Lincoln\n• sun", { flippedWords: ["1 0 A.", "1 1 sun"] }), [
    "A. Lincoln",
  ]);
  assert.deepEqual(entriesOf("Final\n• sun\nSet A: o, 1", { tidyWords: false }), [
    "Final",
    "sun",
    "Set A: o",
    "1",
  ]);
  migrated({ settings: { words: "rose (z)", tidyWords: true } });
  assert.deepEqual(settings().entries, ["rose (z)"]);
});
