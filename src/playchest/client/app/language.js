// The words on screen. Each language has a folder of catalogues in locales/.

import { LANGUAGES } from "../locales/languages.js";

/** @type {Record<string, string>} */
let catalogue = {};

/** @type {Set<string>} The catalogues that are in it. */
let parts = new Set(["common"]);

/** While it is set, a key such as "treasure.choose_square.switch" is taken if there is one. */
let variant = "";

/** @param {string} name */
export function useVariant(name) {
  variant = name;
}

/** Not read from the page, where a browser's translation changes it. */
let current = "en";

export const language = () => current;

/** The language with the region for which its words are written, such as "en-GB". */
export const homeLocale = () => LANGUAGES[current].locale;

/**
 * @param {string} chosen A language's code, or "" for the browser's own.
 * @param {string[]} catalogues To fetch at once, beside those that are in use.
 */
export async function useLanguage(chosen, catalogues = []) {
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.split("-")[0])];
  const code = wishes.find((wish) => Object.keys(LANGUAGES).includes(wish)) ?? "en";
  if (code === current && Object.keys(catalogue).length) return;
  const names = [...new Set([...parts, ...catalogues])];
  catalogue = await fetchCatalogues(code, names);
  parts = new Set(names);
  current = code;
  document.documentElement.lang = code;
}

/**
 * Add more words, which the first load may leave out.
 * @param {...string} names Of catalogues.
 */
export async function useWordsOf(...names) {
  const [code, missing] = [current, names.filter((name) => !parts.has(name))];
  const words = await fetchCatalogues(code, missing);
  if (code !== current) return;
  Object.assign(catalogue, words);
  for (const name of missing) parts.add(name);
}

/**
 * @param {string} code
 * @param {string[]} names
 */
async function fetchCatalogues(code, names) {
  const fetching = names.map(async (name) =>
    (await fetch(new URL(`../locales/${code}/${name}.json`, import.meta.url))).json(),
  );
  return Object.assign({}, ...(await Promise.all(fetching)));
}

/** @param {string} key */
export const hasWords = (key) => key in catalogue;

/**
 * The words for a key. `{Name}` is filled in like `{name}`, with a capital letter.
 * With a `count`, a key such as "words.count.one" is taken if the language's plural rules say so.
 * @param {string} key
 * @param {Record<string, any>} [values]
 */
export function t(key, values = {}) {
  if (!(key in catalogue)) console.error(`no words for ${key}`);
  const form = "count" in values ? new Intl.PluralRules(language()).select(values.count) : variant;
  return (catalogue[`${key}.${form}`] ?? catalogue[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => {
    const text = String(values[name.toLowerCase()]);
    return name === name.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
  });
}

/**
 * Something to say, before it is put into words. Only people's own text is verbatim.
 * @typedef {{ key: string, values: Record<string, any> } | { verbatim: string, locale?: string }} Message
 * @typedef {Message | Message[]} Speech
 */

/** @type {(key: string, values?: Record<string, any>) => Message} */
export const message = (key, values = {}) => ({ key, values });

/** @param {Speech} speech */
export const inWords = (speech) =>
  [speech]
    .flat()
    .map((each) => ("key" in each ? t(each.key, each.values) : each.verbatim))
    .join(" ");

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(homeLocale()).format(items);

/** @param {number} share */
export const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/**
 * A chance of winning. What only rounds to certainty says so.
 * @param {number} chance
 */
export function chanceText(chance) {
  if (chance > 0 && chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 && chance < 1 ? `>${percent(0.99)}` : percent(chance);
}
