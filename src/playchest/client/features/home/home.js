// The first screen: a box for each game, and beside it the game that was left unfinished.

import { play } from "../../app/audio.js";
import { staticBuild } from "../../app/backend.js";
import { listings, loadGame } from "../../app/games.js";
import { t } from "../../app/language.js";
import { go } from "../../app/router.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { assign, button, h } from "../../lib/dom.js";
import { PLAYED, placeOf } from "../../table/modes.js";
import { awaitRematch } from "../../table/party.js";
import { ifGrownUp, soundButton } from "../../ui/corner-buttons.js";
import { lastJoined, tablesToGoOnWith, unfinishedPicture } from "./unfinished-game.js";

/** @import { Game, Listing } from "../../app/games.js" */
/** @import { Shelved } from "../../app/types.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function homeScreen(_, signal) {
  const boxes = new Map([...listings.values()].map((game) => [game, h("li", {}, box(game))]));
  const resumable = lastJoined().then(async (joined) => {
    if (joined) awaitRematch(joined.handle, joined, signal);
    const tables = await tablesToGoOnWith();
    for (const [game, item] of boxes) {
      const last = tables.find((table) => table.game === game.name);
      if (last) item.append(resumeButton(await loadGame(game.name), last));
    }
  });
  // Python may still be loading. If that fails, the next screen that needs it says so.
  if (staticBuild) resumable.catch(() => {});
  else await resumable;
  const enter = () => ifGrownUp(() => go("grown-ups"));
  const logo = h("img", { src: "icons/chest.svg", alt: "" });
  const element = h(
    "main",
    { class: "home", "data-scan-screen": true },
    h("div", { class: "bar" }, h("h1", {}, logo, "playchest"), soundButton()),
    h("ul", { class: "boxes" }, ...boxes.values()),
    h(
      "button",
      { type: "button", class: "quiet", "data-grown-up": true, onclick: enter },
      icon("sliders"),
      t("grown_ups"),
    ),
  );
  return { element, title: "playchest" };
}

/** @param {Listing} game */
function box(game) {
  const onclick = () => {
    play(SOUNDS.tap);
    go(`new/${game.name}`);
  };
  const title = h("span", {}, t(`${game.name}.title`));
  return h(
    "button",
    { type: "button", class: "box", "data-scan": 2, onclick },
    game.cover(),
    title,
  );
}

/**
 * @param {Game} game
 * @param {Shelved} table
 */
function resumeButton(game, table) {
  const label = t("home.resume", { game: t(`${game.name}.title`) });
  const resume = button(
    "resume",
    label,
    () => go(placeOf(table.handle, PLAYED)),
    ...unfinishedPicture(game, table),
  );
  return assign(resume, { "data-scan": 1 });
}
