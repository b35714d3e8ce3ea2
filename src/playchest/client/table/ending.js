// The end of a game at the table, and the ways on from it.

import { hasFeature } from "../app/features.js";
import { t } from "../app/language.js";
import { go } from "../app/router.js";
import { recall } from "../app/stored.js";
import { icon } from "../art/icons.js";
import { button, h } from "../lib/dom.js";
import { afterStillness } from "../lib/press-run.js";

/** @import { Controller, Offer, Snapshot } from "../app/types.js" */

/**
 * @param {string} handle
 * @param {Snapshot} snapshot
 * @param {import("./frame.js").Frame} frame
 * @param {Controller} controller
 * @param {() => HTMLElement | null} makeAgainButton
 */
export async function showEnding(handle, snapshot, frame, controller, makeAgainButton) {
  const { view, winners } = snapshot;
  const featured = winners.length ? winners : [...frame.players.keys()];
  /** @type {[HTMLElement | null, HTMLElement | null] | undefined} */
  let waysOn;
  /** @param {Offer} ending */
  const conclude = ({ main = [], ...ending }) => {
    waysOn ??= [makeAgainButton(), reviewButton(handle)];
    const [again, side] = waysOn;
    // While the ending asks for something, playing again is out of a near miss's reach.
    if (again) again.className = main.length ? "round" : "big yes lit";
    if (!main.length) frame.follow(view, featured);
    frame.end();
    frame.offerHelp(main.length > 0 && (again ?? undefined));
    frame.offer({
      ...ending,
      aloud: true,
      isUnhurried: !main.length,
      main: main.length ? main : [again ?? waitingForHost()],
      side,
    });
  };
  frame.feature(featured);
  await controller.finale(snapshot, conclude);
}

/** @param {string} handle */
function reviewButton(handle) {
  const control = button("round", t("review.title"), () => go(`review/${handle}`), icon("graph"));
  return hasFeature("review") && !recall("station") ? afterStillness(control) : null;
}

const waitingForHost = () => h("p", { class: "for-host" }, icon("wait"), t("table.host_starts"));
