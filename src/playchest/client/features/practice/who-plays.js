// Which child sits in each seat. Where the table does not say, only a grown-up knows.

import { childWith, listedChildren, nameOf } from "../../app/children.js";
import { language, t } from "../../app/language.js";
import { playersOf } from "../../app/players.js";
import { recall, remember } from "../../app/stored.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";

const REMEMBERED_SEATS = 60;

/** @import { Child } from "../../app/children.js" */

/** @type {(one: Child, other: Child) => number} */
export const byName = (one, other) => nameOf(one).localeCompare(nameOf(other), language());

/** @type {(table: import("../../app/features.js").Seating) => Promise<(string | undefined)[]>} By seat. */
export async function childrenAt({ id, seats, held, over }) {
  const found = seats.map(
    ({ alias }, at) => childWith(recall("seated")[`${id} ${at}`] ?? alias)?.id,
  );
  for (const at of over ? [] : held) {
    const others = listedChildren().filter((child) => !found.includes(child.id));
    if (found[at] || `${id} ${at}` in recall("seated") || !others.length) continue;
    const answer = await askWho(playersOf(seats)[at], others.sort(byName));
    if (answer === undefined) continue;
    const entries = [...Object.entries(recall("seated")), [`${id} ${at}`, answer]];
    remember("seated", Object.fromEntries(entries.slice(-REMEMBERED_SEATS)));
    found[at] = answer || undefined;
  }
  return found;
}

/** @type {(player: { name: string }, children: Child[]) => Promise<string | undefined>} */
function askWho(player, children) {
  const question = t("mark.who", player);
  return ask(question, (close) => [
    h("p", {}, question),
    textButton(t("mark.nobody"), () => close("")),
    childButtons(children, ({ id }) => close(id)),
  ]);
}

/** @type {(children: Child[], choose: (child: Child) => void) => HTMLElement} */
export function childButtons(children, choose) {
  const buttons = children.map((child) => textButton(nameOf(child), () => choose(child)));
  return h("div", { class: "scroller answers", "data-grown-up": true }, ...buttons);
}
