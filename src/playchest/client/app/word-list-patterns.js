// What stands around the words in a pasted list, in the four languages.

const BULLET = "[•◦▪▫‣·●○■□◆◇❖➢➤►▶→✓✔☐☑§\\uf000-\\uf8ff]\\ufe0f?";
const COUNT = "(?:\\d{1,3}(?:\\.\\d{1,2})*|[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})";
const NUMBERING = `\\(${COUNT}\\)|\\[(?:\\d{1,3}|[ x])\\]|#\\d{1,3}|${COUNT}(?:\\.-|\\.?\\)|\\.)|\\d{1,3}(?::|[°º]\\)?| ?[-–—])`;

/** A bullet or a number, in front of an entry or alone. */
export const LIST_MARK = new RegExp(
  `^(?:${BULLET}|(?:[-*] \\[[ x]\\]|[-–—*+>]|${NUMBERING})(?=\\s|$)|\\d{1,3}(?:\\.-|[.)])(?=\\p{L}))`,
  "u",
);
export const BULLET_BETWEEN = /\s[•◦▪●]\s/g;
export const NUMBER_BETWEEN = / +(?=\(?\d{1,3}(?:\.-|[.)]) +\S)/g;

/** A speech sound, as therapists write it: /k/ or [ʃ]. */
export const SOUND = /\/[^\s/]{1,4}\/|\[[^\s\]]{1,4}\]/;
export const QUOTED = /"((?:[^"]|"")*)"|[“„«]([^“”«»]*)[”“»]|‘([^‘]*)’/g;

const PLACES = `initial initiale inicial medial médiale médiane media final finale anlaut inlaut
  auslaut words wörter mots palabras sentences sätze phrases frases blends wortliste`.split(/\s+/);
const OTHERS = `word wort mot palabra list liste lista set group gruppe groupe grupo week woche
  semaine semana level stufe niveau nivel position posición sound sounds laut son sonido target
  picture bild image imagen number nummer numéro número pairs minimal syllable beginning middle
  with mit avec con`.split(/\s+/);

/**
 * Whether a text only names a sound, a place in the word or a part of the list.
 * @param {string} text
 * @param {boolean} isLikely Whether a heading is to be expected here, so that one word will do.
 */
export function soundsLikeHeading(text, isLikely) {
  if (/^(?:https?:|www\.|©)/.test(text)) return true;
  const rest = text.replace(new RegExp(SOUND, "g"), " ");
  const tokens = rest.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const known = tokens.filter((token) => PLACES.includes(token) || OTHERS.includes(token));
  const others = tokens.filter((token) => !known.includes(token));
  if (others.some((token) => token.length > 2 && !/^(?:\d+|sch|the)$/.test(token))) return false;
  if (rest !== text) return known.length > 0 || tokens.length === 0;
  if (!/^[\p{Lu}\p{N}]/u.test(text)) return false;
  const namesPlace = known.some((token) => PLACES.includes(token));
  if (tokens.length === 1) return isLikely && namesPlace;
  return namesPlace || (known.length > 0 && /^\S+ (?:\d+|\p{Lu})$/u.test(text)) || known.length > 1;
}

/** @param {string} text */
export const namesColumn = (text) =>
  [...PLACES, ...OTHERS, "#", "no.", "nr.", "n°"].includes(text.toLowerCase()) ||
  soundsLikeHeading(text, true);

/**
 * Whether the commas in a text belong to a sentence, and do not part a list.
 * @param {string} text
 * @param {boolean} isMarked Whether it has a bullet or a number of its own.
 */
export function isSentence(text, isMarked) {
  const parts = text.split(/[,;]\s*/);
  if (/[!?]["”»]?$/.test(text)) return !parts.slice(0, -1).some((part) => /[!?]$/.test(part));
  const isClosed = /[.…]["”»]?$/.test(text);
  if (!/^\p{Lu}/u.test(text) || !(isClosed || isMarked)) return false;
  if (parts.some((part) => part.split(" ").length > 2)) return true;
  return isClosed && (parts.length === 1 || (parts.length === 2 && /^\p{Ll}/u.test(parts[1])));
}
