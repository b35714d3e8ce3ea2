// Which of the browser's voices speaks.

import { homeLocale, language } from "./language.js";
import { recall, rememberEntry } from "./stored.js";

/** Apple's joke voices and its robotic ones. Their names are translated, but not these. */
const NOVELTY = /eloquence|speech\.synthesis\.voice\.[A-Z](?!lex$)/;

/** Chrome begins to load the list when it is first asked. */
export const allVoices = () => globalThis.speechSynthesis?.getVoices() ?? [];

/** @param {string} tag Android writes fr_FR. */
const tidied = (tag) => tag.toLowerCase().replaceAll("_", "-");

/** @param {string} tag */
const languageOf = (tag) => tidied(tag).split("-")[0];

/** The voices for a language, best first. */
export function voicesOnOffer(locale = language()) {
  const wishes = [locale, ...navigator.languages, homeLocale()]
    .map(tidied)
    .filter((tag) => tag.includes("-"));
  /** @param {SpeechSynthesisVoice} voice Safari marks every one as `default`, so that counts least. */
  const flaws = (voice) => {
    const wish = wishes.findIndex((tag) => tidied(voice.lang).startsWith(tag));
    const region = wish < 0 ? wishes.length : wish;
    return [!voice.localService, NOVELTY.test(voice.voiceURI), region, !voice.default].map(Number);
  };
  return allVoices()
    .filter((voice) => languageOf(voice.lang) === languageOf(locale))
    .sort(
      (one, other) =>
        flaws(one)
          .map((flaw, at) => flaw - flaws(other)[at])
          .find(Boolean) ?? 0,
    );
}

/** An online voice is sent the children's names, so it speaks only if a grown-up chose it. */
export function currentVoice(locale = language()) {
  const [voices, chosen] = [voicesOnOffer(locale), recall("voices")[languageOf(locale)]];
  return (
    voices.find((each) => each.voiceURI === chosen) ?? voices.find((each) => each.localService)
  );
}

/** Some browsers speak with the device's voice, but list none. */
export const maySpeak = (locale = language()) =>
  Boolean(currentVoice(locale)) || allVoices().length === 0;

/** @param {string} uri It stays on this device, since no other has the same voices. */
export function chooseVoice(uri) {
  rememberEntry("voices", language(), uri);
}
