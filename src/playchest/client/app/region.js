// How the device's region writes dates and spreadsheets, whatever the page's language.

import { homeLocale, language } from "./language.js";

const deviceLocale = () => new Intl.Locale(navigator.languages[0] ?? homeLocale());

function regionalLocale() {
  const locales = navigator.languages.map((tag) => new Intl.Locale(tag));
  const region = locales.find((each) => each.region)?.region;
  return region ? `${language()}-${region}` : homeLocale();
}

/** @type {(milliseconds: number, style?: Intl.DateTimeFormatOptions) => string} */
export const dateText = (milliseconds, style = { dateStyle: "medium" }) =>
  new Date(milliseconds).toLocaleString(regionalLocale(), style);

/** @param {number} milliseconds */
export const momentText = (milliseconds) =>
  dateText(milliseconds, { dateStyle: "medium", timeStyle: "short" });

/** Excel expects semicolons where the comma is the decimal sign, and in Switzerland. */
export function csvSeparator() {
  const locale = deviceLocale();
  const hasDecimalComma = (0.5).toLocaleString(locale.baseName).includes(",");
  return hasDecimalComma || ["CH", "LI"].includes(locale.region ?? "") ? ";" : ",";
}
