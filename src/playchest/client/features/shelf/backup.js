// The games in a backup. A server keeps its own, so only the static build's are saved.

import { staticBuild } from "../../app/backend.js";
import { ownTables } from "../../app/own-tables.js";
import { recall, remember, rememberEntry } from "../../app/stored.js";
import { idOf } from "../../app/tokens.js";
import { ApiError, openRecord } from "../../app/transport.js";
import { pause } from "../../lib/motion.js";
import { listOf, shape, text } from "../../lib/readers.js";

const readGames = listOf(shape({ id: text, record: text }));
const TOO_FAST = 429;
const [WAIT_MS, MAX_WAITS] = [2000, 40];

/** By the id that each had where it was played. */
async function tablesHere() {
  const origins = new Map(Object.entries(recall("restored")).map(([id, here]) => [here, id]));
  /** @type {Map<string, import("../../app/types.js").Shelved>} */
  const found = new Map();
  for await (const table of ownTables()) found.set(origins.get(table.id) ?? table.id, table);
  return found;
}

/** A server lets one address open only so many tables a minute. @param {string} record */
async function openPatiently(record) {
  for (let waits = 0; ; waits++) {
    try {
      return await openRecord(new Blob([record]));
    } catch (error) {
      if (!(error instanceof ApiError && error.status === TOO_FAST && waits < MAX_WAITS))
        throw error;
      await pause(WAIT_MS);
    }
  }
}

/** @type {import("../../app/features.js").BackupPart} */
export const gamesPart = {
  async save() {
    const games = [];
    for (const [id, table] of staticBuild ? await tablesHere() : [])
      if (table.game) games.push({ id, record: await staticBuild?.wholeRecord(table.id) });
    return { games: games.reverse() };
  },

  async check() {},

  async restore(file) {
    const [saved, counts] = [readGames(file.games), { games: 0, unreadable: 0 }];
    const here = saved.length ? await tablesHere() : new Map();
    for (const { id, record } of saved.filter((game) => !here.has(game.id))) {
      try {
        rememberEntry("restored", id, idOf(await openPatiently(record)));
        remember("namesErased", ""); // it may name a child
        counts.games++;
      } catch (error) {
        if (!(error instanceof ApiError && error.code === "bad_record")) throw error;
        counts.unreadable++;
      }
    }
    return counts;
  },
};
