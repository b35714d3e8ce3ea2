// Copying a real board by tapping, to follow the game from there.

import { withoutChildsName } from "../../app/children.js";
import { houseRules } from "../../app/house-rules.js";
import { t } from "../../app/language.js";
import { addressForOthers } from "../../app/network.js";
import { go } from "../../app/router.js";
import { atPace } from "../../app/settings.js";
import { network, openWithWarnings } from "../../app/transport.js";
import { ask } from "../../lib/dialog.js";
import { fill, h } from "../../lib/dom.js";
import { pack, unpack } from "../../lib/packing.js";
import { FOLLOWED, placeOf } from "../../table/modes.js";
import { attempt, textButton } from "../../ui/dialogs.js";
import { attemptWithFaults, isMeant } from "../../ui/faults.js";
import { note } from "../../ui/fields.js";
import { linkCard } from "../../ui/link-card.js";
import { boxOptions, companionNamed } from "./games.js";
import { lineUpForm, lineUpFrom, rememberRealTable, seatsOf } from "./line-up.js";
import { companionPage } from "./page.js";

/** @import { Game } from "../../app/games.js" */
/** @import { Options, Snapshot } from "../../app/types.js" */
/** @import { LineUp } from "./line-up.js" */

/**
 * The position is kept in the address, so that a reload loses nothing and it can be passed on.
 * @param {string} argument A game's name, or a packed position.
 */
export function copyScreen(argument) {
  const link = companionNamed(argument) ? null : unpack(argument);
  const found = companionNamed(link?.game ?? argument);
  if (!found)
    return companionPage(t("copy.title"), "paper", [h("p", { role: "alert" }, t("copy.damaged"))]);
  const { game, companion } = found;
  const options = link ? houseRules(game, link.options ?? {}) : boxOptions(game);
  const draft = companion.draftFrom(link?.position, options, game);
  const lineUp = lineUpFrom(game, link ?? undefined);
  const place = () => `#/copy/${pack({ game: game.name, options, ...lineUp, position: draft })}`;
  const shared = h("div");
  function changed() {
    history.replaceState(history.state, "", place());
    fill(shared);
  }
  const editor = companion.editor(draft, options, game, changed);
  const share = () =>
    attempt(async () => fill(shared, linkCard(addressForOthers(await network()) + place())));
  const start = () => follow(game, options, lineUp, companion.linesOf(draft));
  return companionPage(t("copy.title"), "paper companion", [
    editor.element,
    h(
      "p",
      { class: "actions" },
      textButton(t("copy.done"), start, "strong"),
      textButton(t("copy.link"), share),
    ),
    shared,
    h("section", {}, ...editor.more, lineUpForm(game, lineUp, changed), note(t("copy.box_note"))),
  ]);
}

/**
 * Open the editor with the position at which a table stands.
 * @param {Game} game
 * @param {Snapshot} table
 */
export function copyFrom(game, { options, seats, view }) {
  const position = companionNamed(game.name)?.companion.draftFrom(view, options, game);
  const lineUp = { players: seats.length, robot: seats[seats.length - 1].bot, turn: view.turn };
  go(`copy/${pack({ game: game.name, options, ...lineUp, position })}`);
}

/** @param {Game} game */
export async function followAnew(game) {
  const lineUp = lineUpFrom(game);
  const isAgreed = await ask(
    t("follow.anew"),
    (close) => [
      h(
        "div",
        { class: "paper scroller" },
        lineUpForm(game, lineUp, () => {}),
      ),
      h(
        "div",
        { class: "answers" },
        textButton(t("cancel"), () => close(false)),
        textButton(t("seating.start"), () => close(true), "strong"),
      ),
    ],
    { kind: "line-up-sheet" },
  );
  if (isAgreed) await follow(game, boxOptions(game), lineUp);
}

/**
 * @param {Game} game
 * @param {Options} options
 * @param {LineUp} lineUp
 * @param {Record<string, string>} [lines] Left out for a game from its opening.
 */
function follow(game, options, lineUp, lines) {
  rememberRealTable(game, lineUp);
  const position = lines || lineUp.turn ? { ...lines, turn: String(lineUp.turn) } : undefined;
  const body = {
    game: game.name,
    options,
    seats: seatsOf(lineUp).map(withoutChildsName),
    position,
    entered_by_hand: true,
    bot_delay: atPace(game.client.botDelay),
  };
  return attemptWithFaults(async () => {
    const opened = await openWithWarnings(body);
    if (await isMeant(opened)) go(placeOf(opened.handle, FOLLOWED));
  });
}
