import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../src/playchest/client/locales/languages.js";

const ROOT = new URL("../../", import.meta.url);
const CLIENT = new URL("src/playchest/client/", ROOT);
const PLURAL_FORM = /\.(zero|one|two|few|many)$/;

/** @type {(language: string, file: string) => Record<string, string>} */
const read = (language, file) =>
  JSON.parse(readFileSync(new URL(`locales/${language}/${file}`, CLIENT), "utf-8"));

/** @param {string} language */
const filesOf = (language) => readdirSync(new URL(`locales/${language}`, CLIENT)).sort();

const CATALOGUES = filesOf("en").filter((file) => file !== "starter-lists.json");

/** @param {string} text */
const blanksIn = (text) => (text.toLowerCase().match(/\{\w+\}/g) ?? []).sort().join();

/**
 * A text with a count has a form for each of the language's own plural categories.
 * @param {string} language
 * @param {Record<string, string>} words
 * @param {Record<string, string>} english
 */
function faultsOf(language, words, english) {
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  forms.delete("other");
  /** @type {Map<string, string>} The English text that each key is held to. */
  const wanted = new Map();
  for (const [key, text] of Object.entries(english)) {
    if (PLURAL_FORM.test(key) && key.replace(PLURAL_FORM, "") in english) continue;
    wanted.set(key, text);
    if (text.includes("{count}") || `${key}.one` in english)
      for (const form of forms) wanted.set(`${key}.${form}`, english[`${key}.${form}`] ?? text);
  }
  /** A voice cannot decline a digit, so "one" may be spelt out. @type {(key: string, text: string) => string} */
  const blanks = (key, text) => blanksIn(key.endsWith(".one") ? text.replace("{count}", "") : text);
  /** @param {string} key */
  const isFaulty = (key) =>
    !(wanted.has(key) && words[key]?.trim()) ||
    blanks(key, words[key]) !== blanks(key, `${wanted.get(key)}`);
  return [...new Set([...wanted.keys(), ...Object.keys(words)])].filter(isFaulty);
}

test("each language is a folder and a line", () => {
  const folders = readdirSync(new URL("locales", CLIENT)).filter((name) => !name.includes("."));
  assert.deepEqual(folders.sort(), Object.keys(LANGUAGES).sort());
});

for (const language of Object.keys(LANGUAGES))
  test(`${language} misses no file, key, blank or plural form`, () => {
    assert.deepEqual(filesOf(language), filesOf("en"));
    for (const file of CATALOGUES)
      assert.deepEqual(faultsOf(language, read(language, file), read("en", file)), [], file);
    assert.equal(read(language, "common.json")["gate.numbers"].split(" ").length, 9);
  });

test("no line breaks inside a square's name, or before French punctuation", () => {
  const breakable = Object.keys(LANGUAGES).flatMap((language) => {
    const gap = language === "fr" ? / [?!:;»]|« |\{letter\} \{/ : /\{letter\} \{/;
    const texts = CATALOGUES.flatMap((file) => Object.values(read(language, file)));
    return texts.filter((text) => gap.test(text));
  });
  assert.deepEqual(breakable, []);
});

test("Polish may have its three plural forms, and must", () => {
  const english = { cards: "{count} cards", "cards.one": "{count} card" };
  const polish = { cards: "{count} karty", "cards.one": "{count} karta" };
  assert.deepEqual(faultsOf("pl", polish, english).sort(), ["cards.few", "cards.many"]);
  const whole = { ...polish, "cards.few": "{count} karty", "cards.many": "{count} kart" };
  assert.deepEqual(faultsOf("pl", whole, english), []);
});

/**
 * The catalogues that are loaded whenever a script runs.
 * @param {string} path
 */
function cataloguesFor(path) {
  const always = ["common", "throttle", "treasure"];
  const [, feature] = path.match(/features\/([\w-]+)/) ?? [];
  if (/practice\/(word-|mark|store|session-dialog|who-plays|note-field)/.test(path))
    return [...always, "word-cards"];
  if (path.endsWith("home/namesake.js")) return [...always, "pages"];
  if (path.endsWith("backup/index.js")) return [...always, "grown-ups"];
  if (feature === "practice") return [...always, feature, "word-cards", "pages"];
  if (feature) return [...always, feature, ...(feature === "home" ? [] : ["pages"])];
  if (path.includes("static_client")) return [...always, "standalone"];
  if (/ui\/(faults|link-card|network-form)/.test(path)) return [...always, "pages"];
  return path.endsWith("treasure/settings-form.js") ? [...always, "grown-ups"] : always;
}

test("a script spells out only keys that are in its own catalogues", () => {
  const scripts = [CLIENT, new URL("static_client/", ROOT)].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf-8" })
      .filter((path) => path.endsWith(".js"))
      .map((path) => new URL(path, folder)),
  );
  const everyWord = Object.assign({}, ...CATALOGUES.map((file) => read("en", file)));
  const used = scripts.flatMap((url) => {
    const [script, path] = [readFileSync(url, "utf-8"), url.href.slice(ROOT.href.length)];
    const words = Object.assign(
      {},
      ...cataloguesFor(path).map((name) => read("en", `${name}.json`)),
    );
    const spelt = [
      ...script.matchAll(/(?<![.\w])(t|message|treasureText|treasureMessage)\(\s*"([\w.]+)"/g),
    ].map(([, call, key]) => (call.startsWith("treasure") ? `treasure.${key}` : key));
    const chosen = [...script.matchAll(/^(?! *\/?\*).*?"(\w+\.[\w.]+)"/gm)].map(([, key]) => key);
    const keys = [...spelt, ...chosen.filter((key) => key in everyWord)];
    return keys.map((key) => ({ path, key, isThere: key in words }));
  });
  assert.ok(used.length > 300);
  assert.deepEqual(
    used.filter(({ isThere }) => !isThere),
    [],
  );
});
