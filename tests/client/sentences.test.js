import assert from "node:assert/strict";
import { test } from "node:test";
import { sentences } from "../../tools/sentences.mjs";

/** What comes of putting a bare noun, or one with the wrong article, after another word. */
const SLIPS = {
  en: /\b(the the|a [aeiou])/i,
  de: /\b(auf|von|mit|zu) (der )?(Schatz|Oger)\b|fährt (Rot|Blau)\b|\b1 (Feld|Schritt)/,
  es: /\b(a|de) el\b|mueve (corazón|luna)|\b1 (casilla|paso)/,
  fr: /(\bde|\sà) le\b|\b(de|le|la|que) [AEIOU][a-z]|[a-z] avance (cœur|carré|lune)|\b1 (case|pas)/,
};

for (const [language, slip] of Object.entries(SLIPS))
  test(`every sentence in ${language} is whole`, async () => {
    const all = [...(await sentences(language)).values()].flat();
    assert.ok(all.length > 500);
    assert.deepEqual(
      all.filter((text) => slip.test(text) || /undefined|[{}]/.test(text)),
      [],
    );
  });
