// Corrections that need no editor: taking one back, and a win that is noticed late.

import { houseRules } from "../../app/house-rules.js";
import { t } from "../../app/language.js";
import { playersOf } from "../../app/players.js";
import { recall } from "../../app/stored.js";
import { record } from "../../app/transport.js";
import { unpack } from "../../lib/packing.js";
import { withoutTakeBacks } from "../../table/history.js";
import { confirmed } from "../../ui/dialogs.js";
import { ownCounts } from "./games.js";
import { lineUpFrom } from "./line-up.js";
import { boardAt, openFollowed } from "./opening.js";

/** @import { Snapshot, Step } from "../../app/types.js" */
/** @import { Game } from "../../app/games.js" */
/** @typedef {{ game: Game, companion: import("./types.js").Companion }} Found */

/**
 * The correction that opened this table, unless something has been entered since.
 * @param {Game} game
 * @param {Snapshot} table
 * @param {Step[]} history
 */
export function standingCorrection(game, { id, seats }, history) {
  const corrected = recall("corrected")[game.name];
  if (corrected?.table !== id) return undefined;
  const since = withoutTakeBacks(history).slice(corrected.length);
  const isUnentered = (/** @type {Step} */ { by, verb }) =>
    by !== null && (seats[by].bot || verb === game.client.firstMove);
  const hasRevealed = history.some(({ verb }) => verb === "reveal");
  return since.every(isUnentered) && !hasRevealed ? corrected : undefined;
}

/** @type {(found: Found, handle: string, correction: { before: string }) => Promise<void>} */
export async function undoCorrection(found, handle, correction) {
  const before = unpack(correction.before);
  if (before) await correctTo(found, handle, before, { isUndoing: true });
}

/**
 * Whether a secret was refused only because it had won already, perhaps by a correction.
 * @type {(error: import("../../app/transport.js").ApiError, table: Snapshot) => boolean}
 */
export const isLateWin = ({ code }, table) =>
  code === "card_home" || (code === "over_earlier" && Boolean(table.throws_left_out));

/**
 * If the owner agrees, the game ends as it stands.
 * @type {(found: Found, handle: string, table: Snapshot, secret: { index: number, move: string }) => Promise<void>}
 */
export async function offerLateWin(found, handle, table, { index, move }) {
  const { game, companion } = found;
  const question = t("follow.has_won", playersOf(table.seats)[index]);
  if (!(await confirmed(question, t("copy.yes")))) return;
  const known = companion.stillKnown(await record(handle), table, table.view.turn);
  known[index] = move;
  await correctTo(found, handle, { ...boardAt(game, companion, table), known });
}

/**
 * Put another table in this one's place, without the editor.
 * @param {Found} found
 * @param {string} corrects
 * @param {Record<string, any>} board As from `boardAt`, and with the entries that are `known`.
 * @param {{ isUndoing?: boolean }} [purpose]
 */
function correctTo({ game, companion }, corrects, board, purpose) {
  const options = houseRules(game, { ...board.options, ...ownCounts(game, companion) });
  const draft = companion.draftFrom(board.position, options, game);
  const [lineUp, { known }] = [lineUpFrom(game, board), board];
  return openFollowed({ game, companion, options, lineUp, draft, corrects, known, ...purpose });
}
