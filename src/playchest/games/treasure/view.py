"""The hunt as data to draw. Nothing in it is secret."""

from functools import lru_cache
from typing import TypedDict

from playchest.core.json_type import Json
from playchest.core.move import Move
from playchest.games.treasure.board import (
    CARD_NAMES,
    END,
    HIDING_PLACES,
    OGRE,
    SQUARE_NAMES,
    START,
    WIDTH,
    Paths,
    side_names,
    square_names,
    squares_in,
)
from playchest.games.treasure.notation import PLACEMENTS
from playchest.games.treasure.reachability import awkwardness, hopeless, obstacle
from playchest.games.treasure.refusals import closed_squares
from playchest.games.treasure.rules import TreasurePosition, apply, placements

GEOMETRY: Json = {
    "squares": {name: [at % WIDTH, at // WIDTH] for at, name in SQUARE_NAMES.items()},
    "start": SQUARE_NAMES[START],
    "end": SQUARE_NAMES[END],
    "hiding_places": square_names(HIDING_PLACES),
}
"""Each square's column and row. The Ogre's path runs down END's column."""


class Fit(TypedDict):
    move: str
    square: str
    sides: str
    ruins: bool
    rank: int


class Scene(TypedDict):
    turn: int
    ending: str | None
    paths: dict[str, str]
    keys: list[str]
    snacks: list[str]
    keys_held: int
    keys_needed: int
    snacks_held: int
    ogre: int
    ogre_steps: int
    ogre_arriving: bool
    pile: dict[str, int]
    drawn: str | None
    hopeless: bool
    obstacle: str | None
    fits: list[Fit]
    blocked: dict[str, str]


def scene(position: TreasurePosition) -> Scene:
    fits, blocked = _where_the_card_goes(position)
    return {
        "turn": position.turn,
        "ending": position.ending,
        "paths": dict(_named(position.paths)),
        "keys": square_names(position.keys),
        "snacks": square_names(position.snacks),
        "keys_held": position.keys_held,
        "keys_needed": position.house.keys_needed,
        "snacks_held": position.snacks_held,
        "ogre": position.ogre,
        "ogre_steps": position.house.ogre_steps,
        "ogre_arriving": position.ogre_arriving,
        "pile": dict(zip(CARD_NAMES, position.pile, strict=True)),
        "drawn": None if position.drawn is None else CARD_NAMES[position.drawn],
        "hopeless": hopeless(position),
        "obstacle": obstacle(position),
        "fits": fits,
        "blocked": blocked,
    }


def ruins(position: TreasurePosition, move: Move) -> bool:
    """Whether this is the move that makes winning impossible."""
    return hopeless(apply(position, move)) and not hopeless(position)


@lru_cache(maxsize=512)
def _named(paths: Paths) -> tuple[tuple[str, str], ...]:
    return tuple(
        (SQUARE_NAMES[at], side_names(paths.sides_at(at))) for at in squares_in(paths.laid)
    )


def _where_the_card_goes(position: TreasurePosition) -> tuple[list[Fit], dict[str, str]]:
    """The ways to lay it, and why each closed square is so."""
    if position.drawn is None or position.drawn == OGRE:
        return [], {}
    closed = closed_squares(position.paths)
    moves = placements(position.paths, position.drawn)
    ruinous = {move for move in moves if ruins(position, move)}
    ranked = sorted(
        moves, key=lambda move: (move in ruinous, awkwardness(position, *PLACEMENTS[move]))
    )
    fits = [_fit(move, move in ruinous, ranked.index(move)) for move in moves]
    return fits, {SQUARE_NAMES[at]: reason for at, reason in closed.items()}


def _fit(move: Move, is_ruinous: bool, rank: int) -> Fit:
    square, sides = PLACEMENTS[move]
    return {
        "move": str(move),
        "square": SQUARE_NAMES[square],
        "sides": side_names(sides),
        "ruins": is_ruinous,
        "rank": rank,
    }
