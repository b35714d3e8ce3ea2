import { readFile } from "node:fs/promises";
import { useLanguage } from "../../src/playchest/client/app/language.js";

/** As in a browser that asks for this language. @param {string} tag */
export async function useBrowserLanguage(tag) {
  Object.defineProperty(globalThis, "navigator", {
    value: { languages: [tag] },
    configurable: true,
  });
  Object.assign(globalThis, {
    document: { documentElement: {} },
    fetch: async (/** @type {URL} */ url) => new Response(await readFile(url, "utf-8")),
  });
  await useLanguage("", ["throttle", "treasure"]);
}
