// Every stored game: resume, replay, download, delete, and open a record.

import { hasFeature } from "../../app/features.js";
import { games } from "../../app/games.js";
import { listed, t } from "../../app/language.js";
import { ownTables } from "../../app/own-tables.js";
import { playersOf } from "../../app/players.js";
import { momentText } from "../../app/region.js";
import { go } from "../../app/router.js";
import { remember } from "../../app/stored.js";
import { allTokens } from "../../app/tokens.js";
import {
  ApiError,
  deleteTable,
  look,
  openWithWarnings,
  record,
  shelf,
} from "../../app/transport.js";
import { fill, h } from "../../lib/dom.js";
import { download, isoDay } from "../../lib/download.js";
import { FOLLOWED, modeOf, PLAYED, placeOf, REPLAYED } from "../../table/modes.js";
import { attempt, confirmed, tell, textButton } from "../../ui/dialogs.js";
import { isMeant, tellFault } from "../../ui/faults.js";
import { note, section } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { paperPage } from "../../ui/paper-page.js";
import { thumbnail } from "../../ui/thumbnail.js";

/** @import { Shelved } from "../../app/types.js" */

const MAX_RECORD_BYTES = 1_000_000;

/** @type {import("../../app/router.js").ScreenMaker} */
export async function shelfScreen() {
  const lists = h("div", { class: "lists" }, await tableList(false), await tableList(true));
  return paperPage(t("shelf.title"), "grown-ups", recordOpener(), lists);
}

/**
 * Each kind is fetched by itself, so that no number of the one hides the other.
 * @param {boolean} over
 */
async function tableList(over) {
  /** @type {Shelved[]} */
  let tables = [];
  const list = h("div", { tabindex: -1 });
  const more = textButton(t("shelf.more"), () => attempt(loadMore));

  async function loadMore() {
    const page = await shelf(tables.length, allTokens(), { over });
    tables.push(...page.tables);
    more.hidden = !page.more;
    show();
  }

  /** @param {Shelved} table */
  async function remove(table) {
    if (!(await confirmed(deletionQuestion(table), t("shelf.delete")))) return;
    await deleteTable(table.id);
    tables = tables.filter((other) => other !== table);
    if (tables.length) show();
    else await loadMore();
    list.focus();
  }

  function show() {
    const items = [...tables].sort(newestFirst).map((table) => entry(table, remove));
    fill(list, items.length ? h("ul", { class: "shelf" }, ...items) : note(t("shelf.empty")));
  }

  await loadMore();
  return section(t(over ? "shelf.finished" : "shelf.unfinished"), list, more);
}

/** @type {(one: Shelved, other: Shelved) => number} */
const newestFirst = (one, other) => (other.started_at ?? 0) - (one.started_at ?? 0);

/** @param {Shelved} table */
function deletionQuestion({ game, seats, started_at }) {
  if (!games.has(game)) return t("shelf.delete_question");
  const players = listed(playersOf(seats).map((player) => player.name));
  const facts = { game: t(`${game}.title`), players, when: momentText(started_at * 1000) };
  return t("shelf.delete_named", facts);
}

/**
 * @param {Shelved} table
 * @param {(table: Shelved) => Promise<void>} remove
 */
function entry(table, remove) {
  const deleteButton =
    table.host && textButton(t("shelf.delete"), () => attempt(() => remove(table)), "danger");
  const game = games.get(table.game);
  if (!game)
    return h(
      "li",
      {},
      h("p", {}, t(table.game ? "trouble.not_drawn" : "shelf.unreadable")),
      h("p", { class: "actions" }, deleteButton),
    );

  const [{ handle }, mode] = [table, modeOf(table)];
  const names = playersOf(table.seats).map((player) => player.name);
  const winners = listed(table.winners.map((seat) => names[seat]));
  const facts = h(
    "div",
    {},
    h("h3", {}, t(`${game.name}.title`)),
    h("p", {}, listed(names)),
    note(momentText(table.started_at * 1000)),
    mode === FOLLOWED && note(t("shelf.entered_by_hand")),
    table.over && h("p", {}, winners ? t("shelf.winners", { winners }) : t("shelf.no_winner")),
  );
  const mayGoOn = !table.over && (mode !== FOLLOWED || hasFeature("companion"));
  const mayShare = !table.over && table.host && hasFeature("devices") && mode.isShareable;
  const actions = h(
    "p",
    { class: "actions" },
    mayGoOn && textButton(t("shelf.resume"), () => go(placeOf(handle, mode)), "strong"),
    textButton(t("shelf.replay"), () => go(placeOf(handle, REPLAYED))),
    mayShare && textButton(t("devices.title"), () => go(`devices/${table.id}`)),
    table.over &&
      hasFeature("review") &&
      textButton(t("review.title"), () => go(`review/${handle}`)),
    textButton(t("shelf.download"), () => attempt(() => downloadRecord(table, handle))),
    deleteButton,
  );
  return h("li", {}, thumbnail(game, table), facts, actions);
}

/**
 * @param {Shelved} table
 * @param {string} handle
 */
async function downloadRecord(table, handle) {
  if (!table.record_ready) return tell(t("shelf.secret"));
  const day = isoDay(table.started_at * 1000);
  download(`${table.game}-${day}.txt`, await record(handle), "text/plain");
}

/**
 * The handle of a game on the shelf that is the same as this one, which a record has just opened.
 * @param {import("../../app/types.js").Snapshot} opened
 */
async function twinOf(opened) {
  /** @param {Shelved | typeof opened} table */
  const outline = ({ game, options, position, seats, ending }) =>
    JSON.stringify([
      game,
      options,
      position,
      ending,
      seats?.map(({ picture, bot }) => [picture, bot]),
    ]);
  /** A record that was typed has no date. @param {Shelved} table */
  const isOfItsDate = ({ started_at, unplayed_record, played_at }) =>
    opened.played_at ? Math.floor(started_at) === opened.played_at : unplayed_record && !played_at;
  for await (const table of ownTables({ over: opened.over })) {
    const isAlike =
      table.id !== opened.id && isOfItsDate(table) && outline(table) === outline(opened);
    if (isAlike && String((await look(table.handle)).log) === String(opened.log))
      return table.handle;
  }
}

/** @param {File} file */
async function openRecordFile(file) {
  try {
    const opened = await openWithWarnings(file);
    if (!(await isMeant(opened))) return;
    remember("namesErased", ""); // it may name a child
    const table = await look(opened.handle);
    const twin = await twinOf(table);
    if (twin) await deleteTable(opened.handle);
    const handle = twin ?? opened.handle;
    go(placeOf(handle, modeOf(table) === PLAYED || table.over ? REPLAYED : modeOf(table)));
  } catch (error) {
    if (!(error instanceof ApiError && error.fault)) throw error;
    await tellFault(error);
  }
}

function recordOpener() {
  /** @param {File} file */
  const open = (file) =>
    file.size > MAX_RECORD_BYTES ? tell(t("shelf.too_large")) : attempt(() => openRecordFile(file));
  return h("p", { class: "actions" }, ...fileButton(t("shelf.open_record"), open));
}
