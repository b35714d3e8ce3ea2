"""The rules of the hunt."""

from dataclasses import dataclass
from functools import cache
from itertools import compress
from typing import NamedTuple

from playchest.core.move import CHANCE, Actor, Move, Moves
from playchest.core.options import Option, Options
from playchest.games.treasure.board import (
    END,
    HIDING_PLACES,
    OGRE,
    TURNINGS,
    Paths,
    squares_in,
)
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


NO_PATHS = Paths()


class HouseRules(NamedTuple):
    players: int
    keys: int
    keys_needed: int
    snacks: int
    ogre_steps: int
    free_discard: bool


@dataclass(slots=True, unsafe_hash=True)
class TreasurePosition:
    """Only `apply` changes one, and only its own copy. A frozen class is far slower to make."""

    house: HouseRules
    pile: tuple[int, ...]
    """How many are left of each kind of card."""
    unhidden: int
    """How many keys and snacks the set-up has still to hide."""
    actor: Actor = CHANCE
    turn: int = 0
    """The seat whose turn it is, also while chance acts."""
    drawn: int | None = None
    paths: Paths = NO_PATHS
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

    def copy(self) -> "TreasurePosition":
        new = object.__new__(TreasurePosition)
        new.house, new.pile, new.unhidden = self.house, self.pile, self.unhidden
        new.actor, new.turn, new.drawn = self.actor, self.turn, self.drawn
        new.paths, new.keys, new.snacks = self.paths, self.keys, self.snacks
        new.keys_held, new.snacks_held = self.keys_held, self.snacks_held
        new.ogre, new.ending = self.ogre, self.ending
        return new


_EVERY_CARD = tuple(CARDS)
_HIDINGS = {
    thing: {square: HIDE[thing, square] for square in squares_in(HIDING_PLACES)}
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
        free = _HIDINGS[position.next_to_hide].copy()
        for taken in squares_in(position.keys | position.snacks):
            del free[taken]
        return tuple(free.values())
    if position.actor is CHANCE:
        return _EVERY_CARD if all(position.pile) else tuple(compress(CARDS, position.pile))
    if position.drawn is None:
        moves: Moves = (DRAW,)
    elif position.drawn == OGRE:
        moves = (LAY_OGRE,)
    else:
        moves = placements(position.paths, position.drawn)
        if position.house.free_discard or not moves:
            moves += (DISCARD,)
    return (*moves, FEED) if position.snacks_held and position.ogre else moves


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
    return position.pile if all(position.pile) else tuple(filter(None, position.pile))


def apply(before: TreasurePosition, move: Move) -> TreasurePosition:
    position = before.copy()
    if move == DRAW:
        position.actor = CHANCE
    elif move in CARDS:
        card, pile = CARDS[move], list(position.pile)
        pile[card] -= 1
        position.actor, position.drawn, position.pile = position.turn, card, tuple(pile)
    elif move in PLACEMENTS:
        _lay_path(position, *PLACEMENTS[move])
        _end_turn(position)
    elif move == DISCARD:
        _end_turn(position)
    elif move == LAY_OGRE:
        position.ogre += 1
        if position.ogre == position.house.ogre_steps:
            position.ending = "ogre"
        _end_turn(position)
    elif move == FEED:
        position.snacks_held -= 1
        position.ogre -= 1
    else:
        _hide(position, *HIDINGS[move])
    return position


def _hide(position: TreasurePosition, thing: str, square: int) -> None:
    if thing == "key":
        position.keys |= 1 << square
    else:
        position.snacks |= 1 << square
    position.unhidden -= 1
    if not position.unhidden:
        position.actor = position.turn


def _lay_path(position: TreasurePosition, square: int, sides: int) -> None:
    position.paths = position.paths.with_card(square, sides)
    here = 1 << square
    if position.keys & here:
        position.keys ^= here
        position.keys_held += 1
    if position.snacks & here:
        position.snacks ^= here
        position.snacks_held += 1
    if square == END:
        position.ending = "too_few_keys" if position.keys_wanted else "treasure"


def _end_turn(position: TreasurePosition) -> None:
    position.drawn = None
    if position.ending or not any(position.pile):
        position.actor, position.ending = None, position.ending or "pile_empty"
    else:
        position.actor = position.turn = (position.turn + 1) % position.house.players
