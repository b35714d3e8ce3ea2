// A review's verdict, in words.

import { message, t } from "../../app/language.js";

/** As many as the review plays. */
const REPLAYS = 10;

/** @type {Record<string, string>} By verdict, what the replays showed. */
const EVIDENCE = {
  won_shared: "careful_wins",
  won_easily: "careless_wins",
  won_by_choice: "both",
  won_by_both: "both",
  won_by_better_play: "careful_wins",
  won_by_luck: "careful_loses",
  lost_by_luck: "careful_loses",
  lost_by_choice: "careful_wins",
  lost_by_both: "careful_wins",
  lost_despite_good_choices: "careful_wins",
};

/**
 * @param {string} game
 * @param {Pick<import("../../app/types.js").Review, "verdict_code" | "careful_wins" | "careless_wins">} side
 * @param {string} name
 */
export function verdictOf(game, { verdict_code: code, careful_wins, careless_wins }, name) {
  const [careful, careless] = [careful_wins, careless_wins].map((each) =>
    Math.round(REPLAYS * each),
  );
  const counts = { careful, careless, losses: REPLAYS - careful, all: REPLAYS };
  const luck = t(`${game}.review.luck`);
  const evidence = EVIDENCE[code] ? t(`review.${EVIDENCE[code]}`, { ...counts, luck }) : "";
  return message(`${game}.verdict.${code}`, { name, evidence });
}
