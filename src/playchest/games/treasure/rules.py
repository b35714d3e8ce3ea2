"""The rules of the hunt."""

from functools import cache, lru_cache
from itertools import compress
from typing import NamedTuple

from playchest.core.fast_replace import fast_replace
from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.core.options import Option, Options
from playchest.games.treasure.board import END, HIDING_PLACES, OGRE, TURNINGS, Paths, squares_in
from playchest.games.treasure.notation import (
    CARDS,
    DISCARD,
    DRAW,
    FEED,
    HIDE,
    HIDINGS,
    LAY_OGRE,
    PLACE,
    PLACEMENTS,
)

OPTIONS = (
    Option("players", 2, low=1, high=6, meaning="They win or lose together."),
    Option("keys", 4, low=1, high=5, meaning="The keys on the map."),
    Option(
        "keys_needed", 3, low=0, high=5, at_most="keys", meaning="The keys that open the treasure."
    ),
    Option("snacks", 1, low=0, high=2, meaning="The snacks on the map."),
    Option("ogre_cards", 10, low=0, high=15, meaning="The Ogre cards in the pile."),
    Option("ogre_steps", 8, low=4, high=8, meaning="The Ogre cards that take him to END."),
    Option("straights", 9, low=0, high=20, pooled=True, meaning="The straight path cards."),
    Option("bends", 9, low=0, high=20, pooled=True, meaning="The bends."),
    Option(
        "forks", 9, low=0, high=20, pooled=True, meaning="The forks, which have three open sides."
    ),
    Option("free_discard", False, meaning="Any path card may be put aside."),
)

PRESETS: dict[str, Options] = {
    "gentle": {"keys_needed": 2, "snacks": 2, "ogre_cards": 8, "forks": 15, "free_discard": True},
    "box": {},
    "tough": {"keys_needed": 4, "ogre_steps": 7},
}

ENDINGS = {
    "treasure": "The path has reached the treasure, and the keys open it.",
    "too_few_keys": "The path has reached the treasure, but with too few keys to open it.",
    "ogre": "The Ogre has reached the treasure first.",
    "pile_empty": "The cards have run out.",
}


class HouseRules(NamedTuple):
    players: int
    keys: int
    keys_needed: int
    snacks: int
    ogre_steps: int
    free_discard: bool


@fast_replace
class TreasurePosition(NamedTuple):
    house: HouseRules
    pile: tuple[int, ...]
    """How many are left of each kind of card."""
    unhidden: int
    """How many keys and snacks the set-up has still to hide."""
    actor: Actor = CHANCE
    turn: int = 0
    """The seat whose turn it is, also while chance acts."""
    drawn: int | None = None
    paths: Paths = Paths()
    keys: int = 0
    """The squares where a key still lies."""
    snacks: int = 0
    """The squares where a snack still lies."""
    keys_held: int = 0
    snacks_held: int = 0
    ogre: int = 0
    """How many Ogre cards lie on his path."""
    ending: str | None = None

    @property
    def winners(self) -> frozenset[int]:
        return frozenset(range(self.house.players) if self.ending == "treasure" else ())

    @property
    def next_to_hide(self) -> str:
        return "key" if self.unhidden > self.house.snacks else "snack"

    @property
    def keys_wanted(self) -> int:
        return max(0, self.house.keys_needed - self.keys_held)

    @property
    def ogres_to_spare(self) -> int:
        """How many more Ogre cards can be laid without losing, if the snacks in hand are given."""
        return self.house.ogre_steps - 1 - self.ogre + self.snacks_held

    @property
    def ogre_arriving(self) -> bool:
        """Whether the card just drawn is the Ogre card that would land on END."""
        return self.drawn == OGRE and self.ogre + 1 == self.house.ogre_steps


_HIDINGS = {
    thing: [(HIDE[thing, square], 1 << square) for square in squares_in(HIDING_PLACES)]
    for thing in ("key", "snack")
}


