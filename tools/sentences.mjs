// Print every sentence of the games with every value that it can take, for proof-reading.
//
//   node tools/sentences.mjs de

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { listed, t } from "../src/playchest/client/app/language.js";
import { useBrowserLanguage } from "../tests/client/fake-language.js";

const LOCALES = new URL("../src/playchest/client/locales/", import.meta.url);
const TURNINGS = ["NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW"];

/**
 * By key. A blank of a new kind is an error until its values are listed here.
 * @param {string} language
 * @returns {Promise<Map<string, string[]>>}
 */
export async function sentences(language) {
  await useBrowserLanguage(language);
  /** @type {Record<string, string>} */
  const catalogue = Object.assign(
    {},
    ...["common", "throttle", "treasure"].map((part) =>
      JSON.parse(readFileSync(new URL(`${language}/${part}.json`, LOCALES), "utf-8")),
    ),
  );
  /** @param {string} prefix */
  const all = (prefix) =>
    Object.keys(catalogue)
      .filter((key) => key.startsWith(prefix))
      .map((key) => t(key, { name: "Blitz" }));
  const [cars, names] = [all("throttle.car."), [...all("animal."), t("robot")]];
  /** @type {Record<string, unknown[]>} */
  const values = {
    name: names,
    names: [listed(names.slice(0, 2))],
    car: cars,
    cars: [listed(cars.slice(0, 2))],
    faces: [...all("throttle.face."), listed(all("throttle.face.").slice(0, 3))],
    rival: all("treasure.rival."),
    square: ["C6"],
    letter: ["C"],
    number: [6],
    sides: TURNINGS.map((sides) => listed([...sides].map((side) => t(`treasure.side.${side}`)))),
    count: [2, 1],
    spelt: t("gate.numbers").split(" ").slice(1, 5),
    held: [1],
    needed: [3],
  };

  /** Each blank takes all of its values in turn, while the others keep their first. @param {string} key */
  function filledIn(key) {
    const blanks = [...catalogue[key].toLowerCase().matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
    const unknown = blanks.find((blank) => !values[blank]);
    if (unknown) throw new Error(`${key} has a blank of no known kind: ${unknown}`);
    const first = Object.fromEntries(blanks.map((blank) => [blank, values[blank][0]]));
    const others = blanks.flatMap((blank) => values[blank].map((value) => ({ [blank]: value })));
    return [...new Set([{}, ...others].map((other) => t(key, { ...first, ...other })))];
  }

  const isSaid = (/** @type {string} */ key) =>
    /^(throttle|treasure|table)\./.test(key) &&
    !/^\w+\.(car|face|colour|symbol|side|rival)\.|\.one$/.test(key);
  return new Map(
    Object.keys(catalogue)
      .filter(isSaid)
      .map((key) => [key, filledIn(key)]),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const [key, texts] of await sentences(process.argv[2] ?? "en"))
    console.log([key, ...texts].join("\n  "));
