// The companion for the real box: its first page, and the way to the others.

import { t } from "../../app/language.js";
import { newestUnfinished } from "../../app/own-tables.js";
import { go } from "../../app/router.js";
import { h } from "../../lib/dom.js";
import { FOLLOWED, modeOf, placeOf } from "../../table/modes.js";
import { textButton } from "../../ui/dialogs.js";
import { note, section } from "../../ui/fields.js";
import { copyScreen } from "./copy.js";
import { followScreen } from "./follow.js";
import { boxOptions, companionNamed, companions, loadCompanions } from "./games.js";
import { myBoxScreen } from "./my-box.js";
import { followAnew } from "./opening.js";
import { companionPage, titleOf } from "./page.js";
import { printScreen } from "./print.js";

/** @typedef {(argument: string, signal: AbortSignal) => any} Maker Null if its argument names nothing. */

/** @type {Record<string, Maker>} */
const SCREENS = {
  copy: copyScreen,
  follow: followScreen,
  "stand-in": standInScreen,
  print: printScreen,
  "my-box": myBoxScreen,
};

/**
 * @param {string} name
 * @returns {Promise<import("../../app/router.js").ScreenMaker>}
 */
export async function screenNamed(name) {
  await loadCompanions();
  return async (argument, signal) => (await SCREENS[name]?.(argument, signal)) ?? firstPage();
}

function firstPage() {
  const names = [...companions.keys()].map((game) => game.name);
  // Python may still be loading.
  const stored = newestUnfinished(names, (table) => modeOf(table) === FOLLOWED).catch(() => {});
  const sections = [...companions].map(([game, companion]) => {
    const help = h(
      "p",
      { class: "actions" },
      textButton(t("copy.title"), () => go(`copy/${game.name}`), "strong"),
      textButton(t("follow.anew"), () => followAnew(game, companion)),
    );
    stored.then((found) => {
      const last = found?.get(game.name);
      if (last)
        help.append(textButton(t("follow.go_on"), () => go(placeOf(last.handle, FOLLOWED))));
    });
    const parts = Object.entries(companion.standIns).map(([part, { picture }]) =>
      h(
        "button",
        { type: "button", onclick: () => go(`stand-in/${game.name}_${part}`) },
        picture(),
        t(`${game.name}.stand_in.${part}`),
      ),
    );
    return section(
      titleOf(game),
      help,
      h("h3", {}, t("stand_in.title")),
      h("div", { class: "parts" }, ...parts),
      h(
        "p",
        { class: "actions" },
        textButton(t("print.title"), () => go(`print/${game.name}`)),
        textButton(t("my_box.title"), () => go(`my-box/${game.name}`)),
      ),
    );
  });
  return companionPage(
    t("companion.title"),
    "paper",
    [note(t("companion.help")), ...sections],
    "grown-ups",
  );
}

/** @param {string} argument Such as "treasure_pile". */
function standInScreen(argument) {
  const [name, part] = argument.split("_");
  const found = companionNamed(name);
  if (!found || !Object.keys(found.companion.standIns).includes(part)) return null;
  const content = found.companion.standIns[part].make(boxOptions(found.game));
  return companionPage(t(`${name}.stand_in.${part}`), "stand-in", [content]);
}
