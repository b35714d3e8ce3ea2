// A language is a folder here and a line below.

/** @type {Record<string, { name: string, locale: string }>} With the region that it is written for. */
export const LANGUAGES = {
  en: { name: "English", locale: "en-GB" },
  de: { name: "Deutsch", locale: "de-DE" },
  fr: { name: "Français", locale: "fr-FR" },
  es: { name: "Español", locale: "es-ES" },
};
