// What the puzzles ask of the tables. The same question always gets the same answer.

import { call } from "../../app/transport.js";

/** @type {Map<string, Promise<any>>} */
const answers = new Map();

/** @type {<Answer>(question: unknown, ask: () => Promise<Answer>) => Promise<Answer>} */
function once(question, ask) {
  const key = JSON.stringify(question);
  const answer = answers.get(key) ?? ask();
  answers.set(key, answer);
  answer.catch(() => answers.delete(key));
  return answer;
}

export const listPuzzles = () => once("list", () => call("puzzles", {}));

/** @type {(puzzle: import("./types.js").Puzzle, moves?: string[]) => Promise<import("../../app/types.js").Snapshot>} */
export function tryPuzzle({ record, chance, goal }, moves = []) {
  const body = { record, chance, goal, moves };
  return once(body, () => call("try_puzzle", { body }));
}
