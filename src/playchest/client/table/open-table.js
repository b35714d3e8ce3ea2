import { changeSession, withoutChildsName } from "../app/children.js";
import { gameNamed } from "../app/games.js";
import { houseRules, presetInForce } from "../app/house-rules.js";
import { t } from "../app/language.js";
import { withLevels } from "../app/matching-robot.js";
import { go } from "../app/router.js";
import { atPace, changeForGame, settings } from "../app/settings.js";
import { recall, remember } from "../app/stored.js";
import { idOf } from "../app/tokens.js";
import { isWinnable, openTable } from "../app/transport.js";
import { attempt, confirmed } from "../ui/dialogs.js";

/** @import { Options, Seat } from "../app/types.js" */

let opening = false;

/**
 * Under the house rules, unless nobody could win by them.
 * @type {(game: import("../app/games.js").Game, seats: Seat[]) => Promise<void>}
 */
export const startNewGame = (game, seats) =>
  attempt(async () => {
    if (!presetInForce(game) && !(await isWinnable(game.name, houseRules(game)))) {
      if (!(await confirmed(t("table.unwinnable"), t("table.usual_rules")))) return;
      changeForGame("rules", game.name, {});
    }
    await startGame(game.name, houseRules(game), withLevels(game, seats));
  });

/** @type {(game: string, options: Options, seats: Seat[]) => Promise<void>} */
export function startGame(game, options, seats) {
  const delay = atPace(gameNamed(game).client.botDelay);
  const habits = { bot_delay: delay, take_backs: settings().takeBacks };
  const remote = seats.filter((seat) => seat.remote);
  const party = (remote.length && recall("party")) || undefined;
  const setUp = { game, options, seats: seats.map(withoutChildsName), party, ...habits };
  const screen = remote.some((seat) => !seat.member) ? "devices" : "table";
  changeSession();
  return attempt(() => goToOpened(screen, () => openTable(setUp)));
}

/**
 * Open a table and go to it. A second tap meanwhile opens no second one.
 * @param {string} screen
 * @param {() => Promise<string>} open
 */
export async function goToOpened(screen, open) {
  if (opening) return;
  opening = true;
  try {
    const table = await open();
    remember("opening", { id: idOf(table), version: 0 });
    go(`${screen}/${table}`, { replace: true });
  } finally {
    opening = false;
  }
}
