// Derived from games/throttle/view.py by `make format`. Do not edit it.

/** @typedef {{ turn: number, ending: string | null, track: number, cars: Record<string, number>, finished: Array<string>, cards: Array<Array<string> | null>, face_up: boolean, dice: Array<string>, aside: Array<string>, in_hand: number }} View */

export {};
