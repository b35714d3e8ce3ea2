// The hint button: it lights the best move and says why, and then offers each move's chance.

import { play } from "../app/audio.js";
import { inWords, t } from "../app/language.js";
import { SOUNDS } from "../app/sounds.js";
import { hint } from "../app/transport.js";
import { icon } from "../art/icons.js";
import { ask } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { attempt, textButton } from "../ui/dialogs.js";
import { chanceList, reasonFor } from "./advice.js";

/** @import { Game } from "../app/games.js" */
/** @import { Hint, Snapshot, Controller } from "../app/types.js" */

/**
 * @param {string} table
 * @param {Game} game
 * @param {Snapshot} snapshot
 * @param {import("./frame.js").Frame} frame
 * @param {Controller} controller
 */
export function hintButton(table, game, snapshot, frame, controller) {
  const { view, version } = snapshot;
  /** @param {Hint} advice */
  const reason = (advice) => reasonFor(game, advice);
  /** @param {Hint} advice */
  const chances = (advice) => chanceList(game, advice, view);

  /** Not spoken, since the others would hear it. */
  async function secretCard() {
    const advice = await hint(table);
    const { picture, speech } = game.client.showMove(advice.best, view);
    const best = h(
      "div",
      { class: "advised", role: "img", "aria-label": inWords(speech) },
      icon("bulb"),
      picture,
    );
    return h(
      "div",
      { class: "hint-card" },
      best,
      h("p", {}, inWords(reason(advice))),
      chances(advice),
    );
  }

  /** @param {Hint} advice */
  const openChances = (advice) =>
    ask(t("hint.chances"), (close) => [
      h("h2", {}, t("hint.chances")),
      h(
        "div",
        { class: "scroller", tabindex: 0, role: "group", "aria-label": t("hint.chances") },
        chances(advice),
      ),
      h("p", { class: "note" }, t("hint.assumes")),
      textButton(t("close"), () => close()),
    ]);

  async function giveHint() {
    if (controller.mustHideAdvice?.(snapshot)) return controller.hintInSecret?.(secretCard);
    fill(bulb, icon("wait")).ariaBusy = "true";
    const advice = await hint(table).catch((error) => {
      if (bulb.isConnected) throw error;
    });
    if (!bulb.isConnected || advice?.version !== version) return;
    play(SOUNDS.idea);
    controller.showHint(advice.best);
    frame.announce(game.client.showMove(advice.best, view).speech);
    frame.sayAloud({ speech: reason(advice), picture: icon("bulb") });
    bulb.replaceWith(
      button("round", t("hint.chances"), () => openChances(advice), icon("percent")),
    );
    frame.keepFocus();
  }

  const bulb = button(
    "round",
    t("hint.ask"),
    async () => {
      await attempt(giveHint);
      fill(bulb, icon("bulb")).ariaBusy = null;
    },
    icon("bulb"),
  );
  return bulb;
}
