// Copying a real board by tapping, to follow the game from there.

import { houseRules } from "../../app/house-rules.js";
import { t } from "../../app/language.js";
import { go } from "../../app/router.js";
import { recall, rememberEntry } from "../../app/stored.js";
import { network } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { pack, unpack } from "../../lib/packing.js";
import { FOLLOWED, placeOf } from "../../table/modes.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { actions, note } from "../../ui/fields.js";
import { linkForOthers } from "../../ui/network-form.js";
import { boxOptions, companionNamed, ownCounts } from "./games.js";
import { lineUpForm, lineUpFrom } from "./line-up.js";
import { boardAt, openFollowed } from "./opening.js";
import { companionPage } from "./page.js";

/** @import { Game } from "../../app/games.js" */
/** @import { Snapshot } from "../../app/types.js" */

const MAX_UNDOS = 50;

/**
 * The position is kept in the address, so that a reload loses nothing and it can be passed on.
 * There it has `options` unless they are the own box's, and `corrects` if it is a table's.
 * @param {string} argument A game's name, for the board that was copied last, or a packed position.
 */
export function copyScreen(argument) {
  const link = unpack(companionNamed(argument) ? (recall("copies")[argument] ?? "") : argument);
  const found = companionNamed(link?.game ?? argument);
  if (!found)
    return companionPage(t("copy.title"), "paper", [h("p", { role: "alert" }, t("copy.damaged"))]);
  const { game, companion } = found;
  const corrects = typeof link?.corrects === "string" ? link.corrects : undefined;
  const given = link?.options && { ...link.options, ...(corrects && ownCounts(game, companion)) };
  const options = given ? houseRules(game, given) : boxOptions(game);
  let draft = companion.draftFrom(link?.position, options, game);
  const lineUp = lineUpFrom(game, link ?? undefined);
  /** @param {object} fields */
  const packed = (fields) => pack({ game: game.name, ...lineUp, position: draft, ...fields });
  /** @type {string[]} For the arrow. A reload keeps the browser's history, and so these. */
  const drafts = history.state?.drafts ?? [JSON.stringify(draft)];
  const [desk, more, shared] = [h("div"), h("div", { class: "lists" }), h("div")];
  const undo = button("round", t("follow.undo"), takeBack, icon("undo"));

  function changed() {
    if (JSON.stringify(draft) !== drafts[drafts.length - 1]) drafts.push(JSON.stringify(draft));
    undo.disabled = drafts.length < 2;
    const here = packed({ options: given, corrects });
    history.replaceState(
      { ...history.state, drafts: drafts.slice(-MAX_UNDOS) },
      "",
      `#/copy/${here}`,
    );
    if (!given) rememberEntry("copies", game.name, here);
    fill(shared);
  }

  /** @param {import("./types.js").Draft} other */
  function edit(other) {
    draft = other;
    const editor = companion.editor(draft, options, game, changed);
    fill(desk, editor.element);
    fill(more, ...editor.more);
    undo.disabled = drafts.length < 2;
  }

  function takeBack() {
    drafts.pop();
    edit(JSON.parse(drafts[drafts.length - 1]));
    changed();
  }

  function clear() {
    edit(companion.draftFrom(undefined, options, game));
    changed();
  }

  const share = () =>
    attempt(async () => {
      fill(shared, linkForOthers(await network(), `#/copy/${packed({ options })}`));
      shared.scrollIntoView({ block: "nearest" });
    });
  const start = () => openFollowed({ ...found, options, lineUp, draft, corrects });
  edit(draft);
  const page = companionPage(
    t(corrects ? "follow.correct" : "copy.title"),
    "paper companion",
    [
      desk,
      actions(
        textButton(t("copy.done"), start, "strong"),
        textButton(t("copy.link"), share),
        textButton(t("copy.clear"), clear),
      ),
      shared,
      h("section", {}, more, lineUpForm(game, lineUp, changed), note(t("copy.box_note"))),
    ],
    corrects ? placeOf(corrects, FOLLOWED) : "companion",
  );
  page.element.querySelector(".bar")?.append(undo);
  return page;
}

/**
 * Open the editor with the position at which a table stands. It takes the table's place in the
 * browser's history, since the correction will delete that table.
 * @type {(game: Game, companion: import("./types.js").Companion, handle: string, table: Snapshot) => void}
 */
export function correctBoard(game, companion, handle, table) {
  go(`copy/${pack({ ...boardAt(game, companion, table), corrects: handle })}`, { replace: true });
}
