// A hint at a followed table.

import { inWords, t } from "../../app/language.js";
import { ApiError, hint } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { chanceList, reasonFor } from "../../table/advice.js";
import { note } from "../../ui/fields.js";

/** @import { Snapshot } from "../../app/types.js" */

/**
 * Nothing, while the card of the player on turn is still to be entered.
 * @param {string} handle
 * @param {Snapshot} table
 */
export const adviceAt = (handle, table) =>
  hint(handle).catch((error) => {
    if (!(error instanceof ApiError && error.code === "card_needed")) throw error;
    if (!table.unseen?.includes(table.view.turn))
      throw Object.assign(error, { code: "already_won" });
  });

/**
 * @param {import("../../app/games.js").Game} game
 * @param {Awaited<ReturnType<typeof hint>>} advice
 * @param {Snapshot["view"]} view
 */
export const reasonsFor = (game, advice, view) => [
  h("p", { role: "status" }, inWords(reasonFor(game, advice))),
  h(
    "details",
    {},
    h("summary", {}, t("hint.chances")),
    chanceList(game, advice, view),
    note(t("hint.assumes")),
  ),
];
