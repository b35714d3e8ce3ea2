// The host's page: who plays on which device, their links, and the onlookers'.

import { gameNamed } from "../../app/games.js";
import { t } from "../../app/language.js";
import { addressForOthers, isReachable } from "../../app/network.js";
import { face, playersOf } from "../../app/players.js";
import { go, refresh } from "../../app/router.js";
import { codesAt, holds, tokenFor } from "../../app/tokens.js";
import { look, network } from "../../app/transport.js";
import { icon } from "../../art/icons.js";
import { button, fill, h } from "../../lib/dom.js";
import { Connection } from "../../table/connection.js";
import { noteParty } from "../../table/party.js";
import { backToOpener } from "../../ui/corner-buttons.js";
import { attempt, confirmed, textButton } from "../../ui/dialogs.js";
import { errorNotice, errorScreen } from "../../ui/error-screen.js";
import { note, section } from "../../ui/fields.js";
import { linkCard } from "../../ui/link-card.js";
import { networkForm } from "../../ui/network-form.js";
import { partyForm } from "./party-form.js";
import { invitations, inviteOnlookers, reseat } from "./requests.js";

/** @import { Network, Presence, Snapshot } from "../../app/types.js" */

/** @type {import("../../app/router.js").ScreenMaker} */
export async function devicesScreen(id, signal) {
  const [table, reach, invited] = await Promise.all([look(id), network(), invitations(id)]);
  await noteParty(id, table);
  const guests = table.shared && holds(id) && (await partyForm(tokenFor(id)));
  const rows = [...table.seats.keys()].map((seat) => seatRow(table, seat, reach, invited));
  const onlookers = onlookersPart(table, reach);
  const help = networkForm(reach, { withLink: false });
  const element = h(
    "main",
    { class: "paper" },
    h("div", { class: "bar" }, backToOpener(id), h("h1", {}, t("devices.title"))),
    !isReachable(reach) && help,
    section(t("table.players"), h("ul", { class: "sitters" }, ...rows.map((row) => row.element))),
    button("big yes to-game", t("devices.to_game"), () => go(`table/${id}`), icon("play")),
    onlookers.element,
    guests,
    isReachable(reach) && help,
  );
  /** @type {import("../../table/connection.js").Handlers} */
  const handlers = {
    snapshot: () => {},
    presence(presence) {
      for (const part of [...rows, onlookers]) part.show(presence);
    },
    transientError: errorNotice(element),
    fatalError: (error) => element.replaceWith(errorScreen(error).element),
  };
  const shown = () => new Connection(id, () => table.version, handlers, signal);
  return { element, title: t("devices.title"), shown };
}

/**
 * @param {Snapshot} table
 * @param {number} seat
 * @param {Network} reach
 * @param {Awaited<ReturnType<typeof invitations>>} invited
 */
function seatRow(table, seat, reach, { used, returnable }) {
  let isUsed = used.includes(seat);
  const game = gameNamed(table.game);
  const { remote } = table.seats[seat];
  const bot = table.next_bots ? table.next_bots[seat] : table.seats[seat].bot;
  const player = playersOf(table.seats)[seat];
  const person = playersOf(
    table.seats.map((each, at) => (at === seat ? { ...each, bot: null } : each)),
  )[seat];
  const status = h("p", { class: "note", role: "status" });
  const card = remote ? invitation(codesAt(table.id)[seat], reach) : null;
  const usedNote = note(t("devices.used", player));
  let isConnected = false;

  /** @type {(key: string, sitter: Parameters<typeof reseat>[2]) => HTMLElement} */
  const action = (key, sitter) =>
    textButton(t(`devices.${key}`, person), async () => {
      if (isConnected && !(await confirmed(t("devices.cut_off", player), t(`devices.${key}`))))
        return;
      await attempt(() => reseat(table.id, seat, sitter).then(refresh));
    });
  const hasOtherPeople = table.seats.some((other, at) => at !== seat && !other.bot);
  const actions = h(
    "p",
    { class: "actions" },
    returnable.includes(seat) && action("give_back", { remote: true, same_device: true }),
    action(remote || returnable.includes(seat) ? "invite_again" : "invite", { remote: true }),
    Boolean(bot || remote) && action("play_here", {}),
    !bot && hasOtherPeople && action("hand_to_bot", { bot: game.client.firstBot }),
  );

  /** @param {Presence} presence */
  function show({ seats }) {
    isConnected = Boolean(remote) && seats.includes(seat);
    const where = remote
      ? isConnected
        ? "connected"
        : "away"
      : bot
        ? table.over
          ? "bot_next"
          : "bot"
        : "here";
    status.textContent = t(`devices.${where}`);
    status.classList.toggle("connected", isConnected);
    isUsed ||= isConnected;
    if (card) card.hidden = isUsed;
    usedNote.hidden = !isUsed || isConnected;
  }
  show({ seats: [], onlookers: 0 });
  const who = h(
    "div",
    { class: "sitter" },
    face(player),
    h("div", {}, h("h3", {}, player.name), status),
  );
  return { element: h("li", {}, who, card, usedNote, actions), show };
}

/**
 * @param {Snapshot} table
 * @param {Network} reach
 */
function onlookersPart(table, reach) {
  const code = codesAt(table.id).onlookers;
  const count = h("p", { class: "note", role: "status" });
  const invite = () => attempt(() => inviteOnlookers(table.id).then(refresh));
  return {
    element: section(
      t("devices.onlookers"),
      note(t("devices.onlookers_help")),
      invitation(code, reach),
      count,
      textButton(t(code ? "devices.onlookers_again" : "devices.onlookers_invite"), invite),
    ),
    show: (/** @type {Presence} */ { onlookers }) =>
      fill(count, t("devices.onlookers_count", { count: onlookers })),
  };
}

/**
 * @param {string | null | undefined} code
 * @param {Network} reach
 */
function invitation(code, reach) {
  return code && isReachable(reach) ? linkCard(`${addressForOthers(reach)}#join=${code}`) : null;
}
