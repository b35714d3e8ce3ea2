import assert from "node:assert/strict";
import { test } from "node:test";
import { currentVoice, maySpeak } from "../../src/playchest/client/app/voices.js";
import { useBrowserLanguage } from "./fake-language.js";
import { useFakeStorage } from "./fake-storage.js";

// Made up, in the forms that Safari, Android and Chrome give them.
/** @type {(name: string, lang: string, voiceURI?: string, localService?: boolean) => object} */
const voice = (
  name,
  lang,
  voiceURI = `com.apple.voice.compact.${lang}.${name}`,
  localService = true,
) => ({ name, lang, voiceURI, localService, default: true });

const [AMELIE, THOMAS] = [voice("Amélie", "fr-CA"), voice("Thomas", "fr-FR")];
const GRANDMA = voice("Grandma", "fr-FR", "com.apple.eloquence.fr-FR.Grandma");
const BELLS = voice("Bells", "en-US", "com.apple.speech.synthesis.voice.Bells");
const ONLINE = voice("Cloud", "en-GB", "cloud", false);

/** @type {[string, object[], string | undefined][]} */
const CASES = [
  ["fr-FR", [AMELIE, GRANDMA, THOMAS], "Thomas"],
  ["fr-CA", [THOMAS, AMELIE], "Amélie"],
  ["fr", [voice("Canada", "fr_CA"), voice("France", "fr_FR")], "France"],
  ["en-US", [BELLS, ONLINE, voice("Karen", "en-AU")], "Karen"],
  ["en-GB", [ONLINE, THOMAS], undefined],
];

for (const [locale, voices, heard] of CASES)
  test(`${locale} gets a plain voice of the device, from the region`, async () => {
    useFakeStorage();
    Object.assign(globalThis, { speechSynthesis: { getVoices: () => voices } });
    await useBrowserLanguage(locale);
    assert.deepEqual([currentVoice()?.name, maySpeak()], [heard, heard !== undefined]);
  });
