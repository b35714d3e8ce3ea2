// For a grown-up: how far each child has come, opening stages, and the way to the booklet.

import { changeChild, children, childWith, nameOf } from "../../app/children.js";
import { t } from "../../app/language.js";
import { childIn, personSeat } from "../../app/line-up.js";
import { go, refresh } from "../../app/router.js";
import { recall } from "../../app/stored.js";
import { h, picture } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { actions, note, section, selectField } from "../../ui/fields.js";
import { paperPage } from "../../ui/paper-page.js";
import { solversSeat } from "./progress.js";
import { openStages, placeOfStage, summary } from "./stages.js";
import { gamesWithTrails, loadTrail } from "./trails.js";

/** @import { Child } from "../../app/children.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function reportScreen(id) {
  const trails = await Promise.all(gamesWithTrails().map(loadTrail));
  const child = childWith(id) ?? childIn(personSeat(solversSeat().picture));
  /** @type {[string, string][]} */
  const choices = children().map((each) => [each.id, nameOf(each)]);
  const choose = (/** @type {string} */ other) => go(`puzzles/${other}`, { replace: true });
  return paperPage(
    t("puzzles.title"),
    "grown-ups",
    h(
      "section",
      {},
      selectField(t("puzzles.report.child"), choices, child.id, choose),
      note(t("puzzles.report.about")),
      recall("station") && note(t("puzzles.report.station")),
    ),
    ...trails.map((trail) => trailSection(trail, child)),
  );
}

/** @type {(trail: import("./trails.js").Trail, child: Child) => HTMLElement} */
function trailSection({ game, part, stages }, child) {
  const open = openStages(game.name, stages, child);
  const rows = stages.map((stage) => {
    const [name, counts] = [t(`puzzles.stage.${game.name}.${stage.name}`), summary(stage, child)];
    const openIt = () => {
      changeChild(child.id, { openStages: [...child.openStages, placeOfStage(game.name, stage)] });
      refresh();
    };
    const isOpen = open.includes(stage);
    const state = counts.solved ? "counts" : isOpen ? "open" : "closed";
    const opener = textButton(t("puzzles.report.open_it"), openIt);
    opener.setAttribute("aria-label", t("puzzles.report.open_stage", { name }));
    return h(
      "li",
      {},
      picture(part.stageArt[stage.name]()),
      h("p", {}, h("b", {}, name), h("span", {}, t(`puzzles.report.${state}`, counts))),
      counts.isMastered && h("strong", {}, t("puzzles.report.mastered")),
      !isOpen && opener,
    );
  });
  return section(
    t(`${game.name}.title`),
    h("ol", { class: "stage-report" }, ...rows),
    actions(textButton(t("puzzles.booklet.open"), () => go(`booklet/${game.name}`))),
  );
}
