// What a game supplies for its real box.

/** @import { Options, Snapshot } from "../../app/types.js" */
/** @import { Game } from "../../app/games.js" */
/** @import { Player } from "../../app/players.js" */

/**
 * A position as it is being copied. It has the names of a scene's fields, and travels in links.
 * @typedef {Record<string, any>} Draft
 */

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {HTMLElement[]} more Fields that are seldom needed.
 */

/**
 * What the screen that follows a game lends to the game's own controls.
 * @typedef {object} Following
 * @property {Snapshot} table
 * @property {Player[]} players
 * @property {any} board
 * @property {(...moves: string[]) => Promise<void>} enter
 * @property {(index: number, move: string) => Promise<void>} reveal
 * @property {string[]} begun The taps of an entry that is not whole yet.
 * @property {(taps: string[]) => void} noteBegun So that a reload keeps them, and the arrow takes one back.
 * @property {() => void} offerAgain
 * @property {{ hintAt?: number, throwsFor?: number }} wishes That outlast an entry: a hint at that
 *   version, and the phone's throwing for that seat.
 * @property {(card: string, move: string) => Promise<void>} enterBeyondBox One card more than the pile had.
 */

/**
 * @typedef {object} StandIn
 * @property {() => SVGElement} picture
 * @property {(options: Options) => HTMLElement} make It fills the screen.
 */

/**
 * @typedef {object} Printable
 * @property {string} name
 * @property {string} size Which of the adjustable sizes it follows.
 * @property {number} unitsPerSize How many units of its drawing that size is.
 * @property {[number, number, number, number]} box Its drawing's left, top, width and height.
 * @property {string} markup
 * @property {number} inSet How many the box holds.
 */

/**
 * @typedef {object} Companion
 * @property {(found: any, options: Options, game: Game) => Draft} draftFrom From a scene, a link or nothing.
 * @property {(draft: Draft) => Record<string, string>} linesOf The position lines of a record.
 * @property {(draft: Draft, options: Options, game: Game, changed: () => void) => Editor} editor It changes the draft.
 * @property {(draft: Draft, options: Options, before?: any) => string[]} [questions] About what may
 *   have been forgotten. `before` is the view that is being corrected.
 * @property {(record: string, table: Snapshot, turn: number) => string[]} stillKnown The entries
 *   that hold after a correction.
 * @property {(draft: Draft, known: string[], options: Options, players: number) =>
 *   { before: Draft, known: string[], move: string } | undefined} [lastMove] If by those entries
 *   the game is won: a board, its entries and a move that lead there.
 * @property {(card: string) => string | undefined} [optionFor] The one that counts such cards.
 * @property {(following: Following) => { prompt: string, controls?: HTMLElement, tool?: HTMLElement }} chanceEntry
 * @property {(following: Following) => boolean} [awaitsUnaskedEntry] One that is made with the one before.
 * @property {(word: string) => string} [asSaid] Of a move's words, as a person would put it.
 * @property {(following: Following, offer: (moves: string[]) => void) => string} choiceEntry Gives the prompt.
 * @property {(board: any) => void} [rest] Put out what the last entry lit on the board.
 * @property {(following: Following) => HTMLElement | null} [secrets] For entering cards that were unknown.
 * @property {(following: Following, seat: number) => Promise<boolean>} [askSecret]
 * @property {Record<string, StandIn>} standIns
 * @property {Record<string, number>} printSizes In millimetres.
 * @property {(options: Options, game: Game) => Printable[]} printables
 * @property {string[]} assumed The options that the rulebook leaves open.
 * @property {() => HTMLElement[]} [boxFields]
 */

export {};
