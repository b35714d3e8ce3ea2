// The lists, tries and notes in a backup.

import { Refused } from "../../app/error-text.js";
import { useWordsOf } from "../../app/language.js";
import { count, flag, listOf, moment, shape, text } from "../../lib/readers.js";
import { checkSize, LIMITS } from "./lists.js";
import { addMissing, allOf, MARKS } from "./store.js";

/** @type {(read: (found: any) => unknown) => (found: any) => any} It keeps the optional fields too. */
const whole = (read) => (found) => (read(found) ? found : undefined);

const word = shape({ text, picture: text });
const isCard = (/** @type {unknown} */ card) =>
  Array.isArray(card) && [1, 2].includes(card.length) && card.every(word);
const cards = (/** @type {unknown} */ found) =>
  Array.isArray(found) && found.every(isCard) ? found : undefined;
const mark = (/** @type {any} */ found) => (["", ...MARKS].includes(found) ? found : undefined);

const READERS = {
  lists: whole(
    shape({ id: text, name: text, cards, shuffled: flag, tries: count, sameCard: flag }),
  ),
  tries: whole(
    shape({ id: text, child: text, list: text, listName: text, text, mark, at: moment }),
  ),
  notes: whole(shape({ id: text, child: text, session: text, at: moment, text })),
};
const KINDS = /** @type {(keyof typeof READERS)[]} */ (Object.keys(READERS));

/** @returns {Promise<import("../../app/features.js").BackupPart>} */
export async function loadPart() {
  await useWordsOf("practice", "word-cards");
  return {
    async save() {
      return Object.fromEntries(
        await Promise.all(KINDS.map(async (kind) => [kind, await allOf(kind)])),
      );
    },

    async check(file) {
      for (const kind of KINDS) {
        const rows = file[kind];
        if (!Array.isArray(rows) || !rows.every(READERS[kind]))
          throw new Refused("practice.damaged_backup");
      }
      const lists = listOf(READERS.lists)(file.lists);
      lists.forEach(checkSize);
      const ids = new Set([...lists, ...(await allOf("lists"))].map(({ id }) => id));
      if (ids.size > LIMITS.lists)
        throw new Refused("practice.too_many_lists", { limit: LIMITS.lists });
    },

    async restore(file) {
      /** @type {Record<string, number>} */
      const counts = {};
      for (const kind of KINDS)
        counts[kind] = await addMissing(kind, listOf(READERS[kind])(file[kind]));
      return counts;
    },
  };
}
