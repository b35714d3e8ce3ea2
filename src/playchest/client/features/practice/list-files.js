// Adding lists, saving one to a file, and opening a file.

import { changeChild, listedChildren, PASTED, practice } from "../../app/children.js";
import { Refused } from "../../app/error-text.js";
import { t } from "../../app/language.js";
import { settings } from "../../app/settings.js";
import { h } from "../../lib/dom.js";
import { download } from "../../lib/download.js";
import { askToPersist } from "../../lib/persistence.js";
import { confirmed, tell } from "../../ui/dialogs.js";
import { switchField } from "../../ui/fields.js";
import { checkSize, LIMITS } from "./lists.js";
import { BoardFile, writeBoard } from "./open-board.js";
import { storedLists, storeLists } from "./store.js";

/** @import { List } from "./lists.js" */

/** @param {number} count */
async function checkRoomFor(count) {
  const stored = await storedLists();
  if (stored.length + count > LIMITS.lists)
    throw new Refused("practice.too_many_lists", { limit: LIMITS.lists });
  return stored;
}

/** A name that is taken gets a number. @param {...List} lists */
export async function addLists(...lists) {
  lists.forEach(checkSize);
  const names = new Set((await checkRoomFor(lists.length)).map((list) => list.name));
  for (const list of lists) {
    const wished = list.name;
    for (let number = 2; names.has(list.name); number++) list.name = `${wished} (${number})`;
    names.add(list.name);
  }
  await storeLists(...lists);
  // The only list is for every child who has no words, whether she or it came first.
  const isOnly = names.size === 1 && practice().others === PASTED && !settings().entries.length;
  for (const child of isOnly ? listedChildren() : [])
    if (!child.list) changeChild(child.id, { list: lists[0].id });
  askToPersist();
}

/** @param {string} name */
export const fileName = (name) => name.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "playchest";

/** Some browsers add an ending of their own to a type that they know. @param {List} list */
export const saveList = (list) =>
  download(`${fileName(list.name)}.obf`, writeBoard(list), "application/octet-stream");

/** @param {File} file */
export async function openListFile(file) {
  const opened = await BoardFile.open(file);
  const spareName = file.name.replace(/\.\w+$/, "") || t("practice.untitled");
  const boards = opened.boards.length > 1 ? await chooseBoards(opened, spareName) : opened.boards;
  if (!boards.length) return;
  await checkRoomFor(boards.length);
  const lists = (await opened.toLists(boards, spareName)).filter(({ cards }) => cards.length);
  if (!lists.length) throw new Refused("practice.no_words");
  await addLists(...lists);
  const missed = Object.entries(opened.missed).filter(([, count]) => count);
  const report = missed.map(([kind, count]) => t(`practice.missed.${kind}`, { count }));
  await tell([t("practice.opened", { count: lists.length }), ...report].join(" "));
}

/**
 * @param {BoardFile} opened
 * @param {string} spareName
 */
async function chooseBoards({ boards, nameOf }, spareName) {
  const chosen = new Set(boards.length > 10 ? boards.slice(0, 1) : boards);
  const fields = boards.map((board) =>
    switchField(nameOf(board) || spareName, chosen.has(board), (on) =>
      on ? chosen.add(board) : chosen.delete(board),
    ),
  );
  const list = h("div", { class: "scroller boards" }, ...fields);
  const isWanted = await confirmed(t("practice.which_boards"), t("practice.open_boards"), list);
  return isWanted ? boards.filter((board) => chosen.has(board)) : [];
}
