// Derived from games/treasure/view.py by `make format`. Do not edit it.

/** @typedef {{ turn: number, ending: string | null, paths: Record<string, string>, keys: Array<string>, snacks: Array<string>, keys_held: number, keys_needed: number, snacks_held: number, ogre: number, ogre_steps: number, ogre_arriving: boolean, pile: Record<string, number>, drawn: string | null, hopeless: boolean, obstacle: string | null, fits: Array<{ move: string, square: string, sides: string, ruins: boolean, rank: number }>, blocked: Record<string, string> }} View */

export {};
