// Saying who plays on another device.

import { t } from "../../app/language.js";
import { playersOf } from "../../app/players.js";
import { ask } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { textButton } from "../../ui/dialogs.js";
import { switchField } from "../../ui/fields.js";

/** It changes the seats that it is given. @param {import("../../app/types.js").Seat[]} seats */
export function askWhoIsElsewhere(seats) {
  const players = playersOf(seats);
  const switches = seats.map(
    (seat, at) =>
      !seat.bot &&
      switchField(players[at].name, Boolean(seat.remote), (remote) =>
        Object.assign(seat, { remote }),
      ),
  );
  return ask(t("devices.title"), (close) => [
    h("p", {}, t("devices.who")),
    h("div", { class: "switches" }, ...switches),
    textButton(t("done"), () => close(), "strong"),
  ]);
}
