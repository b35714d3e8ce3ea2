// The game that this device left unfinished: finding it, and offering to go on with it.

import { play, speak } from "../app/audio.js";
import { t } from "../app/language.js";
import { catchUp } from "../app/party.js";
import { face, playersOf } from "../app/players.js";
import { go, wasOpenedFrom } from "../app/router.js";
import { SOUNDS } from "../app/sounds.js";
import { ownerKey, ownTokens } from "../app/tokens.js";
import { shelf } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { ask } from "../lib/dialog.js";
import { assign, button, h } from "../lib/dom.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Game } from "../app/games.js" */
/** @import { Shelved } from "../app/types.js" */

/** @type {Promise<Shelved[]> | null} The home screen's, which the next screen need not fetch again. */
let lastFetched = null;

/**
 * This device's tables, newest first. The owner's shelf has every pupil's too, so of that only
 * those count which the owner opened: they are what a wiped browser or a new port has lost.
 */
async function fetchOwnTables() {
  const [own, all] = await Promise.all([fetchHeld(), ownerKey() ? shelf() : null]);
  return [...own, ...(all?.tables.filter((table) => table.by_owner) ?? [])];
}

/** A browser may hold several places at a table. The host's counts most, and an onlooker's least. */
async function fetchHeld() {
  /** @param {Shelved} table */
  const standing = (table) => (table.host ? 2 : Number(table.held?.length > 0));
  const fetchBest = async () => {
    const { tables } = await shelf(0, ownTokens());
    return tables.filter(
      (one) => !tables.some((other) => other.id === one.id && standing(other) > standing(one)),
    );
  };
  const tables = await fetchBest();
  return tables[0] && (await catchUp(tables[0])) ? fetchBest() : tables;
}

export function ownTables() {
  lastFetched = fetchOwnTables();
  return lastFetched;
}

/**
 * @param {Game} game
 * @param {Shelved[]} tables
 */
export function unfinished(game, tables) {
  const last = tables.find((table) => table.game === game.name && !table.entered_by_hand);
  return last && !last.over ? last : null;
}

/** @param {Game} game */
export async function findUnfinished(game) {
  const tables = (wasOpenedFrom("") && lastFetched) || ownTables();
  // If this fails, so will starting a game, and that says why.
  return unfinished(game, await tables.catch(() => []));
}

/** @param {Shelved} table */
export const placeOf = (table) => `table/${table.handle}`;

/**
 * The board as it stands, who plays, and the sign for playing.
 * @param {Game} game
 * @param {Shelved} table
 */
export const unfinishedPicture = (game, table) => [
  thumbnail(game, table),
  h("span", { class: "faces" }, ...playersOf(table.seats).map(face)),
  h("span", { class: "arrow" }, icon("play")),
];

/**
 * @param {Game} game
 * @param {Shelved} table
 * @returns {Promise<boolean>} Whether a new game is wanted.
 */
export async function askGoOnOrNew(game, table) {
  const question = t("home.go_on_or_new");
  speak(question);
  const answer = await ask(question, (close) => {
    const goOn = () => close("go on");
    const old = button("pick go-on lit", t("home.go_on"), goOn, ...unfinishedPicture(game, table));
    const sign = h("span", { class: "arrow" }, icon("again"));
    const fresh = button("pick", t("home.new_game"), () => close("new"), game.client.cover(), sign);
    const answers = h("div", { class: "picks" }, assign(old, { autofocus: true }), fresh);
    return [h("p", {}, question), answers];
  });
  if (answer) play(SOUNDS.tap);
  if (answer === "go on") go(placeOf(table), { replace: true });
  return answer !== "go on";
}
