// What is wrong with a record, a position or an entry, in the page's own language.

import { games } from "../app/games.js";
import { hasWords, t } from "../app/language.js";
import { ApiError, deleteTable } from "../app/transport.js";
import { ask } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loadStyleSheet } from "../lib/style-sheet.js";
import { attempt, confirmed, textButton } from "./dialogs.js";

const loadStyles = () => loadStyleSheet(new URL("faults.css", import.meta.url));

/** @param {() => Promise<unknown>} action */
export const attemptWithFaults = (action) =>
  attempt(() =>
    action().catch((error) => {
      if (!(error instanceof ApiError && (error.fault || hasWords(`fault.${error.code}`))))
        throw error;
      return tellFault(error);
    }),
  );

/** @param {import("../app/api-types.js").Warning} fault */
function causeText({ code, facts, detail }) {
  const values = facts.card ? { ...facts, card: t(`fault.card.${facts.card}`) } : facts;
  return hasWords(`fault.${code}`) ? t(`fault.${code}`, values) : detail;
}

/**
 * Ask about what is doubtful in a table that was just opened. Unless it is wanted, it is deleted.
 * @param {import("../app/transport.js").Opened} opened
 */
export async function isMeant({ handle, warnings }) {
  if (!warnings.length) return true;
  await loadStyles();
  const items = warnings.map((warning) => {
    const place = warning.line && h("b", {}, `${t("fault.at_line", warning)}: `);
    return h("li", {}, place || null, causeText(warning));
  });
  const doubts = h("ul", { class: "scroller doubts" }, ...items);
  const isWanted = await confirmed(t("fault.doubts"), t("fault.go_on"), doubts);
  if (!isWanted) await deleteTable(handle);
  return Boolean(isWanted);
}

/**
 * A faulty move is shown on the board as it stood.
 * @param {ApiError} error
 */
export async function tellFault(error) {
  await loadStyles();
  /** @type {NonNullable<ApiError["fault"]>} */
  const { code, facts, line, game: name, view } = error.fault ?? { code: error.code, facts: {} };
  const cause = causeText({ code, facts, detail: error.message });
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
  const picture = h("div", { class: `thumbnail ${name}` }, board.element);
  return h("div", { class: "fault-board", "aria-hidden": "true" }, picture, client.inHand(view));
}
