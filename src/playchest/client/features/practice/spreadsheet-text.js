// Keeping people's words as text in a spreadsheet, which turns all that it can into something else.

import { normalized } from "../../lib/normalized.js";
import { LANGUAGES } from "../../locales/languages.js";

const FORMULA_OR_ERROR = /^\s*[=+\-@#'＝＋－＠]|^[\t\r\n]/;
/** It comes out as it went in. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/;
const TRUTH_VALUES = "true false wahr falsch vrai faux verdadero falso".split(" ");
/** What stands beside the digits of a time, a date, an amount or a power of ten. */
const BESIDE_DIGITS = "a am p pm m h uhr t z e de del st nd rd th er mrz r chf eur usd".split(" ");

/** @param {string} text */
const wordsOf = (text) =>
  normalized(text, "NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** Of every month and weekday. */
const CALENDAR_WORDS = Object.keys(LANGUAGES).flatMap((language) => {
  const format = new Intl.DateTimeFormat(language, { month: "long", weekday: "long" });
  const days = Array.from({ length: 12 }, (_, at) => format.format(new Date(2030, at, 1)));
  return days.flatMap(wordsOf);
});

/** @param {string} word */
const belongsToValue = (word) =>
  BESIDE_DIGITS.includes(word) ||
  (word.length > 2 && CALENDAR_WORDS.some((name) => name.startsWith(word)));

/** @param {string} text */
function wouldChange(text) {
  if (FORMULA_OR_ERROR.test(text) || TRUTH_VALUES.includes(text.trim().toLowerCase())) return true;
  return /\p{Nd}/u.test(text) && !PLAIN_NUMBER.test(text) && wordsOf(text).every(belongsToValue);
}

/** @param {string} text */
export const asSpreadsheetText = (text) => (wouldChange(text) ? `'${text}` : text);
