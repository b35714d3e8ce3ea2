// The end of a race: the winner's shout, and then everyone's card.

import { play } from "../../app/audio.js";
import { message, t } from "../../app/language.js";
import { face } from "../../app/players.js";
import { SOUNDS } from "../../app/sounds.js";
import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { pause, pop, turnOver } from "../../lib/motion.js";
import { celebrate } from "../../table/confetti.js";
import { overlay } from "../../table/overlay.js";
import { cardBack, cardPicture } from "./peek.js";
import { outcome } from "./words.js";

/**
 * @param {import("../../table/frame.js").Frame} frame
 * @param {import("../../app/types.js").Snapshot<import("./index.js").View>} snapshot
 * @returns {Promise<import("../../app/types.js").Offer>}
 */
export async function finale(frame, snapshot) {
  const { view, winners, held } = snapshot;
  const { players } = frame;
  const hands = players.map((player, seat) => {
    const card = h("span", { class: "shown-card" }, cardBack());
    const cup = winners.includes(seat) && h("span", { class: "cup" }, icon("cup"));
    const name = h("span", { class: "unseen" }, player.name);
    return {
      seat,
      card,
      item: h("li", { class: cup ? "winner" : "" }, name, face(player), card, cup),
    };
  });
  const list = h(
    "ul",
    { class: "hands", "data-count": players.length },
    ...hands.map(({ item }) => item),
  );
  const sheet = overlay({ text: t("throttle.shout"), kind: "shout" }, list);
  const isWon = !held.length || winners.some((seat) => held.includes(seat));

  frame.cover(sheet);
  frame.sayAloud({ speech: message("throttle.shout"), picture: icon("flag") });
  if (isWon) celebrate(frame.element);
  else play(SOUNDS.nextTime);
  await Promise.all([pop(sheet), pause(900)]);
  const winnersFirst = [...hands].sort(
    (a, b) => Number(winners.includes(b.seat)) - Number(winners.includes(a.seat)),
  );
  for (const { seat, card } of winnersFirst) {
    if (!frame.hasLeft) play(SOUNDS.card);
    await turnOver(card, cardPicture(view.cards[seat] ?? []));
  }

  const result = outcome(snapshot, frame.names);
  const prompt = isWon
    ? { speech: result, picture: icon("cup") }
    : { speech: [result, message("throttle.end.next_time")], picture: icon("heart") };
  return { prompt, overlay: sheet.isConnected ? sheet : null };
}
