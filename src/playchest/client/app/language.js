// The words on screen, from one catalogue per language in locales/.

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français", es: "Español" };

/** @type {Record<string, string>} */
let catalogue = {};

/** @type {Set<string>} The further catalogues that are in it. */
const parts = new Set();

/** While it is set, a key such as "treasure.choose_square.switch" is taken if there is one. */
let variant = "";

/** @param {string} name */
export function useVariant(name) {
  variant = name;
}

/** Not read from the page, where a browser's translation changes it. */
let current = "en";

export const language = () => current;

/** @param {string} chosen A language's code, or "" for the browser's own. */
export async function useLanguage(chosen) {
  const wishes = [chosen, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const code = wishes.find((wish) => Object.keys(LANGUAGES).includes(wish)) ?? "en";
  if (code === language() && Object.keys(catalogue).length) return;
  catalogue = await fetchCatalogue(code);
  parts.clear();
  current = code;
  document.documentElement.lang = code;
}

/**
 * Add the words of some grown-ups' pages, which the first load leaves out.
 * @param {string} part A folder in locales/.
 */
export async function useWordsOf(part) {
  const code = language();
  if (parts.has(part)) return;
  const words = await fetchCatalogue(`${part}/${code}`);
  if (code !== language()) return;
  Object.assign(catalogue, words);
  parts.add(part);
}

/** @param {string} name */
const fetchCatalogue = async (name) =>
  (await fetch(new URL(`../locales/${name}.json`, import.meta.url))).json();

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

/** @param {string[]} items */
export function listed(items) {
  // The English catalogue is British, which has no comma before "and".
  return new Intl.ListFormat(language() === "en" ? "en-GB" : language()).format(items);
}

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
