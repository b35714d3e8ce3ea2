// Derived from tables/api.py by `make format`. Do not edit it.

/**
 * @typedef {Record<string, number | boolean>} Options
 * @typedef {{ name: string, default: number | boolean, low: number, high: number, at_most: string | null, pooled: boolean }} Option
 * @typedef {{ name: string, title: string, options: Array<Option>, presets: Record<string, Options>, measured: Record<string, { careful: number, careless: number, blind: number, turns: number, minutes: number }>, bots: Array<string>, own_bots: Array<string>, ladder: Array<string>, geometry: any }} GameEntry
 * @typedef {{ games: Array<GameEntry>, longest_name: number }} Catalogue
 * @typedef {{ name: string, picture: string, bot: string | null, remote: boolean, adapts?: boolean, alias?: string }} Seat
 * @typedef {{ version: number, by: number | null, verb: string, args: Array<string>, view: any }} Step
 * @typedef {{ id: string, game: string, options: Options, seats: Array<Seat>, bot_delay: number, take_backs: boolean, changed_at: number, played_at: number | null, started_at: number, version: number, over: boolean, ending: string | null, actor: number | null, winners: Array<number>, record_ready: boolean, host: boolean, view: any, held: Array<number>, shared: boolean, rematch: string | null, moved_to: string | null, moves: Array<string>, may_take_back: boolean, may_take_choice_back: boolean, bot_due_in: number | null, log: Array<string>, steps?: Array<Step>, next_bots?: Array<string | null>, unseen?: Array<number>, awaits_chance?: boolean, throws_left_out?: boolean, puzzle?: { outcome: string | null, solution: Array<string> }, position?: Record<string, string>, entered_by_hand?: boolean, from_record?: boolean }} Snapshot
 * @typedef {{ id: string, game: string, options: Options, seats: Array<Seat>, bot_delay: number, take_backs: boolean, changed_at: number, played_at: number | null, started_at: number, version: number, over: boolean, ending: string | null, actor: number | null, winners: Array<number>, record_ready: boolean, host: boolean, view: any, position?: Record<string, string>, entered_by_hand?: boolean, from_record?: boolean, held?: Array<number>, rematch?: string | null, by_owner?: boolean, unplayed_record?: boolean, token_index?: number | null }} Summary
 * @typedef {{ id: string, host: boolean, unreadable: string }} Unreadable
 * @typedef {Summary | Unreadable} Shelved
 * @typedef {{ tables: Array<Shelved>, more: boolean, owner: boolean }} Shelf
 * @typedef {{ id: string, token: string }} Admission
 * @typedef {{ id: string, token: string, invites: Record<string, string>, warnings?: Array<Warning> }} Opened
 * @typedef {{ detail: string, code: string, facts: any, line?: number }} Warning
 * @typedef {{ code: string | null }} Invitation
 * @typedef {{ id: string, name: string, picture: string, alias: string, joined: boolean }} Guest
 * @typedef {{ table: string | null, cause: string | null, guests: Array<Guest> }} Party
 * @typedef {{ version: number, moves: Array<string> }} Suggestion
 * @typedef {{ version: number, best: string, code: string, reason: string, facts: any, moves: Array<{ move: string, win: number }> }} Hint
 * @typedef {{ index: number, seat: number, move: string, best: string, code: string, before: number, after: number, gain: number, gain_on_steady: number, about_as_good: boolean, suggested: boolean, reason: string, facts: any }} Moment
 * @typedef {{ index: number, cause: string, before: number, after: number }} Swing
 * @typedef {{ seats: Array<number>, moments: Array<Moment>, verdict: string, verdict_code: string, careful_wins: number, careless_wins: number, stand_ins: Array<number>, key_moment: Swing | null, turning_points: Array<number>, best_choices: Array<number>, chances: Array<number>, start: number, luck: number, cost: number, result: number }} Review
 * @typedef {{ record: string, chance: Array<string>, goal: string, solution: Array<string> }} Puzzle
 * @typedef {{ id: string, stage: string, record: string, chance: Array<string>, goal: string, solution: Array<string> }} TrailPuzzle
 * @typedef {{ urls: Array<string>, public: boolean, open: boolean, owner: boolean }} Network
 * @typedef {{ detail: string, code: string, cause?: string, fault?: Fault }} Refusal
 * @typedef {{ code: string, facts: any, line?: number | null, game?: string, view?: any }} Fault
 *
 * @typedef {object} Operations
 * @property {{ request: { table: string, parameters?: { seat?: number }, body: { version: number, move: string } }, answer: Snapshot }} move
 * @property {{ request: { table: string, parameters?: { seat?: number, since?: number } }, answer: Snapshot }} look
 * @property {{ request: { table: string, parameters?: { seat?: number }, body: { version: number, to_choice?: boolean | null } }, answer: Snapshot }} take_back
 * @property {{ request: { table: string, body: { version: number, index: number, move: string } }, answer: Snapshot }} reveal
 * @property {{ request: { table: string, body: { version: number } }, answer: Snapshot }} resign
 * @property {{ request: { table: string, parameters?: { players?: number } }, answer: string }} record
 * @property {{ request: { table: string }, answer: Hint }} hint
 * @property {{ request: { table: string }, answer: Suggestion }} suggestion
 * @property {{ request: { table: string }, answer: { sides: Array<Review> } }} review
 * @property {{ request: {  }, answer: Record<string, Array<TrailPuzzle>> }} puzzles
 * @property {{ request: { body: { record: string, chance: Array<string>, goal: string, moves?: Array<string> | null } }, answer: Snapshot }} try_puzzle
 * @property {{ request: { table: string, parameters?: { move?: number } }, answer: { puzzle: Puzzle | null } }} own_puzzle
 * @property {{ request: { body: { game: string, seats: Array<{ name?: string | null, picture?: string | null, alias?: string | null, member?: string | null, adapts?: boolean | null, bot?: string | null, remote?: boolean | null }>, options?: any | null, bot_delay?: number | null, take_backs?: boolean | null, position?: Record<string, string> | null, entered_by_hand?: boolean | null, party?: string | null } }, answer: Opened }} open_table
 * @property {{ request: { body: { game: string, options: any } }, answer: { winnable: boolean } }} try_rules
 * @property {{ request: { file: Blob }, answer: Opened }} open_record
 * @property {{ request: { table: string, body: { moves: number, same_chance?: boolean | null } }, answer: Opened }} branch
 * @property {{ request: { body: { tokens: Array<string>, skip?: number | null, over?: boolean | null, by_owner?: boolean | null } }, answer: Shelf }} shelf
 * @property {{ request: { table: string }, answer: null }} delete_table
 * @property {{ request: { table: string, body: { allowed: boolean } }, answer: null }} allow_take_backs
 * @property {{ request: { body: { code: string, nonce?: string | null } }, answer: Admission }} join
 * @property {{ request: { table: string, parameters?: { seat: number }, body: { bot?: string | null, remote?: boolean | null, same_device?: boolean | null } }, answer: Invitation }} reseat
 * @property {{ request: { table: string, parameters?: { seat: number }, body: { alias: string } }, answer: null }} give_alias
 * @property {{ request: { table: string }, answer: { used: Array<number>, returnable: Array<number> } }} invitations
 * @property {{ request: { table: string }, answer: Invitation }} invite_onlookers
 * @property {{ request: { table: string }, answer: Admission }} rematch
 * @property {{ request: { table: string }, answer: null }} gather
 * @property {{ request: {  }, answer: Party }} party
 * @property {{ request: { body: { member: string } }, answer: null }} remove_guest
 * @property {{ request: {  }, answer: any }} health
 * @property {{ request: {  }, answer: any }} openapi
 * @property {{ request: {  }, answer: Catalogue }} games
 * @property {{ request: {  }, answer: Network }} network
 * @property {{ request: { body: { open: boolean } }, answer: Network }} change_network
 * @property {{ request: { body: { text: string } }, answer: { rows: Array<string> } }} qr
 */

export {};
