// After a game: how much was luck, which choices mattered, and playing on from one of them.

import { errorText } from "../app/error-text.js";
import { gameNamed } from "../app/games.js";
import { language, percent, t } from "../app/language.js";
import { awaitRematch } from "../app/party.js";
import { face, playersOf } from "../app/players.js";
import { go } from "../app/router.js";
import { branch, look, review } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { withoutTakeBacks } from "../table/history.js";
import { backToOpener } from "./corner-buttons.js";
import { attempt, textButton } from "./dialogs.js";
import { choiceField, note, section } from "./fields.js";
import { reviewGraph } from "./review-graph.js";

/** @import { Moment, Review, Snapshot } from "../app/types.js" */

/** A move that costs less than this is as good as the best. */
const CLOSE_ENOUGH = 0.005;

/** @type {import("../app/router.js").ScreenMaker} */
export async function reviewScreen(handle, signal) {
  const table = await look(handle, { since: 0 });
  const players = playersOf(table.seats);
  const chooser = h("div");
  const content = h(
    "div",
    { class: "lists" },
    h("p", { class: "thinking" }, icon("wait"), t("review.thinking")),
  );
  const bar = h("div", { class: "bar" }, backToOpener(handle), h("h1", {}, t("review.title")));

  /** @param {Review[]} reviews */
  function present(reviews) {
    const sides = reviews.filter((side) => side.moments.length);
    if (!sides.length) return fill(content, h("p", {}, t("review.no_turning_points")));
    const show = (/** @type {number} */ at) =>
      fill(content, ...sideSections(handle, table, sides[at]));
    const own = Math.max(
      0,
      sides.findIndex((side) => table.held.includes(side.seats[0])),
    );
    const choices = sides.map(({ seats: [seat] }, at) => ({
      value: String(at),
      label: players[seat].name,
      picture: face(players[seat]),
    }));
    if (sides.length > 1)
      fill(
        chooser,
        choiceField(t("review.whose"), choices, String(own), (at) => show(Number(at))),
      );
    show(own);
  }
  review(handle, signal).then(present, (error) =>
    fill(content, h("p", { role: "alert" }, errorText(error))),
  );
  return {
    element: h("main", { class: "paper" }, bar, chooser, content),
    title: t("review.title"),
    shown: () => awaitRematch(handle, table, signal),
  };
}

/**
 * @param {string} handle
 * @param {Snapshot} table
 * @param {Review} side
 */
function sideSections(handle, table, side) {
  const { moments, turning_points } = side;
  const viewer = momentViewer(handle, table);
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moments.length - 1,
    "aria-label": t("replay.step"),
  });
  const graph = reviewGraph(side, select);
  const placeOf = (/** @type {number} */ index) =>
    moments.findIndex((each) => each.index === index);

  /** @param {number} wanted */
  function select(wanted) {
    slider.value = String(wanted); // which keeps it in range
    const moment = moments[slider.valueAsNumber];
    graph.mark(slider.valueAsNumber);
    viewer.show(moment);
    for (const [at, each] of buttons.entries())
      each.setAttribute("aria-pressed", String(turning_points[at] === moment.index));
  }
  const buttons = turning_points.map((index, at) => {
    const { before, after } = moments[placeOf(index)];
    const label = t("review.turning_point", { number: at + 1, points: points(after - before) });
    return textButton(label, () => select(placeOf(index)));
  });
  slider.addEventListener("input", () => select(slider.valueAsNumber));
  select(buttons.length ? placeOf(turning_points[0]) : 0);

  return [
    section(
      t("review.graph"),
      graph.element,
      h(
        "ul",
        { class: "legend" },
        h("li", {}, t("review.start", { chance: percent(side.start) })),
        h("li", { class: "luck" }, t("review.luck", { points: points(side.luck) })),
        h("li", { class: "choice" }, t("review.choices", { points: points(-side.cost) })),
      ),
      note(`${t("hint.assumes")} ${t("review.luck_is")}`),
    ),
    section(
      t("review.turning_points"),
      h("p", { class: "actions" }, ...(buttons.length ? buttons : [t("review.no_turning_points")])),
      h("div", { class: "scrubber" }, slider),
      viewer.element,
    ),
  ];
}

/** @param {number} change */
const points = (change) =>
  Math.round(100 * change).toLocaleString(language(), { signDisplay: "exceptZero" });

/**
 * The board as it stood, with the best move drawn on it.
 * @param {string} handle
 * @param {Snapshot} table
 */
function momentViewer(handle, table) {
  const { client, geometry } = gameNamed(table.game);
  const [players, steps] = [playersOf(table.seats), withoutTakeBacks(table.steps ?? [])];
  const board = client.board(geometry);
  const words = h("div", { class: "verdict", role: "status" });

  /** @param {Moment} moment */
  function show({ index, seat, move, best, code, before, after }) {
    const then = steps[index - 1].view;
    const view = client.inHindsight?.(then, table.view) ?? then;
    const wasWorse = before - after >= CLOSE_ENOUGH;
    board.draw(view);
    board.recommend(wasWorse ? best : move);
    /** @type {(key: string, move: string, chance: number) => HTMLElement} */
    const row = (key, shown, chance) => {
      const { picture, text } = client.showMove(shown, view);
      return h(
        "p",
        {},
        picture,
        h("span", {}, h("b", {}, t(key, { chance: percent(chance) })), text),
      );
    };
    const playOn = () => attempt(async () => go(`table/${await branch(handle, index)}`));
    fill(
      words,
      h("p", {}, face(players[seat]), h("b", {}, players[seat].name), client.badge?.(view, seat)),
      row("review.played", move, after),
      wasWorse && row("review.better", best, before),
      (wasWorse || move === best) && h("p", {}, icon("bulb"), t(`${table.game}.hint.${code}`)),
      textButton(t("review.play_on"), playOn, "strong"),
    );
  }
  const picture = h(
    "div",
    { class: `thumbnail ${table.game}`, "aria-hidden": "true" },
    board.element,
  );
  return { element: h("div", { class: "moment" }, picture, words), show };
}
