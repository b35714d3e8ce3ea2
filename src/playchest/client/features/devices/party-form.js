// The devices that this one has invited, which come along from game to game.

import { changeChild, childWith } from "../../app/children.js";
import { t } from "../../app/language.js";
import { face, playersOf } from "../../app/players.js";
import { refresh } from "../../app/router.js";
import { recall, remember } from "../../app/stored.js";
import { ApiError, network, party } from "../../app/transport.js";
import { h } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/style-sheet.js";
import { attempt, confirmed, textButton } from "../../ui/dialogs.js";
import { actions, note, section } from "../../ui/fields.js";
import { networkForm } from "../../ui/network-form.js";
import { removeGuest } from "./requests.js";

export async function sections() {
  const styled = loadStyleSheet(new URL("devices.css", import.meta.url));
  const [reach, guests] = await Promise.all([network(), partyForm(recall("party")), styled]);
  return [
    networkForm(reach, { withLink: true }),
    guests ?? section(t("party.title"), note(t("party.how"))),
  ];
}

/**
 * Else her animal would sit down at this device, under her name.
 * @param {import("../../app/api-types.js").Guest} guest
 */
function unseat({ picture, alias }) {
  const child = childWith(alias);
  if (!child?.isListed) {
    remember(
      "people",
      recall("people").filter((animal) => animal !== picture),
    );
    if (child) changeChild(child.id, { name: "" });
  }
  refresh();
}

/** Nothing if that token has no guests. @param {string | null} token */
export async function partyForm(token) {
  const found = token ? await party(token).catch(ifNoParty) : undefined;
  if (!token || !found?.guests.length) return null;
  const rows = found.guests.map((guest) => {
    const [player] = playersOf([{ ...guest, bot: null }]);
    const remove = async () => {
      if (await confirmed(t("party.remove_question", player), t("party.remove")))
        await attempt(() => removeGuest(token, guest.id).then(() => unseat(guest)));
    };
    const state = note(t(guest.joined ? "party.joined" : "party.invited"));
    const who = h(
      "div",
      { class: "sitter" },
      face(player),
      h("div", {}, h("h3", {}, player.name), state),
    );
    return h("li", {}, who, actions(textButton(t("party.remove"), remove, "danger")));
  });
  return section(t("party.title"), note(t("party.help")), h("ul", { class: "guests" }, ...rows));
}

/** @param {unknown} error */
function ifNoParty(error) {
  if (!(error instanceof ApiError && error.status === 401)) throw error;
}
