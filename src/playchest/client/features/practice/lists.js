// What a list of cards is, and how large it may be.

import { PASTED } from "../../app/children.js";
import { Refused } from "../../app/error-text.js";
import { t } from "../../app/language.js";
import { settings } from "../../app/settings.js";
import { newId } from "../../lib/ids.js";

/**
 * @typedef {object} Word
 * @property {string} text
 * @property {string} picture An emoji, a photo as a data URL, or nothing.
 *
 * @typedef {Word[]} Card One word, or a pair.
 *
 * @typedef {object} List
 * @property {string} id
 * @property {string} name
 * @property {Card[]} cards
 * @property {boolean} shuffled
 * @property {number} tries In each turn.
 * @property {boolean} sameCard Whether a turn's tries are all of one card.
 * @property {string} [locale] Of its words, where a file has said so.
 */

export const LIMITS = { lists: 100, words: 200, letters: 200, name: 60, tries: 10 };

const ONE_EMOJI =
  "(?:\\p{Regional_Indicator}{2}|[#*0-9]\\ufe0f?\\u20e3|\\p{Extended_Pictographic}[\\p{Emoji_Modifier}\\ufe0f]?)";
export const EMOJI = new RegExp(`${ONE_EMOJI}(?:\\u200d${ONE_EMOJI}){0,4}`, "u");

/**
 * @param {string} name
 * @param {Card[]} cards
 * @returns {List}
 */
export const newList = (name, cards) => ({
  id: newId(),
  name: name.slice(0, LIMITS.name),
  cards,
  shuffled: false,
  tries: 1,
  sameCard: true,
});

/** @param {Card} card */
export const textOf = (card) =>
  card
    .map(({ text, picture }) => text || (isPhoto(picture) ? "" : picture))
    .filter(Boolean)
    .join(", ");

/** Tells a card with no word from the others in the results. @param {Card} card */
export function photoCodeOf(card) {
  if (textOf(card)) return undefined;
  let sum = 0;
  for (const sign of card.map(({ picture }) => picture).join())
    sum = (sum * 131 + sign.charCodeAt(0)) % 1_679_609;
  return sum.toString(36).toUpperCase().padStart(4, "0");
}

/** @param {string} picture */
export const isPhoto = (picture) => picture.startsWith("data:image/");

/**
 * "🐝 bee" and "bee 🐝" bring their picture along.
 * @param {string} entry
 * @returns {Word}
 */
export function wordOf(entry) {
  const [picture = ""] = entry.match(EMOJI) ?? [];
  const text = entry.replace(picture, "").trim();
  const isApart = (entry.startsWith(picture) || entry.endsWith(picture)) && !EMOJI.test(text);
  return isApart ? { text, picture } : { text: entry, picture: "" };
}

/** @param {Pick<List, "name" | "cards">} list */
export function checkSize({ name, cards }) {
  const words = cards.flat();
  if (words.length > LIMITS.words)
    throw new Refused("practice.too_many_words", { name, limit: LIMITS.words });
  const long = words.find(({ text }) => text.length > LIMITS.letters);
  if (long) {
    const values = { start: long.text.slice(0, 20), limit: LIMITS.letters };
    throw new Refused("practice.too_long", values);
  }
}

/**
 * A list as it is played, without the cards that are still blank.
 * @param {string} id
 * @returns {Promise<List | undefined>}
 */
export async function listToPlay(id) {
  if (id === PASTED) {
    const cards = settings().entries.map((entry) => [wordOf(entry)]);
    return { ...newList(t("practice.pasted"), cards), id };
  }
  const list = await (await import("./store.js")).storedList(id);
  if (!list) return undefined;
  const cards = list.cards.map((card) => card.filter(({ text, picture }) => text || picture));
  return { ...list, cards: cards.filter((card) => card.length) };
}
