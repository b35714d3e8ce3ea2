// What has been played at a followed table, which for a robot is still to be done on the real board.

import { inWords, message } from "../../app/language.js";
import { moveOf, withoutTakeBacks } from "../../table/history.js";

/**
 * @param {import("../../app/types.js").Step[]} history
 * @param {number | undefined} version Without it, the moves since the last throw or card.
 * @param {import("../../app/players.js").Player[]} players
 * @param {import("../../app/games.js").Game} game
 * @param {(word: string) => string} asSaid
 */
export function newsSince(history, version, players, { client }, asSaid) {
  const steps = withoutTakeBacks(history);
  const since = version ?? steps.filter(({ by }) => by === null).pop()?.version ?? 0;
  return steps.flatMap((step, at) => {
    const before = steps[at - 1]?.view;
    if (step.by === null || step.version <= since || !before) return [];
    const [player, said] = [players[step.by], { ...step, args: step.args.map(asSaid) }];
    const told = client.narrate(said, player.name, before);
    if (!told.length) return [];
    const { picture, speech } = client.showMove(moveOf(said), before);
    const request = message("follow.robot_says", { move: inWords(speech) });
    const spoken = player.isBot ? [request] : told;
    return [{ move: moveOf(step), version: step.version, player, picture, speech: spoken }];
  });
}
