// What a game's folder supplies, and the API's shapes with that game's view in them.

/** @import * as Api from "./api-types.js" */
/** @import { Message, Speech } from "./language.js" */

/**
 * @typedef {Api.GameEntry} GameEntry
 * @typedef {Api.Hint} Hint
 * @typedef {Api.Moment} Moment
 * @typedef {Api.Network} Network
 * @typedef {Api.Option} Option
 * @typedef {Api.Options} Options
 * @typedef {Api.Review} Review
 * @typedef {Omit<Api.Seat, "remote"> & { remote?: boolean, member?: string }} Seat
 *
 * @typedef {{ seats: number[], onlookers: number }} Presence
 *
 * @typedef {({ type: "snapshot" } & Snapshot) | ({ type: "presence" } & Presence)
 *   | { type: "point", seat: number, at: string } | { type: "beat" | "refused" }} LiveMessage
 */

/**
 * @template [View=any]
 * @typedef {Omit<Api.Summary, "view"> & { view: View }} Summary
 */

/** @typedef {Summary & { handle: string, held: number[] }} Shelved With this browser's place at it. */

/**
 * @template [View=any]
 * @typedef {Omit<Api.Step, "view"> & { view: View }} Step
 */

/**
 * @template [View=any]
 * @typedef {Omit<Api.Snapshot, "view" | "steps"> & { view: View, steps?: Step<View>[] }} Snapshot
 */

/**
 * Words to show and speak, and the picture that says the same.
 * @typedef {object} Prompt
 * @property {Speech} speech
 * @property {SVGElement} picture
 *
 * What the tray shows. The one thing to do next has the class `lit`.
 * @typedef {object} Offer
 * @property {Prompt} prompt
 * @property {boolean} [aloud] Whether it is spoken outside a first game too.
 * @property {Lesson[]} [lessons] In a first game, the first of these not yet told is told.
 * @property {(Element | null)[]} [main]
 * @property {Element[]} [row] More buttons, for a screen that has room for them.
 * @property {Element | null} [side]
 * @property {HTMLElement | null} [overlay]
 * @property {Element | null} [advised] For the teaching hand, where there is a choice.
 * @property {boolean} [goesOn] Play goes on without waiting for a person.
 * @property {boolean} [isUnhurried] Nobody is nudged, however long it takes.
 *
 * @typedef {object} Lesson
 * @property {string} [name]
 * @property {Speech} speech
 */

/**
 * A game's board. It draws what it is handed, and knows no rule.
 * @template [View=any]
 * @typedef {object} Board
 * @property {SVGSVGElement} element
 * @property {(view: View) => void} draw
 * @property {(move: string) => void} recommend Mark a move in the view that is drawn.
 * @property {(move: string) => void} markMove The same for the move that has led to it.
 * @property {(shape: number) => void} [fit] Lay out for this ratio of width to height.
 */

/**
 * What a controller can ask of its table.
 * @typedef {object} Table
 * @property {any} geometry As the catalogue has it.
 * @property {boolean} isOnlooker
 * @property {boolean} byHand Whether a step with no choice waits for a tap too.
 * @property {(move: string) => void} play
 * @property {(move: string, offer: Offer, isLong?: boolean) => void} playAutomatically For a step with no
 *   choice. The offer shows until then.
 * @property {(seat: number) => Promise<Snapshot>} lookAs With that seat's secrets.
 * @property {() => void} resign
 * @property {() => HTMLButtonElement | null} againButton Only the host has one. It resigns first.
 * @property {(seat: number, place: string) => void} point For all devices to see.
 */

/**
 * A game being played.
 * @template [View=any]
 * @typedef {object} Controller
 * @property {Board<View>} board
 * @property {() => Promise<void>} [prepare] Fetch what only some tables need.
 * @property {(step: Step<View>) => Promise<void>} animate
 * @property {(snapshot: Snapshot<View>, goOn: () => void) => Offer | null} [question] One that
 *   comes before the turn and its word.
 * @property {(snapshot: Snapshot<View>) => void} offer Light up what can be done now.
 * @property {(seat: number, place: string) => void} [showPointing]
 * @property {(moves: string[]) => void} suggest Good moves for the teaching hand, until `rest`.
 * @property {(move: string) => void} showHint Light this move alone.
 * @property {(snapshot: Snapshot<View>) => boolean} [mustHideAdvice] It would tell others a secret.
 * @property {(fetch: () => Promise<HTMLElement>) => void} [hintInSecret]
 * @property {() => void} rest Put out whatever is lit on the board.
 * @property {(snapshot: Snapshot<View>) => string[]} tours The lessons on the board that suit this
 *   moment. Every game has one named "goal".
 * @property {(name: string, snapshot: Snapshot<View>) => Promise<void>} showTour
 * @property {string[]} [essentials] Lessons that a later game tells, if the first had no occasion.
 * @property {(snapshot: Snapshot<View>, conclude: (offer: Offer) => void) => Promise<void>} finale
 *   Each offer gets the ways on from the game beside its own controls.
 */

/**
 * @template [View=any]
 * @typedef {new (frame: import("../table/frame.js").Frame, table: Table) => Controller<View>} ControllerClass
 */

/**
 * What `games/NAME/index.js` exports. Every view has `turn` (a seat) and `ending`.
 * @template [View=any]
 * @typedef {object} GameClient
 * @property {URL} styleSheet
 * @property {string} firstBot The bot that a new player is seated with.
 * @property {number} botDelay Seconds before each of a bot's moves, at the normal pace.
 * @property {() => Prompt} [whoStarts]
 * @property {() => Promise<HTMLElement[]>} [settings] Its own fields for the grown-ups' page.
 * @property {(geometry: any) => Board<View>} board
 * @property {() => Promise<ControllerClass<View>>} loadController Fetched only for a game that is played.
 * @property {(view: View) => boolean} startsTurn
 * @property {string} firstMove The move with which every turn starts.
 * @property {(view: View) => boolean} hasChoice Whether a hint could say anything.
 * @property {(move: string, view: View) => Prompt} showMove
 * @property {(step: Pick<Step<View>, "args">) => SVGElement} chancePicture Of a throw or a drawn card.
 * @property {(view: View) => SVGElement | null} inHand The dice or the card that a move is to be made with.
 * @property {(facts: Record<string, any>) => Record<string, any>} [factsInWords] For a hint's reason.
 * @property {(view: View, seat: number) => SVGElement | null} [badge] Shown with a player.
 * @property {(view: View, last: View) => View} [inHindsight] With the secrets since revealed.
 * @property {(step: Step<View>, name: string, before: View | null) => Message[]} narrate
 * @property {(view: View, names: string[]) => string} describe
 * @property {(table: Summary<View>, names: string[]) => Message} outcome Of a game that is over.
 */

export {};
