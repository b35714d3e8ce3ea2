// What is wrong with a record, a position or an entry, in the page's own language.

import { games } from "../app/games.js";
import { hasWords, t } from "../app/language.js";
import { ApiError } from "../app/transport.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { attempt, textButton } from "../screens/dialogs.js";
import { companionNamed, loadKit } from "./kit.js";

/** @param {() => Promise<unknown>} action */
export const attemptWithFaults = (action) =>
  attempt(() =>
    action().catch((error) => {
      if (!(error instanceof ApiError && (error.fault || hasWords(`fault.${error.code}`))))
        throw error;
      return tellFault(error);
    }),
  );

/**
 * A faulty move is shown on the board as it stood.
 * @param {ApiError} error
 */
export async function tellFault(error) {
  await loadKit();
  /** @type {NonNullable<ApiError["fault"]>} */
  const { code, facts, line, game: name, view } = error.fault ?? { code: error.code, facts: {} };
  const values = facts.card ? { ...facts, card: t(`fault.card.${facts.card}`) } : facts;
  const cause = hasWords(`fault.${code}`) ? t(`fault.${code}`, values) : error.message;
  const game = games.get(name ?? "");
  const place =
    line &&
    (view
      ? t("fault.at_move", { line, text: facts.move || facts.text })
      : t("fault.at_line", { line }));
  await ask(cause, (close) => [
    place ? h("h2", {}, place) : null,
    game && boardAt(game, view, String(facts.move ?? "")),
    h("p", {}, cause),
    textButton(t("close"), () => close()),
  ]);
}

/**
 * @param {import("../app/games.js").Game} game
 * @param {any} view
 * @param {string} move Empty if it could not be read.
 */
function boardAt({ name, client, geometry }, view, move) {
  const board = client.board(geometry);
  board.draw(view);
  board.markMove(move);
  const inHand = companionNamed(name)?.companion.inHand(view);
  const picture = h("div", { class: `thumbnail ${name}` }, board.element);
  return h("div", { class: "fault-board", "aria-hidden": "true" }, picture, inHand);
}
