// What any game's table offers beside the game's own controls.

/** @import { GameClient, Snapshot } from "../app/types.js" */

/** @param {Snapshot} snapshot */
const isOwnTurn = ({ actor, held }) => actor !== null && held.includes(actor);

/** @type {(snapshot: Snapshot, client: GameClient) => boolean} */
export const hasChoice = (snapshot, client) =>
  isOwnTurn(snapshot) && client.hasChoice(snapshot.view);

/**
 * The number of the turn that someone here is about to begin, which a reload or a take-back keeps.
 * @param {Snapshot} snapshot
 * @param {GameClient} client
 */
export function startingTurn(snapshot, client) {
  if (!isOwnTurn(snapshot) || !client.startsTurn(snapshot.view)) return null;
  return snapshot.log.filter((move) => move === client.firstMove).length;
}

/**
 * @param {Snapshot} snapshot
 * @param {GameClient} client
 * @param {{ hints: boolean, takeBacks: boolean }} allowed
 */
export const helpOnOffer = (snapshot, client, allowed) => ({
  hint: allowed.hints && hasChoice(snapshot, client),
  takeBack: allowed.takeBacks && snapshot.may_take_choice_back,
});
