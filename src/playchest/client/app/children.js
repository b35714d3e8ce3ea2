// The children who play at this device. A child is her id: her name and her animal are only looks.

import { newId } from "../lib/ids.js";
import { t } from "./language.js";
import { SETTINGS_CHANGED, settings } from "./settings.js";
import { child as readChild, recall, remember } from "./stored.js";

/**
 * @typedef {object} Child
 * @property {string} id
 * @property {string} name Without one, she is known by her animal.
 * @property {string} picture
 * @property {boolean} isListed She is on the grown-ups' list. Her name then stays on this device,
 *   and only a grown-up changes it. Any other child came to be by a tap on an animal.
 * @property {boolean} isOnBench A tap on her animal seats her.
 * @property {string} list The id of her word list, or one of the three below.
 * @property {Access | null} access Without her own, the device's holds.
 * @property {Record<string, boolean | undefined>} taught By game. A lesson that her first game had
 *   no occasion for is false, as `GAME.LESSON`.
 * @property {Record<string, string[] | undefined>} bots By game, the robots that she played last.
 * @property {Record<string, { level: string, at: number } | undefined>} levels See matching-robot.js.
 * @property {string} checkedName A grown-up has said that no other child of this name is her.
 * @property {Record<string, { hints: number, slips: number } | undefined>} puzzles Those solved.
 * @property {string[]} openStages That a grown-up has opened for her.
 *
 * @typedef {{ switches: number, scanning: Record<string, unknown> }} Access
 * @typedef {import("./types.js").Seat} Seat
 */

export const [AS_OTHERS, NO_LIST, PASTED] = ["", "none", "pasted"];

/** Before an alias that was given by a name alone. It shows that name, but gets no marks. */
export const UNCONFIRMED = "~";

/** A session that was forgotten must not take the next child's marks. */
const SESSION_IDLE_MS = 2 * 3600_000;

/** @returns {Child[]} */
export const children = () => recall("children");

export const listedChildren = () => children().filter((child) => child.isListed);

/** @param {string | undefined} id */
export const childWith = (id) => children().find((child) => child.id === id);

/** @param {Partial<Child>} fields */
export function addChild(fields) {
  const child = /** @type {Child} */ (readChild({ id: newId(), ...fields }));
  remember("children", [...children(), child]);
  return child;
}

/** @type {(id: string, changes: Partial<Child>) => void} */
export function changeChild(id, changes) {
  const changed = children().map((each) => (each.id === id ? { ...each, ...changes } : each));
  remember("children", changed);
}

/** @param {Pick<Child, "name" | "picture">} child */
export const nameOf = ({ name, picture }) => name || t(`animal.${picture}`);

/** Cut beyond any real name, since a long run of accents takes quadratic time. @param {string} name */
const folded = (name) => name.trim().slice(0, 500).normalize().toLowerCase();

/** @type {(one: string, other: string) => boolean} However they are typed. */
export const isSameName = (one, other) => folded(one) === folded(other);

export const practice = () => recall("practice") ?? { marking: false, others: PASTED };

/** @param {Partial<ReturnType<typeof practice>>} changes */
export const changePractice = (changes) => remember("practice", { ...practice(), ...changes });

export function session() {
  const stored = recall("session");
  const isOn = stored && Date.now() - stored.at < SESSION_IDLE_MS && !recall("station");
  return isOn && stored.children.some(childWith) ? stored : null;
}

/** With no changes, it only keeps the session going. @param {Partial<ReturnType<typeof session>>} [changes] */
export function changeSession(changes) {
  const running = session();
  if (running) remember("session", { ...running, ...changes, at: Date.now() });
}

/** @param {string | null} id Null only ends the session. */
export function beginSession(id) {
  const [began, people] = [Date.now(), /** @type {string[]} */ ([])];
  remember("session", id ? { id: newId(), children: [id], people, began, at: began } : null);
  dispatchEvent(new Event(SETTINGS_CHANGED));
}

/**
 * Whom a tap on this animal seats. In a session that is no listed child but its own.
 * @param {string} animal
 */
export function childBehind(animal) {
  const [running, alike] = [session(), children().filter((child) => child.picture === animal)];
  const isHere = (/** @type {Child} */ { id, isOnBench }) =>
    running ? running.children.includes(id) : isOnBench;
  const unlisted = alike.filter((child) => !child.isListed);
  return alike.find((child) => child.isListed && isHere(child)) ?? unlisted.pop();
}

/** Those with whom the next game begins. */
export function animalsInLineUp() {
  const running = session();
  const own = running?.children.flatMap((id) => childWith(id)?.picture ?? []) ?? [];
  const animals = [...new Set([...own, ...(running?.people ?? recall("people"))])];
  return animals.length ? animals : ["fox"];
}

/** @returns {Access} Of the first child in the line-up who has her own. */
export function access() {
  const seated = recall("station") ? [] : animalsInLineUp().map(childBehind);
  return seated.find((child) => child?.access)?.access ?? settings();
}

/** A seat's name, if it has one or this device knows whom its alias stands for. @param {Seat} seat */
export const nameAt = ({ name, alias }) =>
  name || childWith(alias?.replace(UNCONFIRMED, ""))?.name || "";

/** The seat as a table may have it. @param {Seat} seat */
export const withoutChildsName = (seat) =>
  childWith(seat.alias)?.isListed ? { ...seat, name: "" } : seat;

/** Whether a game is for those who play here now, and not for the child before. @param {Seat[]} seats */
export function isForThoseHere(seats) {
  const seated = seats.flatMap(({ alias }) => childWith(alias?.replace(UNCONFIRMED, "")) ?? []);
  const isHere = (/** @type {Child} */ child) => childBehind(child.picture)?.id === child.id;
  const listed = seated.filter((child) => child.isListed);
  return listed.every(isHere) && (listed.length > 0 || !session());
}
