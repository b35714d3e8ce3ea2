// The words with which lists are labelled, in the four languages.

/** A speech sound, as therapists write it: /k/ or [ʃ]. */
export const SOUND = /\/[^\s/]{1,4}\/|\[[^\s\]]{1,4}\]/;

const PLACES = `initial initiale inicial medial médiale médiane media final finale anlaut inlaut
  auslaut words wörter mots palabras sentences sätze phrases frases blends wortliste`.split(/\s+/);
const TERMS = `word wort mot palabra list liste lista set group gruppe groupe grupo week woche
  semaine semana level stufe niveau nivel position posición sound sounds laut son sonido target
  picture bild image imagen number nummer numéro número no nr pairs minimal syllable beginning
  middle`.split(/\s+/);
const JOINERS = "and und et y vs with mit avec con".split(" ");
const FILLER = /^(?:\p{L}|\d+|[tscp]h|sch|ng|[bcdfgpst][lr]|the|in|at|im|am|en|de|au|al|du)$/u;

/** @param {string} text */
const wordsOf = (text) =>
  text
    .replace(new RegExp(SOUND, "g"), " sound ")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** It says nothing but which sound, place or column is meant. @param {string} text */
export function namesColumn(text) {
  const telling = wordsOf(text).filter((word) => !FILLER.test(word) || JOINERS.includes(word));
  const isKnown = (/** @type {string} */ word) => [PLACES, TERMS, JOINERS].flat().includes(word);
  return text === "#" || (telling.length > 0 && telling.every(isKnown));
}

/** The same for a line of its own, where a lone "word" or "Bild" is one to say. @param {string} text */
export function isLabel(text) {
  const words = wordsOf(text);
  const namesPlace = /^\p{Lu}/u.test(text) && PLACES.includes(words[0] ?? "");
  return namesColumn(text) && (words.length > 1 || namesPlace || SOUND.test(text));
}
