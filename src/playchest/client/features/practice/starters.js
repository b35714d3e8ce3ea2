// The starter lists, by sound and place in the word. Their words also find pictures for a paste.

import { language } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { wordOf } from "./lists.js";

/** @import { Card } from "./lists.js" */

/** @returns {Promise<Map<string, Card[]>>} In the page's language, by name. */
export async function loadStarters() {
  const answer = await loaded(
    fetch(new URL(`../../locales/${language()}/starter-lists.json`, import.meta.url)),
  );
  /** @type {Record<string, string>} */
  const lists = await answer.json();
  /** @param {string} text */
  const cardsIn = (text) => text.split(", ").map((card) => card.split(" + ").map(wordOf));
  return new Map(Object.entries(lists).map(([name, text]) => [name, cardsIn(text)]));
}

/** @returns {Promise<Map<string, string>>} An emoji for each word, in small letters. */
export async function loadEmoji() {
  const words = [...(await loadStarters()).values()].flat(2);
  return new Map(words.map(({ text, picture }) => [text.toLowerCase(), picture]));
}

/**
 * Two words with a comma, a slash or a dash between them are a pair.
 * @param {string} entry
 * @param {Map<string, string>} emoji
 * @returns {Card}
 */
export function cardOf(entry, emoji) {
  const halves = entry.split(/ ?[,/] ?| (?:[-–]|vs\.?) /).map(wordOf);
  const isPair = halves.length === 2 && halves.every(({ text }) => /^[\p{L}'’-]+$/u.test(text));
  return (isPair ? halves : [wordOf(entry)]).map(({ text, picture }) => ({
    text,
    picture: picture || (emoji.get(text.toLowerCase()) ?? ""),
  }));
}
