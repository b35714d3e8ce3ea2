// Writing a backup, and taking one in. Restoring only adds, so doing it twice changes nothing.

import { addChild, children } from "../../app/children.js";
import { Refused } from "../../app/error-text.js";
import { allFeatures } from "../../app/features.js";
import { freeAnimal } from "../../app/line-up.js";
import { child as readChild, recall, remember } from "../../app/stored.js";
import { listOf, moment, object } from "../../lib/readers.js";
import { writeKey } from "../../lib/storage.js";

const [FORMAT, VERSION] = ["playchest backup", 1];
const MAX_FILE_MB = 400;

/** Named one by one, so that no key or token can ever be among them. */
const SETTINGS = /** @type {const} */ ([
  "settings",
  "muted",
  "voices",
  "people",
  "taught",
  "practice",
  "stationPlan",
  "wordsSaid",
  "decks",
  "pastes",
  "real_table",
  "print_sizes",
]);

const parts = async () =>
  Promise.all((await allFeatures()).flatMap(({ backup }) => backup?.() ?? []));

export async function writeBackup() {
  const keys = Object.fromEntries(SETTINGS.map((key) => [key, recall(key)]));
  const saved = await Promise.all((await parts()).map((part) => part.save()));
  const head = { format: FORMAT, version: VERSION, made: Date.now(), keys, children: children() };
  return JSON.stringify(Object.assign(head, ...saved));
}

/** It refuses what cannot be restored whole. @param {Blob} blob */
export async function readBackup(blob) {
  if (blob.size > MAX_FILE_MB * 1e6) throw new Refused("backup.too_large", { limit: MAX_FILE_MB });
  const text = await blob.text();
  let file;
  try {
    file = object(JSON.parse(text));
  } catch {
    throw new Refused(text.slice(0, 60).includes(FORMAT) ? "backup.cut" : "backup.foreign");
  }
  if (file?.format !== FORMAT || !moment(file.made)) throw new Refused("backup.foreign");
  if (file.version !== VERSION) throw new Refused("backup.newer");
  for (const part of await parts()) await part.check(file);
  return file;
}

/**
 * @param {Record<string, any>} file
 * @returns {Promise<Record<string, number>>} How many of each kind were added.
 */
export async function restoreBackup(file) {
  const known = new Set(children().map(({ id }) => id));
  const added = listOf(readChild)(file.children).filter(({ id }) => !known.has(id));
  for (const key of SETTINGS) if (key in Object(file.keys)) writeKey(key, file.keys[key]);
  added.forEach(takeIn);
  remember("backedUp", Math.max(file.made, recall("backedUp") ?? 0));
  const counts = { children: added.filter((child) => child.isListed || child.name).length };
  for (const part of await parts()) Object.assign(counts, await part.restore(file));
  return counts;
}

/** Without a session. @param {import("../../app/children.js").Child} child */
const playsHere = ({ isListed, isOnBench }) => isListed && isOnBench;

/**
 * One animal must not stand for two children who both play here.
 * @param {import("../../app/children.js").Child} child
 */
function takeIn(child) {
  const isTaken =
    playsHere(child) &&
    children().some((other) => playsHere(other) && other.picture === child.picture);
  addChild(isTaken ? { ...child, picture: freeAnimal(child, child.picture) } : child);
}
