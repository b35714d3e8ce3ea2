// One stage of a trail: stepping stones across a pond.

import { play } from "../../app/audio.js";
import { listings } from "../../app/games.js";
import { inWords, message, t } from "../../app/language.js";
import { personSeat } from "../../app/line-up.js";
import { face, playersOf } from "../../app/players.js";
import { currentPlace, go, refresh } from "../../app/router.js";
import { SOUNDS } from "../../app/sounds.js";
import { speak } from "../../app/speaker.js";
import { recall, remember } from "../../app/stored.js";
import { ANIMALS } from "../../art/animals.js";
import { icon } from "../../art/icons.js";
import { ask } from "../../lib/dialog.js";
import { assign, button, h, picture } from "../../lib/dom.js";
import { homeButton, soundButton } from "../../ui/corner-buttons.js";
import { GOLD_STAR, LOCK, stoneArt } from "./art.js";
import { chooseSolver, progress, solversSeat } from "./progress.js";
import { tryPuzzle } from "./requests.js";
import { currentStage, firstUnsolved, openStages, placeOfStage } from "./stages.js";
import { gamesWithTrails, loadTrail } from "./trails.js";

/** @import { Stage, Stone } from "./types.js" */
/** @import { Trail } from "./trails.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function trailScreen(place) {
  const [station, [wantedGame, wantedStage]] = [recall("station"), place.split("-")];
  const trail = await loadTrail(station?.game ?? (wantedGame || recall("trail")));
  const [{ game, part, stages }, done] = [trail, progress()];
  remember("trail", game.name);
  const open = station ? stages : openStages(game.name, stages, done);
  const stage = open.find(({ name }) => name === wantedStage) ?? currentStage(open, done);
  const [player] = playersOf([solversSeat()]);
  const next = firstUnsolved(stage, done);
  const title = message(`puzzles.stage.${game.name}.${stage.name}`);

  /** @type {(stone: Stone, at: number) => HTMLElement} */
  function stoneButton(stone, at) {
    const isSolved = Boolean(done.puzzles[stone.place]);
    const label = t(isSolved ? "puzzles.stone_solved" : "puzzles.stone", { number: at + 1 });
    const enter = () => {
      play(SOUNDS.tap);
      go(`puzzle/${stone.place}`);
    };
    const control = button("stone", label, enter, picture(stoneArt(isSolved)));
    if (stone === next) control.append(face(player));
    control.classList.toggle("lit", stone === next);
    return h("li", {}, control);
  }

  /** @param {"back" | "next"} way */
  function turnButton(way) {
    const other = open[open.indexOf(stage) + (way === "next" ? 1 : -1)];
    const turn = () => go(`trail/${placeOfStage(game.name, other)}`, { replace: true });
    const className = way === "next" && !next ? "round yes lit" : "round";
    return other ? button(className, t(`puzzles.stage_${way}`), turn, icon(way)) : h("span");
  }

  const sign = button(
    "idea",
    inWords(title),
    () => speak(title),
    picture(part.stageArt[stage.name]()),
  );
  const element = h(
    "main",
    { class: "trail", "data-scan-screen": true },
    h(
      "div",
      { class: "bar" },
      assign(homeButton(), { "data-scan": 9 }),
      !station && solverButton(player),
      h("div", { class: "games", "data-scan": 4 }, ...(station ? [] : gameButtons(game.name))),
      soundButton(),
    ),
    h("div", { class: "shore" }, sign, h("h1", {}, inWords(title))),
    h(
      "ol",
      { class: `pond of-${stage.stones.length}`, "data-scan": 2 },
      ...stage.stones.map(stoneButton),
    ),
    h(
      "div",
      { class: "stages", "data-scan": 3 },
      turnButton("back"),
      overview(trail, open, stage),
      turnButton("next"),
    ),
  );
  function shown() {
    speak(next ? title : message(`puzzles.${afterStage(open, stage)}`));
    if (next) speak(message("puzzles.tap_stone"), "last");
    if (next?.puzzle) tryPuzzle(next.puzzle).catch(() => {});
    import("./screens.js").catch(() => {});
  }
  return { element, title: t("puzzles.title"), shown };
}

/** @type {(open: Stage[], stage: Stage) => string} */
const afterStage = (open, stage) => (stage === open[open.length - 1] ? "trail_done" : "stage_done");

/** @type {(trail: Trail, open: Stage[], shown: Stage) => HTMLElement} */
function overview({ part, stages }, open, shown) {
  const marks = stages.map((stage) => {
    const art = open.includes(stage) ? part.stageArt[stage.name]() : LOCK;
    const isDone = !firstUnsolved(stage, progress());
    return h("span", { class: stage === shown ? "shown" : "" }, picture(isDone ? GOLD_STAR : art));
  });
  const label = t("puzzles.stage_of", { number: stages.indexOf(shown) + 1, all: stages.length });
  return h("div", { class: "overview", role: "img", "aria-label": label }, ...marks);
}

/** @param {string} shown */
const gameButtons = (shown) =>
  gamesWithTrails().map((name) => {
    const choose = () => go(`trail/${name}`, { replace: true });
    const control = button("", t(`${name}.title`), choose, listings.get(name)?.cover());
    return assign(control, { "aria-pressed": String(name === shown) });
  });

/** @param {import("../../app/players.js").Player} player */
function solverButton(player) {
  async function choose() {
    speak(message("puzzles.who"));
    const animal = await ask(t("puzzles.who"), (close) => {
      const faces = [...ANIMALS.keys()].map((kind) => {
        const [each] = playersOf([personSeat(kind)]);
        return button("", each.name, () => close(kind), face(each));
      });
      return [
        h("p", {}, t("puzzles.who")),
        h("div", { class: "solvers" }, ...faces),
        button("round close", t("close"), () => close(), icon("no")),
      ];
    });
    if (!animal) return;
    chooseSolver(String(animal));
    // She goes on from her own place.
    if (currentPlace().argument.includes("-")) go(`trail/${recall("trail")}`, { replace: true });
    else refresh();
  }
  const control = button("round solver", t("puzzles.solver", player), choose, face(player));
  return assign(control, { "data-scan-extra": 1 });
}
