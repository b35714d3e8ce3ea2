// A device that a grown-up has fixed to one game. Nothing that one child does reaches the next.

import { setMuted } from "../app/audio.js";
import { loadGame } from "../app/games.js";
import { botSeat, robotsOf, seatRange } from "../app/players.js";
import { go } from "../app/router.js";
import { remember } from "../app/stored.js";
import { ANIMALS } from "../art/animals.js";
import { startNewGame } from "./open-table.js";

/** @typedef {NonNullable<import("../app/stored.js").Stored["station"]>} Station */

/** @type {(game: import("../app/games.js").Game, station: Station) => import("../app/types.js").Seat[]} */
export function seatsAt(game, { children, robot }) {
  const { fewest, most } = seatRange(game);
  const animals = [...ANIMALS.keys()].slice(0, Math.max(1, children));
  const people = animals.map((picture) => ({ name: "", picture, bot: null }));
  const hasRobot = robotsOf(game).includes(robot);
  const robots =
    hasRobot || people.length < fewest ? [hasRobot ? robot : game.client.firstBot] : [];
  return [...people, ...robots.map(botSeat)].slice(0, most);
}

/** @param {Station} station */
export async function startAfresh(station) {
  const game = await loadGame(station.game);
  remember("taught", { [game.name]: !station.teaches });
  remember("wordsSaid", 0);
  remember("stationPuzzles", {});
  remember("attempt", null);
  remember("wordTurns", []);
  setMuted(!station.sound);
  if (station.trail) go(`trail/${game.name}`);
  else await startNewGame(game, seatsAt(game, station));
}
