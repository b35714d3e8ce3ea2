// The ways to a puzzle: a stone of a trail, or a move of the child's own game.

import { go } from "../../app/router.js";
import { look, ownPuzzle } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { progress } from "./progress.js";
import { puzzleScreen } from "./puzzle-screen.js";
import { tryPuzzle } from "./requests.js";
import { placeOfStage, stoneAfter } from "./stages.js";
import { loadPart, loadTrail } from "./trails.js";

/** @import { ScreenMaker } from "../../app/router.js" */

/** @param {string} place */
function goOnTo(place) {
  go(place, { replace: true });
  return { element: h("main"), title: "playchest" };
}

/** @type {ScreenMaker} */
export async function stoneScreen(place, signal) {
  const { game, part, stages } = await loadTrail(place.split("-")[0]);
  const stage = stages.find(({ stones }) => stones.some((each) => each.place === place));
  const stone = stage?.stones.find((each) => each.place === place);
  if (!stage || !stone) return goOnTo("trail");
  const back = `trail/${placeOfStage(game.name, stage)}`;
  const next = () => stoneAfter(stage, stone, progress());
  const onward = () => (next() ? `puzzle/${next()?.place}` : back);
  const make = (await stone.screen?.()) ?? puzzleScreen;
  const screen = await make({ game, part, stone, back, onward }, signal);
  const ahead = next()?.puzzle;
  if (ahead) tryPuzzle(ahead).catch(() => {});
  return screen;
}

/** @type {ScreenMaker} The argument is a table's handle, a hyphen, and a place in its log. */
export async function ownPuzzleScreen(place, signal) {
  const [, handle = "", move] = place.match(/^(.+)-(\d+)$/) ?? [];
  const [table, puzzle] = await Promise.all([look(handle), ownPuzzle(handle, Number(move))]);
  const back = `review/${handle}`;
  if (!puzzle) return goOnTo(back);
  const stone = { id: "", place, puzzle };
  return puzzleScreen({ ...(await loadPart(table.game)), stone, back, onward: () => back }, signal);
}
