// Changes to the grown-ups' list of children.

import {
  addChild,
  changeChild,
  changeSession,
  childBehind,
  children,
  isSameName,
  listedChildren,
  nameOf,
} from "../../app/children.js";
import { freeAnimal } from "../../app/line-up.js";
import { recall, remember } from "../../app/stored.js";
import { ANIMALS } from "../../art/animals.js";
import { askToPersist } from "../../lib/persistence.js";
import { passOnResults } from "./store.js";

/** @import { Child } from "../../app/children.js" */

/** @type {(name: string, list: string) => Child} She gets the animal that the fewest have. */
export function enrol(name, list) {
  const uses = (/** @type {string} */ kind) =>
    children().filter((child) => child.picture === kind && (child.isListed || child.name)).length;
  const [picture] = [...ANIMALS.keys()].sort((a, b) => uses(a) - uses(b));
  askToPersist();
  return addChild({ name, picture, list, isListed: true, isOnBench: false });
}

/** @type {(child: Child, isOnBench: boolean) => void} On the bench, she is in the next game too. */
export function putOnBench(child, isOnBench) {
  const picture = isOnBench ? freeAnimal(child, child.picture) : child.picture;
  const others = recall("people").filter((animal) => animal !== picture);
  if (isOnBench || child.isOnBench) remember("people", isOnBench ? [...others, picture] : others);
  changeChild(child.id, { isOnBench, picture });
}

/** @type {(child: Child, running: { children: string[] }) => void} */
export function addToSession(child, running) {
  const isTaken = childBehind(child.picture)?.isListed;
  if (isTaken) changeChild(child.id, { picture: freeAnimal(child, child.picture) });
  changeSession({ children: [...running.children, child.id] });
}

/** @type {(child: Child, heir?: Child) => Promise<void>} An heir was the same child all along. */
export async function removeChild(child, heir) {
  await passOnResults(child.id, heir?.id ?? null);
  putOnBench(child, false);
  if (heir)
    changeChild(heir.id, { list: heir.list || child.list, access: heir.access ?? child.access });
  remember(
    "children",
    children().filter(({ id }) => id !== child.id),
  );
}

/** Two on the list who look like one, until a grown-up has said. @returns {[Child, Child] | undefined} */
export function firstNamesakes() {
  const all = listedChildren();
  for (const [at, one] of all.entries())
    for (const other of all.slice(at + 1)) {
      const isChecked = [one, other].some((child) => child.checkedName === nameOf(child));
      if (!isChecked && isSameName(nameOf(one), nameOf(other))) return [one, other];
    }
}
