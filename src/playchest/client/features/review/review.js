// After a game: whether it was luck, the moment that mattered most, and what went well.

import { errorText } from "../../app/error-text.js";
import { inWords, message, t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { speak } from "../../app/speaker.js";
import { look, review } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { followParty } from "../../table/party.js";
import { backToOpener } from "../../ui/corner-buttons.js";
import { choiceField, section } from "../../ui/fields.js";
import { reviewFigures } from "./figures.js";
import { GameHistory } from "./moments.js";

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
    fill(content, h("p", { role: "alert" }, errorText(error))),
  );
  return {
    element: h("main", { class: "paper" }, bar, headline, chooser, content),
    title: t("review.title"),
    shown: () => followParty(signal),
  };
}

/**
 * It is spoken at once, and again on request.
 * @param {Snapshot} table
 * @param {Review} side
 */
function verdict(table, { seats, verdict_code }) {
  const speech = message(`${table.game}.verdict.${verdict_code}`, playersOf(table.seats)[seats[0]]);
  speak(speech);
  return h(
    "section",
    { class: "verdict" },
    h("p", { role: "status" }, inWords(speech)),
    button("round", t("review.say_again"), () => speak(speech), icon("speech")),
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
