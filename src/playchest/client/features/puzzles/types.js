// What a game's folder supplies to its puzzles.

/** @import { Controller, Prompt, Snapshot } from "../../app/types.js" */
/** @import { Player } from "../../app/players.js" */
/** @import { Area } from "../../table/tour.js" */

/**
 * @typedef {import("../../app/api-types.js").Puzzle} Puzzle
 *
 * One step of a trail. Its place is its name in an address and in a child's progress.
 * @typedef {{ id: string, place: string, puzzle?: Puzzle, screen?: () => Promise<StoneScreen> }} Stone
 * @typedef {{ name: string, stones: Stone[], isOptional?: boolean }} Stage
 *
 * @typedef {object} Visit A child at one stone, or at a puzzle from her own game.
 * @property {import("../../app/games.js").Game} game
 * @property {PuzzlePart} part
 * @property {Stone} stone
 * @property {string} back The place from which she came.
 * @property {() => string} onward Where she goes once it is solved.
 *
 * @typedef {(visit: Visit, signal: AbortSignal) => Promise<import("../../app/router.js").Screen>} StoneScreen
 */

/**
 * @template [View=any]
 * @typedef {object} PuzzlePart
 * @property {Record<string, () => string>} stageArt By stage.
 * @property {(stages: Stage[]) => Stage[]} [withOwnStages]
 * @property {() => Record<string, string>} [values] For its sentences.
 * @property {string[]} guided The puzzles in which the hand shows the way.
 * @property {(puzzle: Puzzle, players: Player[]) => Prompt} goal
 * @property {(puzzle: Puzzle, players: Player[]) => HTMLElement[]} toCome One for each outcome.
 * @property {(puzzle: Puzzle, view: View, players: Player[]) => Prompt} failure
 * @property {(board: any, view: View, puzzle: Puzzle, log: string[]) => Area[]} goalAreas
 * @property {(board: any, view: View, puzzle: Puzzle, solution: string[]) => Area[]} whereToLook
 * @property {(board: any, view: View, id: string) => Area[] | undefined} [lessonAreas]
 * @property {(controller: Controller, snapshot: Snapshot<View>, id: string) => Promise<void> | void} [explainGame]
 * @property {(view: View) => View} [withoutAdvice] A table's warnings would give the answer away.
 * @property {(board: any, view: View, players: Player[]) => void} [showPlayers]
 * @property {(view: View, solution: string[]) => View} [solved] If a picture of it tells the solution.
 */

export {};
