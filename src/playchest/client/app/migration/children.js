// Earlier releases knew names by animal, children by name, and one set of lessons for the device.

import { newId } from "../../lib/ids.js";
import { listOf, mapOf, object, text } from "../../lib/readers.js";
import { readKey, writeKey } from "../../lib/storage.js";
import { failingSources } from "../../lib/unsaved.js";
import { isSameName } from "../children.js";
import { child as readChild, recall, remember } from "../stored.js";

/** @import { Child } from "../children.js" */

const GAMES = ["throttle", "treasure"];
const OLD_KEYS = ["names", "bots", ...GAMES.map((game) => `levels.${game}`)];

export function migrateChildren() {
  if (readKey("children")) return;
  const shared = { taught: recall("taught"), bots: readKey("bots") };
  /** @type {(fields: unknown) => Child | undefined} */
  const read = (fields) => readChild({ ...object(fields), ...shared });
  const listed = listOf(read)(Object(readKey("practice")).children).map((child) => ({
    ...child,
    isListed: true,
    isOnBench: false,
  }));
  const names = mapOf(text)(readKey("names"));
  const people = recall("people").length ? recall("people") : ["fox"];
  const animals = [...new Set([...people, ...Object.keys(names)])];
  const seats = animals.map((picture) => ({ picture, name: names[picture] ?? "" }));
  // Where a name fits several, the seat stays a child of its own, and a grown-up is asked later.
  const sole = seats.map((seat) => {
    const [found, ...more] = listed.filter((child) => isAlike(child, seat));
    const rivals = seats.filter((other) => found && isAlike(found, other));
    return more.length || rivals.length > 1 ? undefined : found;
  });
  const behind = new Map(
    seats.map((seat, at) => {
      const child = sole[at] ?? /** @type {Child} */ (read({ id: newId(), ...seat }));
      return [seat.picture, Object.assign(child, { picture: seat.picture, isOnBench: true })];
    }),
  );
  for (const game of GAMES) carryLevels(game, behind);
  remember("children", [...new Set([...listed, ...behind.values()])]);
  if (failingSources().includes("keys")) return;
  if (recall("practice")) remember("practice", recall("practice"));
  for (const key of OLD_KEYS) writeKey(key, null);
}

/** @type {(child: Child, seat: { name: string, picture: string }) => boolean} */
const isAlike = (child, seat) =>
  isSameName(child.name, seat.name) && (Boolean(child.name) || child.picture === seat.picture);

/**
 * The matching robot's level was kept for each group of animals.
 * @type {(game: string, behind: Map<string, Child>) => void}
 */
function carryLevels(game, behind) {
  for (const [group, level] of Object.entries(object(readKey(`levels.${game}`)) ?? {})) {
    const members = group.split(" ").map((picture) => {
      const made = /** @type {Child} */ (
        readChild({ id: newId(), picture, taught: recall("taught") })
      );
      if (!behind.has(picture)) behind.set(picture, made);
      return behind.get(picture) ?? made;
    });
    const [first, ...others] = members.sort((a, b) => (a.id < b.id ? -1 : 1));
    first.levels[[game, ...others.map(({ id }) => id)].join(" ")] = level;
  }
}
