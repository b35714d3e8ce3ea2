import assert from "node:assert/strict";
import { test } from "node:test";
import { t } from "../../src/playchest/client/app/language.js";
import { describe } from "../../src/playchest/client/games/throttle/words.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";

useFakeStorage();

for (const [tag, rabbit] of Object.entries({
  "de-AT": "Hase",
  fr: "Lapin",
  "es-MX": "Conejo",
  ja: "Rabbit",
}))
  test(`a browser that asks for ${tag} gets its language, if there is a catalogue`, async () => {
    await useBrowserLanguage(tag);
    assert.equal(t("animal.rabbit"), rabbit);
  });

const PLURALS = {
  en: ["1 square to go", "2 squares to go"],
  de: ["noch ein Feld.", "noch 2 Felder."],
  fr: ["à une case de", "à 2 cases de"],
  es: ["a una casilla de", "a 2 casillas de"],
};

for (const [tag, forms] of Object.entries(PLURALS))
  test(`numbers get the plural of ${tag}`, async () => {
    await useBrowserLanguage(tag);
    /** @type {any} */
    const view = { track: 3, cars: { red: 2, blue: 1 }, finished: [], cards: [] };
    for (const form of forms) assert.ok(describe(view, []).includes(form), form);
  });
