// The first screen: a box for each game, and beside it the game that was left unfinished.

import { play, setMuted } from "../../app/audio.js";
import { staticBuild } from "../../app/backend.js";
import { hasFeature } from "../../app/features.js";
import { listings, loadGame } from "../../app/games.js";
import { t } from "../../app/language.js";
import { loaded } from "../../app/lazy-load.js";
import { go } from "../../app/router.js";
import { SOUNDS } from "../../app/sounds.js";
import { recall } from "../../app/stored.js";
import { ICONS, icon } from "../../art/icons.js";
import { centred } from "../../art/parts.js";
import { assign, button, h, picture } from "../../lib/dom.js";
import { PLAYED, placeOf } from "../../table/modes.js";
import { followParty } from "../../table/party.js";
import { ifGrownUp, soundButton } from "../../ui/corner-buttons.js";
import { attempt } from "../../ui/dialogs.js";
import { tablesToGoOnWith, unfinishedPicture } from "./unfinished-game.js";

/** @import { Game, Listing } from "../../app/games.js" */
/** @import { Shelved } from "../../app/types.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function homeScreen(_, signal) {
  const station = recall("station");
  const fixed = listings.get(station?.game ?? "");
  if (station && fixed) setMuted(!station.sound);
  const shown = fixed ? [fixed] : [...listings.values()];
  const boxes = new Map(shown.map((game) => [game, h("li", {}, box(game, fixed && station))]));
  const resumable = tablesToGoOnWith().then(async (tables) => {
    for (const [game, item] of boxes) {
      const last = tables.find((table) => table.game === game.name);
      if (last && !station?.trail) item.append(resumeButton(await loadGame(game.name), last));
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
      "div",
      { class: "bar" },
      hasFeature("puzzles") && !fixed && trailButton(),
      hasFeature("grown-ups") &&
        h(
          "button",
          { type: "button", class: "quiet", "data-grown-up": true, onclick: enter },
          icon("sliders"),
          t("grown_ups"),
        ),
    ),
  );
  return { element, title: "playchest", shown: () => followParty(signal) };
}

function trailButton() {
  const stones = [28, 80, 132].map(
    (x, at) => `<ellipse cx="${x}" cy="${60 - 7 * at}" rx="22" ry="13" fill="#e3e7ec"/>`,
  );
  const art = picture(stones.join("") + centred(ICONS.bulb, 132, 26, 48), 160, 80);
  return assign(
    button("to-trail", t("home.puzzles"), () => go("trail"), art),
    { "data-scan": 3 },
  );
}

/** @type {(game: Listing, station?: import("../../table/station.js").Station | null) => HTMLElement} */
function box(game, station) {
  const onclick = () => {
    play(SOUNDS.tap);
    if (!station) return go(`new/${game.name}`);
    return attempt(async () =>
      (await loaded(import("../../table/station.js"))).startAfresh(station),
    );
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
