// Who is on the trail, and keeping what she has solved.

import {
  animalsInLineUp,
  changeChild,
  changeSession,
  childBehind,
  childWith,
  session,
} from "../../app/children.js";
import { childIn, personSeat } from "../../app/line-up.js";
import { child as readChild, recall, remember, rememberEntry } from "../../app/stored.js";
import { listOf } from "../../lib/readers.js";
import { better } from "./stages.js";

/** @import { Progress, Result } from "./stages.js" */

/** @returns {import("../../app/types.js").Seat} A station's is no child. */
export function solversSeat() {
  if (recall("station")) return { name: "", picture: "fox", bot: null };
  const animals = animalsInLineUp();
  return personSeat(animals.find((animal) => animal === recall("solver")) ?? animals[0]);
}

/** An animal that nobody has played yet becomes a child. */
export function seatSolver() {
  const seat = solversSeat();
  if (!recall("station")) childIn(seat);
  return seat;
}

/** @param {string} animal */
export function chooseSolver(animal) {
  remember("solver", animal);
  if (animalsInLineUp().includes(animal)) return;
  // A child alone has only taken another animal, but a group stays together.
  const seated = session()?.people ?? recall("people");
  const people = seated.length > 1 ? [animal, ...seated] : [animal];
  if (session()) changeSession({ people });
  else remember("people", people);
}

/** @returns {Progress} */
export function progress() {
  if (recall("station")) return { puzzles: recall("stationPuzzles"), openStages: [] };
  return childBehind(solversSeat().picture) ?? { puzzles: {}, openStages: [] };
}

/** @type {(id: string | undefined, place: string, result: Result) => void} Without an id, for the station. */
export function noteSolved(id, place, result) {
  const child = childWith(id);
  if (!child) return rememberEntry("stationPuzzles", place, result);
  const best = better(result, child.puzzles[place]);
  changeChild(child.id, { puzzles: { ...child.puzzles, [place]: best } });
  changeSession();
}

/**
 * The try that a reload broke off, or a new one. Each has a number of its own.
 * @param {string} place
 */
export function attemptAt(place, child = "") {
  const last = recall("attempt");
  if (last?.place === place && last.child === child) return last;
  const fresh = { place, child, number: (last?.number ?? 0) + 1, moves: [], hints: 0, slips: 0 };
  remember("attempt", fresh);
  return /** @type {NonNullable<typeof last>} */ (fresh);
}

/** @type {import("../../app/features.js").BackupPart} Progress is saved with the children. */
export const backupPart = {
  save: async () => ({}),
  check: async () => {},
  async restore(file) {
    for (const saved of listOf(readChild)(file.children)) {
      const { puzzles, openStages } = childWith(saved.id) ?? saved;
      for (const [place, result] of Object.entries(saved.puzzles))
        if (result) puzzles[place] = better(result, puzzles[place]);
      changeChild(saved.id, {
        puzzles,
        openStages: [...new Set([...openStages, ...saved.openStages])],
      });
    }
    return {};
  },
};
