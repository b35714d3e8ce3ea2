import { t } from "../app/language.js";

/**
 * Why a move is the best, in words.
 * @param {import("../app/games.js").Game} game
 * @param {{ code: string, facts: Record<string, any> }} advice
 */
export const reasonText = ({ name, client }, { code, facts }) =>
  t(`${name}.hint.${code}`, client.factsInWords?.(facts) ?? facts);
