// The game that this device left unfinished: finding it, and offering to go on with it.

import { play } from "../../app/audio.js";
import { isForThoseHere } from "../../app/children.js";
import { listings } from "../../app/games.js";
import { inWords, message, t } from "../../app/language.js";
import { isSetAside, newestUnfinished } from "../../app/own-tables.js";
import { face, playersOf } from "../../app/players.js";
import { go, wasOpenedFrom } from "../../app/router.js";
import { SOUNDS } from "../../app/sounds.js";
import { speak } from "../../app/speaker.js";
import { recall } from "../../app/stored.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, h } from "../../lib/dom.js";
import { modeOf, PLAYED, placeOf } from "../../table/modes.js";
import { thumbnail } from "../../ui/thumbnail.js";

/** @import { Game } from "../../app/games.js" */
/** @import { Shelved } from "../../app/types.js" */

/** @type {Promise<Shelved[]> | null} The home screen's, which the next screen need not fetch again. */
let lastFetched = null;

/** At a station, only for a child who has just slipped on the way home. */
const STATION_SLIP_SECONDS = 90;

/** @param {Shelved} table */
function isOffered(table) {
  const isRecent = Date.now() / 1000 - table.changed_at < STATION_SLIP_SECONDS;
  return modeOf(table) === PLAYED && (recall("station") ? isRecent : isForThoseHere(table.seats));
}

/** One of each game at most. */
export function tablesToGoOnWith() {
  lastFetched = newestUnfinished([...listings.keys()], isOffered).then((found) =>
    [...found.values()].filter((table) => !isSetAside(table)),
  );
  return lastFetched;
}

/** @param {Game} game */
export async function findUnfinished(game) {
  const tables = (wasOpenedFrom("") && lastFetched) || tablesToGoOnWith();
  // If this fails, so will starting a game, and that says why.
  return (await tables.catch(() => [])).find((table) => table.game === game.name);
}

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
  const speech = message("home.go_on_or_new");
  const question = inWords(speech);
  speak(speech);
  const answer = await ask(question, (close) => {
    const goOn = () => close("go on");
    const old = button("pick go-on lit", t("home.go_on"), goOn, ...unfinishedPicture(game, table));
    const sign = h("span", { class: "arrow" }, icon("again"));
    const fresh = button("pick", t("home.new_game"), () => close("new"), game.cover(), sign);
    const answers = h("div", { class: "picks" }, assign(old, { autofocus: true }), fresh);
    return [h("p", {}, question), answers];
  });
  if (answer) play(SOUNDS.tap);
  if (answer === "go on") go(placeOf(table.handle, PLAYED), { replace: true });
  return answer !== "go on";
}
