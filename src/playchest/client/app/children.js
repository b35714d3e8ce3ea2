// Who practises which list. Their names stay on this device: no link carries one, and no table.

import { ANIMALS } from "../art/animals.js";
import { newId } from "../lib/ids.js";
import { t } from "./language.js";
import { settings } from "./settings.js";
import { recall, remember } from "./stored.js";

/**
 * @typedef {object} Child
 * @property {string} id
 * @property {string} name Without one, a child is known by the animal.
 * @property {string} picture
 * @property {string} list The id of a list, or one of the three below.
 */

export const [AS_OTHERS, NO_LIST, PASTED] = ["", "none", "pasted"];

/** @returns {{ marking: boolean, others: string, children: Child[] }} */
export function practice() {
  const stored = recall("practice") ?? { marking: false, others: PASTED, children: [] };
  return { ...stored, children: stored.children.filter(({ picture }) => ANIMALS.has(picture)) };
}

/** @param {Partial<ReturnType<typeof practice>>} changes */
export const changePractice = (changes) => remember("practice", { ...practice(), ...changes });

/** @typedef {{ name: string, picture: string, alias?: string }} Person A seat, or a child. */

/** @param {Person} person */
const keyOf = ({ name, picture }) =>
  name ? `name ${name.trim().normalize().toLowerCase()}` : `animal ${picture}`;

/** @param {Person} person */
export const childAt = (person) =>
  practice().children.find((child) =>
    person.alias ? child.id === person.alias : keyOf(child) === keyOf(person),
  );

/** A seat's name, if it has one or this device knows whom its alias stands for. @param {Person} seat */
export const nameAt = (seat) => seat.name || (seat.alias && childAt(seat)?.name) || "";

/**
 * The seat as a table may have it.
 * @param {import("./types.js").Seat} seat
 */
export function withoutChildsName(seat) {
  const child = seat.name && !seat.bot && childAt(seat);
  return child ? { ...seat, name: "", alias: child.id } : seat;
}

/**
 * A first mark would make children of them, after their names had been sent.
 * @param {import("./types.js").Seat[]} seats
 */
export function addThoseToBeMarked(seats) {
  const { marking, others } = practice();
  if (!marking || others === NO_LIST || (others === PASTED && !settings().words)) return;
  for (const seat of seats)
    if (seat.name && !seat.bot && !seat.remote && !childAt(seat)) addChild(seat);
}

/** @param {Person} person */
export const nameOf = ({ name, picture }) => name || t(`animal.${picture}`);

/** @param {Person} person */
export function addChild({ name, picture }) {
  const child = { id: newId(), name, picture, list: AS_OTHERS };
  changePractice({ children: [...practice().children, child] });
  return child;
}

/**
 * @param {string} id
 * @param {Partial<Child>} changes
 */
export function changeChild(id, changes) {
  const changed = practice().children.map((each) =>
    each.id === id ? { ...each, ...changes } : each,
  );
  changePractice({ children: changed });
}

/** @param {string} id */
export const removeChild = (id) =>
  changePractice({ children: practice().children.filter((child) => child.id !== id) });
