"""The rules of the hunt."""

from functools import cache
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
class Hunt(NamedTuple):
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


def opening(options: Options) -> Hunt:
    path_cards = (options["straights"], options["bends"], options["forks"])
    house = HouseRules._make(options[name] for name in HouseRules._fields)
    return Hunt(house, (*path_cards, options["ogre_cards"]), house.keys + house.snacks)


def legal(hunt: Hunt) -> Moves:
    if hunt.actor is None:
        return ()
    if hunt.unhidden:
        taken = hunt.keys | hunt.snacks
        return tuple([move for move, square in _HIDINGS[hunt.next_to_hide] if not square & taken])
    if hunt.actor is CHANCE:
        return tuple(compress(CARDS, hunt.pile))
    if hunt.drawn is None:
        moves: Moves = (DRAW,)
    elif hunt.drawn == OGRE:
        moves = (LAY_OGRE,)
    else:
        moves = placements(hunt.paths, hunt.drawn)
        if hunt.house.free_discard or not moves:
            moves += (DISCARD,)
    return (*moves, FEED) if hunt.snacks_held and hunt.ogre else moves


def placements(paths: Paths, card: int) -> Moves:
    """Every way to lay a path card so that one of its open sides meets a path."""
    fits: Moves = ()
    for square, entrances in paths.entrances():
        fits += _turnings_at(square, entrances, card)
    return fits


@cache
def _turnings_at(square: int, entrances: int, card: int) -> Moves:
    return tuple(PLACE[square, sides] for sides in TURNINGS[card] if sides & entrances)


def weights(hunt: Hunt) -> tuple[int, ...]:
    if hunt.unhidden:
        return (1,) * (HIDING_PLACES & ~(hunt.keys | hunt.snacks)).bit_count()
    return tuple(filter(None, hunt.pile))


def apply(hunt: Hunt, move: Move) -> Hunt:
    if move == DRAW:
        return hunt._replace(actor=CHANCE)
    if move in CARDS:
        card, pile = CARDS[move], list(hunt.pile)
        pile[card] -= 1
        return hunt._replace(actor=hunt.turn, drawn=card, pile=tuple(pile))
    if move in PLACEMENTS:
        return _lay_path(hunt, *PLACEMENTS[move])
    if move == DISCARD:
        return _end_turn(hunt, None, hunt.paths, hunt.ogre)
    if move == LAY_OGRE:
        return _end_turn(hunt, "ogre" if hunt.ogre_arriving else None, hunt.paths, hunt.ogre + 1)
    if move == FEED:
        return hunt._replace(snacks_held=hunt.snacks_held - 1, ogre=hunt.ogre - 1)
    return _hide(hunt, *HIDINGS[move])


def _hide(hunt: Hunt, thing: str, square: int) -> Hunt:
    return hunt._replace(
        keys=hunt.keys | (thing == "key") << square,
        snacks=hunt.snacks | (thing == "snack") << square,
        unhidden=hunt.unhidden - 1,
        actor=CHANCE if hunt.unhidden > 1 else hunt.turn,
    )


def _lay_path(hunt: Hunt, square: int, sides: int) -> Hunt:
    here = 1 << square
    if hunt.keys & here:
        hunt = hunt._replace(keys=hunt.keys ^ here, keys_held=hunt.keys_held + 1)
    if hunt.snacks & here:
        hunt = hunt._replace(snacks=hunt.snacks ^ here, snacks_held=hunt.snacks_held + 1)
    ending = None if square != END else "too_few_keys" if hunt.keys_wanted else "treasure"
    return _end_turn(hunt, ending, hunt.paths.with_card(square, sides), hunt.ogre)


def _end_turn(hunt: Hunt, ending: str | None, paths: Paths, ogre: int) -> Hunt:
    if ending or not any(hunt.pile):
        ending = ending or "pile_empty"
        return hunt._replace(actor=None, drawn=None, paths=paths, ogre=ogre, ending=ending)
    turn = (hunt.turn + 1) % hunt.house.players
    return hunt._replace(actor=turn, turn=turn, drawn=None, paths=paths, ogre=ogre)
