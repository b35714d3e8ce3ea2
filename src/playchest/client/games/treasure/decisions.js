// What the hunt offers, says and makes of a tap. Laying a path card is in placement.js.

import { message } from "../../app/language.js";
import { treasureMessage } from "./words.js";

/** @typedef {import("../../app/types.js").Snapshot<import("./index.js").View>} Snapshot */
/** @typedef {import("./signs.js").Sign} Sign */
/** @typedef {import("../../table/plans.js").Cue<Sign>} Cue */
/** @typedef {import("../../table/plans.js").Plan<Sign>} Plan */

/**
 * What the screen knows besides the snapshot.
 * @typedef {{ players: { name: string, isBot: boolean }[], byHand?: boolean, together?: boolean }} Circumstances
 */

/** @type {(key: string, sign: Sign, values?: object) => Cue} */
export const cue = (key, sign, values) => ({ speech: treasureMessage(key, values), sign });

/**
 * At one screen, people point with their fingers.
 * @param {Snapshot} snapshot
 */
export const mayPoint = ({ shared, held }) => shared && held.length > 0;

/**
 * A lost game asks whether to stop, once a robot's turn can no longer get in the way.
 * @type {(snapshot: Snapshot, circumstances: Circumstances) => boolean}
 */
export const mayAskToStop = ({ view, held }, { players }) =>
  view.hopeless && held.length > 0 && !players[view.turn].isBot;

/**
 * The snack is shown once it can be given, on a turn that waits for someone here.
 * @param {Snapshot} snapshot
 */
export function toursFor({ view, held, moves }) {
  if (view.hopeless) return [];
  return moves.includes("feed") && held.includes(view.turn) ? ["goal", "snack"] : ["goal"];
}

/**
 * The tasks "ogre" and "discard" are named after their moves, and offer no choice.
 * @param {Snapshot} snapshot
 * @param {Circumstances} circumstances
 * @returns {Plan & { task: "watch" | "draw" | "last chance" | "ogre" | "discard" | "place" }}
 */
export function planFor({ view, held, moves }, { players, byHand }) {
  const player = players[view.turn];
  if (!held.includes(view.turn)) {
    const speech = message("table.playing", player);
    return { task: "watch", cue: { speech, sign: "wait" }, goesOn: player.isBot };
  }
  if (!view.drawn) return { task: "draw", cue: cue("draw", "pile", player), aloud: true };
  if (view.ogre_arriving && moves.includes("feed"))
    return { task: "last chance", cue: cue("last_chance", "rival"), aloud: true };
  if (view.fits.length) return { task: "place", cue: cue("choose_square", "hand") };
  if (view.drawn !== "ogre")
    return {
      task: "discard",
      cue: cue(byHand ? "fits_nowhere" : "into_the_basket", "basket"),
      aloud: true,
    };
  return { task: "ogre", cue: cue("rival_drawn", "footprints"), aloud: true };
}

/**
 * @param {Snapshot} snapshot
 * @param {string} square
 * @param {Circumstances} circumstances
 * @returns {{ pointingSeat?: number, picks?: boolean, refusal?: Cue }}
 */
export function meaningOfTap(snapshot, square, circumstances) {
  const { view, held } = snapshot;
  const plan = planFor(snapshot, circumstances);
  if (plan.task === "watch")
    return mayPoint(snapshot) ? { pointingSeat: held[0] } : { refusal: plan.cue };
  const pointing = mayPoint(snapshot) ? { pointingSeat: view.turn } : {};
  if (plan.task === "draw") return { ...pointing, refusal: cue("why.draw_first", "pile") };
  if (plan.task !== "place") return { ...pointing, refusal: plan.cue };
  const cause = view.blocked[square];
  if (view.fits.some((fit) => fit.square === square)) return { ...pointing, picks: true };
  return { ...pointing, refusal: cue(`why.${cause}`, cause === "start_first" ? "start" : "hmm") };
}