def opening(options: Options) -> TreasurePosition:
    path_cards = (options["straights"], options["bends"], options["forks"])
    house = HouseRules._make(options[name] for name in HouseRules._fields)
    return TreasurePosition(house, (*path_cards, options["ogre_cards"]), house.keys + house.snacks)


def legal(position: TreasurePosition) -> Moves:
    if position.actor is None:
        return ()
    if position.unhidden:
        taken = position.keys | position.snacks
        return tuple(
            [move for move, square in _HIDINGS[position.next_to_hide] if not square & taken]
        )
    if position.actor is CHANCE:
        return tuple(compress(CARDS, position.pile))
    if position.drawn is None:
        moves: Moves = (DRAW,)
    elif position.drawn == OGRE:
        moves = (LAY_OGRE,)
    else:
        moves = placements(position.paths, position.drawn)
        if position.house.free_discard or not moves:
            moves += (DISCARD,)
    return (*moves, FEED) if position.snacks_held and position.ogre else moves


@lru_cache(maxsize=256)
def placements(paths: Paths, card: int) -> Moves:
    """Every way to lay a path card so that one of its open sides meets a path."""
    fits: Moves = ()
    for square, entrances in paths.entrances():
        fits += _turnings_at(square, entrances, card)
    return fits


@cache
def _turnings_at(square: int, entrances: int, card: int) -> Moves:
    return tuple(PLACE[square, sides] for sides in TURNINGS[card] if sides & entrances)


def weights(position: TreasurePosition) -> tuple[int, ...]:
    if position.unhidden:
        return (1,) * (HIDING_PLACES & ~(position.keys | position.snacks)).bit_count()
    return tuple(filter(None, position.pile))


def apply(position: TreasurePosition, move: Move) -> TreasurePosition:
    if move == DRAW:
        return position._replace(actor=CHANCE)
    if move in CARDS:
        card, pile = CARDS[move], list(position.pile)
        pile[card] -= 1
        return position._replace(actor=position.turn, drawn=card, pile=tuple(pile))
    if move in PLACEMENTS:
        return _lay_path(position, *PLACEMENTS[move])
    if move == DISCARD:
        return _end_turn(position, None, position.paths, position.ogre)
    if move == LAY_OGRE:
        return _end_turn(
            position, "ogre" if position.ogre_arriving else None, position.paths, position.ogre + 1
        )
    if move == FEED:
        return position._replace(snacks_held=position.snacks_held - 1, ogre=position.ogre - 1)
    return _hide(position, *HIDINGS[move])


def _hide(position: TreasurePosition, thing: str, square: int) -> TreasurePosition:
    return position._replace(
        keys=position.keys | (thing == "key") << square,
        snacks=position.snacks | (thing == "snack") << square,
        unhidden=position.unhidden - 1,
        actor=CHANCE if position.unhidden > 1 else position.turn,
    )


def _lay_path(position: TreasurePosition, square: int, sides: int) -> TreasurePosition:
    here = 1 << square
    if position.keys & here:
        position = position._replace(keys=position.keys ^ here, keys_held=position.keys_held + 1)
    if position.snacks & here:
        position = position._replace(
            snacks=position.snacks ^ here, snacks_held=position.snacks_held + 1
        )
    ending = None if square != END else "too_few_keys" if position.keys_wanted else "treasure"
    return _end_turn(position, ending, position.paths.with_card(square, sides), position.ogre)


def _end_turn(
    position: TreasurePosition, ending: str | None, paths: Paths, ogre: int
) -> TreasurePosition:
    if ending or not any(position.pile):
        ending = ending or "pile_empty"
        return position._replace(actor=None, drawn=None, paths=paths, ogre=ogre, ending=ending)
    turn = (position.turn + 1) % position.house.players
    return position._replace(actor=turn, turn=turn, drawn=None, paths=paths, ogre=ogre)
