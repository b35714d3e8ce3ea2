// A stored game, step by step.

import { gameNamed } from "../../app/games.js";
import { message, t } from "../../app/language.js";
import { go } from "../../app/router.js";
import { icon } from "../../art/icons.js";
import { button, h, repeating } from "../../lib/dom.js";
import { Frame } from "../../table/frame.js";
import { withoutTakeBacks } from "../../table/history.js";
import { newsOf } from "../../table/lines.js";
import { firstLook, modeOf, placeOf, REPLAYED } from "../../table/modes.js";
import { backButton } from "../../ui/corner-buttons.js";
import { textButton } from "../../ui/dialogs.js";

const STEP_MS = 900;

/** @type {import("../../app/router.js").ScreenMaker} */
export async function replayScreen(id, signal) {
  const table = await firstLook(id, REPLAYED);
  const game = gameNamed(table.game);
  const frame = new Frame(game, table.seats, signal, { exit: backButton("shelf") });
  const steps = withoutTakeBacks(table.steps ?? [])
    .map((step, index, all) => {
      const view = game.client.inHindsight?.(step.view, table.view) ?? step.view;
      return {
        view,
        by: step.by,
        news: newsOf(game.client, step, frame.names, all[index - 1]?.view),
      };
    })
    .filter((step) => step.news.length);
  // A game from a position may have nothing to tell yet.
  if (!steps.length)
    steps.push({ view: table.view, by: null, news: [message("replay.from_here")] });
  const board = game.client.board(game.geometry);
  frame.hold(board);
  frame.element.classList.add("replay");

  let timer = 0;
  const last = steps.length - 1;
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: 0,
    "aria-label": t("replay.step"),
  });
  const runner = button("round", t("replay.run"), () => run(!timer), icon("play"));

  /** @param {number} wanted */
  function show(wanted) {
    const at = Math.max(0, Math.min(last, wanted));
    const { view, by, news } = steps[at];
    const isEnd = table.over && at === last;
    const speech = isEnd ? [...news, game.client.outcome(table, frame.names)] : news;
    slider.value = String(at);
    slider.setAttribute("aria-valuetext", `${at + 1} / ${last + 1}`);
    board.draw(view);
    const { winners } = table;
    const mover = by ?? view.turn;
    frame.follow(view, isEnd && winners.length ? winners : [mover]);
    const picture = icon(isEnd ? (winners.length ? "cup" : "flag") : "speech");
    frame.caption({ speech, picture }, { announced: true });
    if (at === last) run(false);
  }

  /** @param {boolean} on */
  function run(on) {
    clearInterval(timer);
    if (on && slider.valueAsNumber === last) show(0);
    timer = on ? setInterval(() => show(slider.valueAsNumber + 1), STEP_MS) : 0;
    runner.setAttribute("aria-pressed", String(on));
    runner.replaceChildren(icon(on ? "pause" : "play"));
  }

  /** @param {number} by */
  function jump(by) {
    run(false);
    show(slider.valueAsNumber + by);
  }

  /** @type {(name: "first" | "back" | "next" | "last", by: number) => HTMLElement} */
  const jumper = (name, by) =>
    repeating(button("round", t(`replay.${name}`), () => jump(by), icon(name)));
  slider.addEventListener("input", () => jump(0));
  signal.addEventListener("abort", () => run(false));
  const buttons = [
    jumper("first", -last),
    jumper("back", -1),
    runner,
    jumper("next", 1),
    jumper("last", last),
  ];
  const resume = table.over
    ? []
    : [textButton(t("shelf.resume"), () => go(placeOf(id, modeOf(table))), "strong")];
  frame.display(...buttons, h("div", { class: "scrubber" }, slider, ...resume));
  jump(0);
  return { element: frame.element, title: t("shelf.replay") };
}
