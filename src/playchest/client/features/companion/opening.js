// Opening a table for a real game: from its start, from a copied board, or as a correction.

import { withoutChildsName } from "../../app/children.js";
import { t } from "../../app/language.js";
import { go } from "../../app/router.js";
import { atPace, changeForGame, settings } from "../../app/settings.js";
import { rememberEntry } from "../../app/stored.js";
import {
  ApiError,
  look,
  openRecord,
  openWithWarnings,
  record,
  sendMove,
} from "../../app/transport.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { pack } from "../../lib/packing.js";
import { FOLLOWED, placeOf } from "../../table/modes.js";
import { confirmed, textButton } from "../../ui/dialogs.js";
import { attemptWithFaults, isMeant } from "../../ui/faults.js";
import { boxOptions } from "./games.js";
import { lineUpForm, lineUpFrom, rememberRealTable, seatsOf } from "./line-up.js";
import { replaceLastCopy, replaceTable } from "./replaced-tables.js";

/** @import { Game } from "../../app/games.js" */
/** @import { Options, Snapshot } from "../../app/types.js" */
/** @import { Companion, Draft } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {Game} game
 * @property {Companion} companion
 * @property {Options} options
 * @property {import("./line-up.js").LineUp} lineUp
 * @property {Draft} [draft] Left out for a game from its opening.
 * @property {string} [corrects] A table's handle.
 * @property {string[]} [known] The entries to go on with, if not those that are still known there.
 * @property {boolean} [isUndoing] It takes a correction back, so the arrow goes no further.
 */

/** @type {(game: Game, companion: Companion) => Promise<void>} */
export async function followAnew(game, companion) {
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
  if (isAgreed) await openFollowed({ game, companion, options: boxOptions(game), lineUp });
}

/** @param {Opening} opening */
export const openFollowed = (opening) =>
  attemptWithFaults(async () => {
    const { game, companion, options, draft, corrects, lineUp } = opening;
    const earlier = corrects ? await look(corrects).catch(() => undefined) : undefined;
    for (const question of (draft && companion.questions?.(draft, options, earlier?.view)) ?? [])
      if (!(await isSo(question, t("copy.yes"), t("copy.not_yet")))) return;
    const written = corrects && earlier ? await record(corrects) : "";
    const known =
      opening.known ?? (earlier ? companion.stillKnown(written, earlier, lineUp.turn) : []);
    // A table cannot begin with a game that is won, so it begins one move earlier.
    const won = draft && companion.lastMove?.(draft, known, options, lineUp.players);
    const opened = await openWithinBox(
      won ? { ...opening, draft: won.before, lineUp: { ...lineUp, turn: 0 } } : opening,
    );
    if (!opened || !(await isMeant(opened))) return;
    rememberRealTable(game, lineUp);
    let table = await enterWhatFits(opened.handle, won?.known ?? known);
    if (won && table.log.length >= won.known.length)
      table = await sendMove(opened.handle, table.version, won.move);
    if (corrects && earlier) {
      const knownBefore = companion.stillKnown(written, earlier, earlier.view.turn);
      const before = opening.isUndoing
        ? ""
        : pack({ ...boardAt(game, companion, earlier), known: knownBefore });
      rememberEntry("corrected", game.name, { table: table.id, length: table.log.length, before });
    } else if (draft) await replaceLastCopy(game, opened.handle);
    go(placeOf(opened.handle, FOLLOWED), { replace: Boolean(corrects) });
    // Only now, since that table's own screen may have been showing.
    if (corrects && earlier) await replaceTable(corrects, opened.handle);
  });

/**
 * Where a table stands, with the fields of an editor's address.
 * @type {(game: Game, companion: Companion, table: Snapshot) => Record<string, any>}
 */
export function boardAt(game, companion, { options, seats, view }) {
  const lineUp = { players: seats.length, robot: seats[seats.length - 1].bot, turn: view.turn };
  return {
    game: game.name,
    options,
    ...lineUp,
    position: companion.draftFrom(view, options, game),
  };
}

/** @type {(question: string, yes: string, no: string) => Promise<unknown>} */
const isSo = (question, yes, no) =>
  ask(question, (close) => [
    h("p", {}, question),
    h(
      "div",
      { class: "answers" },
      textButton(no, () => close(false)),
      textButton(yes, () => close(true), "strong"),
    ),
  ]);

/**
 * Nothing, if it takes more cards than the box holds and the owner does not change that.
 * @param {Opening} opening
 * @returns {Promise<import("../../app/transport.js").Opened | undefined>}
 */
async function openWithinBox(opening) {
  const { game, companion, options, lineUp, draft } = opening;
  const lines = draft && companion.linesOf(draft);
  try {
    return await openWithWarnings({
      game: game.name,
      options,
      seats: seatsOf(lineUp, game).map(withoutChildsName),
      position: lines || lineUp.turn ? { ...lines, turn: String(lineUp.turn) } : undefined,
      entered_by_hand: true,
      bot_delay: atPace(game.client.botDelay),
    });
  } catch (error) {
    const fault = error instanceof ApiError ? error.fault : undefined;
    const { card, used } = /** @type {any} */ (fault?.code === "too_many_cards" ? fault.facts : {});
    if (!companion.optionFor?.(card)) throw error;
    const more = await askForMore(game, companion, card, used);
    return more && openWithinBox({ ...opening, options: { ...options, ...more } });
  }
}

/**
 * Our counts are only assumed. If the owner says that her box has so many, it has from now on.
 * @type {(game: Game, companion: Companion, card: string, count: number) => Promise<Options | undefined>}
 */
export async function askForMore(game, companion, card, count) {
  const values = { number: count, cards: t(`fault.card.${card}`) };
  if (!(await confirmed(t("my_box.more_question", values), t("my_box.more", values)))) return;
  const more = { [String(companion.optionFor?.(card))]: count };
  changeForGame("box", game.name, { ...settings().box[game.name], ...more });
  return more;
}

/**
 * Go on to the same game with all its entries and these, under other options.
 * @type {(handle: string, changes: Options, moves?: string[]) => Promise<void>}
 */
export async function changeOptions(handle, changes, moves = []) {
  const lines = (await record(handle)).split("\n").map((line) => {
    const [name] = line.split(": ");
    return Object.keys(changes).includes(name) ? `${name}: ${changes[name]}` : line;
  });
  const other = await openRecord(new Blob([lines.join("\n")]));
  await enterWhatFits(other, moves);
  go(placeOf(other, FOLLOWED), { replace: true });
  await replaceTable(handle, other);
}

/** A correction may rule some of them out, which are then asked for. @type {(handle: string, moves: string[]) => Promise<Snapshot>} */
async function enterWhatFits(handle, moves) {
  let table = await look(handle);
  for (const move of moves)
    if (table.moves.includes(move)) table = await sendMove(handle, table.version, move);
    else break;
  return table;
}
