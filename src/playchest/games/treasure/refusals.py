"""Why a move is not allowed, and what would have had to come before it."""

from playchest.core.move import CHANCE, Move
from playchest.games.treasure.board import (
    CARD_NAMES,
    HIDING_PLACES,
    OGRE,
    SQUARE_NAMES,
    TURNINGS,
    Paths,
)
from playchest.games.treasure.notation import DISCARD, DRAW, FEED, HIDINGS, LAY_OGRE, PLACEMENTS
from playchest.games.treasure.rules import TreasurePosition

REASONS = {
    "hide_first": "the keys and snacks must be hidden first",
    "key_first": "every key is hidden before the snack",
    "keys_hidden": "all the keys are hidden, so a snack comes next",
    "no_hiding_place": "the dice only show the squares A1 to F6",
    "all_hidden": "everything is already hidden",
    "card_unseen": "the drawn card has not been turned over yet",
    "none_left": "the pile has no such card left",
    "draw_first": "draw a card first",
    "play_card_first": "play the card that was drawn first",
    "ogre_drawn": "that is an Ogre card, and it goes on his path",
    "path_drawn": "that is a path card, not an Ogre card",
    "wrong_shape": "the card that was drawn has another shape",
    "start_first": "the first path card goes on START",
    "square_taken": "that square is taken",
    "no_path": "no path leads there yet",
    "not_joined": "turned that way, the card does not join the path",
    "card_fits": "this card fits somewhere, so it must be laid",
    "no_snack": "there is no snack to give",
    "no_ogre": "the Ogre has not set out yet",
}


def why_not(position: TreasurePosition, move: Move) -> str:
    if position.unhidden:
        return _during_set_up(position, move)
    if move in HIDINGS:
        return "all_hidden"
    if position.actor is CHANCE:
        return "none_left" if move.verb == "card" else "card_unseen"
    if move == FEED:
        return "no_ogre" if position.snacks_held else "no_snack"
    if position.drawn is None:
        return "draw_first"
    if move.verb in ("draw", "card"):
        return "play_card_first"
    return _with_card_in_hand(position.paths, position.drawn, move)


def implied_before(position: TreasurePosition, move: Move) -> Move | None:
    """A move that a record has left out, if this one leaves no doubt about it."""
    if position.unhidden or move in (FEED, DISCARD) or move in HIDINGS:
        return None
    if position.drawn == OGRE:
        # With a snack in hand, his last card may have been stopped. Only the record can say.
        return None if move == LAY_OGRE or position.ogre_arriving else LAY_OGRE
    if position.drawn is not None or move.verb not in ("place", "ogre"):
        return None
    if position.actor is not CHANCE:
        return DRAW
    sides = PLACEMENTS[move][1] if move in PLACEMENTS else None
    card = next((shape for shape, turnings in TURNINGS.items() if sides in turnings), OGRE)
    return Move(f"card {CARD_NAMES[card]}")


def closed_squares(paths: Paths) -> dict[int, str]:
    """Each square that no path leads to, with why no card can go there."""
    laid, open_ends = paths.laid, paths.open_ends
    if_empty = "no_path" if laid else "start_first"
    return {
        square: "square_taken" if laid >> square & 1 else if_empty
        for square in SQUARE_NAMES
        if not open_ends >> square & 1
    }


def _during_set_up(position: TreasurePosition, move: Move) -> str:
    if move not in HIDINGS:
        return "hide_first"
    thing, square = HIDINGS[move]
    if thing != position.next_to_hide:
        return "keys_hidden" if thing == "key" else "key_first"
    return "square_taken" if HIDING_PLACES >> square & 1 else "no_hiding_place"


def _with_card_in_hand(paths: Paths, card: int, move: Move) -> str:
    if card == OGRE:
        return "ogre_drawn"
    if move == LAY_OGRE:
        return "path_drawn"
    if move == DISCARD:
        return "card_fits"
    square, sides = PLACEMENTS[move]
    fault = "not_joined" if sides in TURNINGS[card] else "wrong_shape"
    return closed_squares(paths).get(square, fault)
