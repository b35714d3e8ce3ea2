// A name that was typed at a seat is also a listed child's. Only a grown-up knows if it is her.

import {
  changeChild,
  changeSession,
  isSameName,
  listedChildren,
  session,
} from "../../app/children.js";
import { t } from "../../app/language.js";
import { childIn } from "../../app/line-up.js";
import { face, playersOf } from "../../app/players.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";

/** @import { Seat } from "../../app/types.js" */

/** @type {(seat: Seat, seats: Seat[]) => Promise<boolean>} Whether there was an answer. */
export async function askAboutNamesake(seat, seats) {
  const [typed, { name }] = [childIn(seat), seat];
  const candidates = listedChildren().filter(
    (child) => isSameName(child.name, name) && !seats.some(({ alias }) => alias === child.id),
  );
  const question = t("namesake.question", { name });
  /** @type {string | undefined} */
  const id = candidates.length
    ? await ask(question, (close) => [
        h("p", {}, question),
        ...candidates.map((child) => {
          const yes = textButton(t("namesake.same", child), () => close(child.id), "strong");
          yes.prepend(face(playersOf([{ ...child, bot: null }])[0]));
          return yes;
        }),
        textButton(t("namesake.other"), () => close("")),
      ])
    : "";
  if (id === undefined) return false;
  changeChild(typed.id, id ? { name: "" } : { checkedName: name });
  if (!id) return true;
  const running = session();
  changeChild(id, { picture: seat.picture, ...(!running && { isOnBench: true }) });
  if (running) changeSession({ children: [...running.children, id] });
  seat.alias = id;
  return true;
}
