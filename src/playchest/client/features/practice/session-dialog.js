// At the table: a note on this session, and going on to the next child.

import { beginSession, childWith, listedChildren, nameOf, session } from "../../app/children.js";
import { games } from "../../app/games.js";
import { t } from "../../app/language.js";
import { lastLineUp } from "../../app/line-up.js";
import { ask } from "../../lib/dialog.js";
import { assign, h } from "../../lib/dom.js";
import { startNewGame } from "../../table/open-table.js";
import { textButton } from "../../ui/dialogs.js";
import { runningNoteFields } from "./note-field.js";
import { byName, childButtons } from "./who-plays.js";

export async function openSessionDialog() {
  const others = listedChildren().filter(({ id }) => !session()?.children.includes(id));
  const notes = await runningNoteFields();
  /** @type {string | undefined} */
  const id = await ask(t("session.open"), (close) => [
    h("div", { class: "corrections lists", "data-grown-up": true }, ...notes),
    others.length > 0 && h("h2", {}, t("session.next_child")),
    others.length > 0 && childButtons(others.sort(byName), (child) => close(child.id)),
    // Not the note, whose keyboard would cover the children.
    assign(
      textButton(t("close"), () => close()),
      { autofocus: true },
    ),
  ]);
  const child = childWith(id);
  const game = child && (await askForGame(nameOf(child)));
  if (!child || !game) return;
  beginSession(child.id);
  await startNewGame(game, lastLineUp(game));
}

/** @type {(name: string) => Promise<import("../../app/games.js").Game | undefined>} */
const askForGame = (name) =>
  ask(t("session.which_game", { name }), (close) => [
    h("p", {}, t("session.which_game", { name })),
    h(
      "div",
      { class: "answers", "data-grown-up": true },
      ...[...games.values()].map((game) =>
        textButton(t(`${game.name}.title`), () => close(game), "strong"),
      ),
    ),
    textButton(t("cancel"), () => close()),
  ]);
