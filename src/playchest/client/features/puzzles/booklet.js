// Challenge cards to print and lay with the real box, and their solutions on pages of their own.

import { inWords, t } from "../../app/language.js";
import { botSeat, playersOf } from "../../app/players.js";
import { go } from "../../app/router.js";
import { h, times } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { actions, note, selectField } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";
import { solversSeat } from "./progress.js";
import { tryPuzzle } from "./requests.js";
import { loadTrail } from "./trails.js";

/** @import { Trail } from "./trails.js" */
/** @typedef {{ label: string, puzzle: import("./types.js").Puzzle, view: any }} Challenge */

const [CARDS_A_PAGE, SOLUTIONS_A_PAGE] = [4, 12];

/** @type {import("../../app/router.js").ScreenMaker} */
export async function bookletScreen(place) {
  const [name, wanted = ""] = place.split("-");
  const trail = await loadTrail(name);
  const { game } = trail;
  const stages = trail.stages.filter(({ stones }) => stones[0].puzzle);
  const titleOf = (/** @type {string} */ stage) => t(`puzzles.stage.${game.name}.${stage}`);
  const chosen = stages.find((stage) => stage.name === wanted);
  /** @type {Challenge[]} */
  const challenges = [];
  for (const stage of chosen ? [chosen] : stages)
    for (const [at, { puzzle }] of stage.stones.entries()) {
      const label = `${stages.indexOf(stage) + 1}.${at + 1} ${titleOf(stage.name)}`;
      if (puzzle) challenges.push({ label, puzzle, view: (await tryPuzzle(puzzle)).view });
    }
  const pages = [
    ...onPages(
      challenges.map((each) => card(trail, each)),
      CARDS_A_PAGE,
      "challenges",
    ),
    ...onPages(
      challenges.map((each) => solution(trail, each)),
      SOLUTIONS_A_PAGE,
      "solutions",
    ),
  ];
  /** @type {[string, string][]} */
  const choices = stages.map((stage) => [stage.name, titleOf(stage.name)]);
  const choose = (/** @type {string} */ stage) =>
    go(`booklet/${game.name}-${stage}`, { replace: true });
  const page = paperPage(
    t("puzzles.booklet.title"),
    "puzzles",
    h(
      "section",
      {},
      selectField(
        t(`${game.name}.title`),
        [["", t("puzzles.booklet.all")], ...choices],
        chosen?.name ?? "",
        choose,
      ),
      note(t(`puzzles.booklet.how.${game.name}`)),
      actions(
        textButton(t("puzzles.booklet.print", { pages: pages.length }), () => print(), "strong"),
      ),
    ),
    h("div", { class: "leaves" }, ...pages),
  );
  page.element.classList.add("booklet");
  return page;
}

/** @type {(items: HTMLElement[], each: number, kind: string) => HTMLElement[]} */
const onPages = (items, each, kind) =>
  times(Math.ceil(items.length / each), (page) =>
    h("div", { class: `leaf ${kind}` }, ...items.slice(page * each, (page + 1) * each)),
  );

const players = () => playersOf([solversSeat(), botSeat("steady")]);

/** @type {(trail: Trail, view: any) => HTMLElement} */
function still({ game, part }, view) {
  const board = game.client.board(game.geometry);
  board.draw(view);
  part.showPlayers?.(board, view, players());
  return h("div", { class: `still ${game.name}`, "aria-hidden": "true" }, board.element);
}

/** @type {(trail: Trail, challenge: Challenge) => HTMLElement} */
function card(trail, { label, puzzle, view }) {
  const { speech, picture } = trail.part.goal(puzzle, players());
  return h(
    "article",
    {},
    h("h2", {}, label),
    still(trail, view),
    h(
      "div",
      { class: "to-come" },
      h("ol", {}, ...trail.part.toCome(puzzle, players())),
      h("span", { class: "goal" }, picture),
    ),
    h("p", {}, inWords(speech)),
  );
}

/** @type {(trail: Trail, challenge: Challenge) => HTMLElement} */
function solution(trail, { label, puzzle, view }) {
  const moves = puzzle.solution.map((move) => {
    const { speech, picture } = trail.game.client.showMove(move, view);
    return h("li", {}, picture, h("span", { class: "unseen" }, inWords(speech)));
  });
  return h(
    "article",
    {},
    h("h2", {}, t("puzzles.booklet.solution", { label })),
    still(trail, trail.part.solved?.(view, puzzle.solution) ?? view),
    h("ol", { class: "moves" }, ...moves),
  );
}
