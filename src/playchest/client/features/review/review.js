// After a game: whether it could have gone otherwise, the moment that mattered most, and what went well.

import { errorText } from "../../app/error-text.js";
import { inWords, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { look, review } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { fill, h } from "../../lib/dom.js";
import { followParty } from "../../table/party.js";
import { backToOpener } from "../../ui/corner-buttons.js";
import { choiceField, note, section } from "../../ui/fields.js";
import { reviewFigures } from "./figures.js";
import { GameHistory } from "./moments.js";
import { verdictOf } from "./verdict.js";

/** @import { Review, Snapshot } from "../../app/types.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function reviewScreen(handle, signal) {
  const table = await look(handle, { since: 0 });
  const history = new GameHistory(handle, table);
  const { players } = history;
  const [headline, chooser] = [h("div"), h("div")];
  const content = h(
    "div",
    { class: "lists" },
    h("p", { class: "thinking" }, icon("wait"), t("review.thinking")),
  );
  const bar = h("div", { class: "bar" }, backToOpener(handle), h("h1", {}, t("review.title")));

  /** @param {Review[]} sides */
  function present(sides) {
    if (signal.aborted) return;
    if (!sides.length) return fill(content, h("p", {}, t("review.no_turning_points")));
    /** @param {number} at */
    function show(at) {
      const wasOpen = Boolean(content.querySelector("details")?.open);
      const side = sides[at];
      fill(headline, verdict(table, side));
      fill(
        content,
        keyMoment(history, side),
        praise(history, side),
        side.moments.length > 0 && reviewFigures(history, sides, side, wasOpen),
      );
    }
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
    fill(
      content,
      h(
        "p",
        { role: "alert" },
        table.throws_left_out ? t("review.throws_left_out") : errorText(error),
      ),
    ),
  );
  return {
    element: h("main", { class: "paper" }, bar, headline, chooser, content),
    title: t("review.title"),
    shown: () => followParty(signal),
  };
}

/**
 * It is for the grown-up to read, and is never spoken.
 * @param {Snapshot} table
 * @param {Review} side
 */
function verdict(table, side) {
  const name = playersOf(table.seats)[side.seats[0]].name;
  const sentence = verdictOf(table.game, side, name);
  return h(
    "section",
    { class: "verdict" },
    h("p", { role: "status" }, inWords(sentence)),
    side.verdict_code !== "unfinished" && note(t(`${table.game}.review.method`)),
    side.verdict_code === "lost_despite_good_choices" && note(t("review.other_ways")),
    side.stand_ins.length > 0 && note(t("review.stand_in")),
  );
}

/**
 * @param {GameHistory} history
 * @param {Review} side
 */
function keyMoment(history, side) {
  if (!side.key_moment) return null;
  const viewer = history.viewer(side, { withFigures: false });
  viewer.show(side.key_moment.index);
  return section(t("review.key_moment"), viewer.element);
}

/**
 * For the people of this side. A robot needs none.
 * @param {GameHistory} history
 * @param {Review} side
 */
function praise(history, side) {
  const people = side.seats.filter((seat) => !history.players[seat].isBot);
  const rows = people.map((seat) => {
    const moment = side.moments.find(
      (each) => each.seat === seat && side.best_choices.includes(each.index),
    );
    return h("div", { class: "account" }, ...history.praise(seat, moment));
  });
  return rows.length > 0 && section(t("review.well_done"), h("div", { class: "praise" }, ...rows));
}
