"""Whether the shapes that are left can still make a winning route, if they come in the best order.

It is a depth-first search over routes, bounded by the Steiner trees, which ignore the shapes.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from playchest.games.treasure.board import (
    BEND,
    END,
    FORK,
    STRAIGHT,
    WIDTH,
    E,
    N,
    Paths,
    S,
    W,
)
from playchest.games.treasure.steiner import UNREACHABLE, fewest_cards, halves, steiner_trees

_MAX_STEPS = 1500
"""Some 10 ms, since a table waits for the answer."""

_OFFSETS = {N: -WIDTH, E: 1, S: WIDTH, W: -1}
_OPPOSITE = {N: S, E: W, S: N, W: E}

Pile: TypeAlias = tuple[int, ...]
"""How many straights, bends and forks there are."""


class _Branch(NamedTuple):
    """A part of the route that is still to be built."""

    goals: int
    square: int | None = None
    """Where it begins. None leaves the choice of open ends for later."""
    entrances: int = 0


class _Option(NamedTuple):
    """A way to go on with a branch."""

    cards: int
    """The fewest that it takes, the rest of the branch included."""
    pile: Pile
    branches: tuple[_Branch, ...]


class _GaveUp(Exception):
    pass


@lru_cache(maxsize=4096)
def has_route(paths: Paths, keys: int, wanted: int, pile: Pile) -> bool | None:
    """Whether these cards can lead over so many of these keys to END. None if too hard to tell."""
    try:
        return _Search(paths, keys if wanted else 0, wanted).succeeds(pile)
    except _GaveUp:
        return None


class _Search:
    def __init__(self, paths: Paths, keys: int, wanted: int) -> None:
        self._trees = _trees(paths.empty, keys, wanted)
        self._fewest = fewest_cards(self._trees, paths.open_ends)
        self._open_ends = dict(paths.entrances())
        self._empty = paths.empty
        self._goal_sets = [
            goals for goals in self._fewest if goals >> END and goals.bit_count() == wanted + 1
        ]
        self._steps = 0

    def succeeds(self, pile: Pile) -> bool:
        return any(
            self._builds((_Branch(goals),), self._empty & ~goals, pile, slack)
            for goals in sorted(self._goal_sets, key=self._fewest.__getitem__)
            if (slack := sum(pile) - self._fewest[goals]) >= 0
        )

    def _builds(self, branches: tuple[_Branch, ...], free: int, pile: Pile, slack: int) -> bool:
        """`slack` is how many more cards there are than the branches take at the least."""
        if not branches:
            return True
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise _GaveUp
        branch = branches[0]
        cards = slack + self._cards_for(branch)
        options = [each for each in self._options(branch, free, pile) if each.cards <= cards]
        for option in sorted(options, key=lambda each: each.cards):
            taken = sum(1 << each.square for each in option.branches if each.square is not None)
            later = option.branches + branches[1:]
            if self._builds(later, free & ~taken, option.pile, cards - option.cards):
                return True
        return False

    def _options(self, branch: _Branch, free: int, pile: Pile) -> Iterator[_Option]:
        if branch.square is None:
            yield from self._beginnings(branch.goals, free, pile)
            return
        goals = branch.goals & ~(1 << branch.square)
        if not goals:  # a card of any shape ends a branch
            yield _Option(1, pile, ())
            return
        exits = {
            side: square
            for side, offset in _OFFSETS.items()
            if (square := branch.square + offset) >= 0 and (free | goals) >> square & 1
        }
        for side, square in exits.items():
            onward = _Branch(goals, square, _OPPOSITE[side])
            cards = 1 + self._cards_for(onward)
            for left in _piles_after_exit(pile, branch.entrances, side):
                yield _Option(cards, left, (onward,))
        for sides in combinations(exits if pile[FORK] else (), 2):
            for half in halves(goals):
                for parts in ((half, goals ^ half), (goals ^ half, half)):
                    pair = [
                        _Branch(part, exits[side], _OPPOSITE[side])
                        for part, side in zip(parts, sides, strict=True)
                    ]
                    if all(_may_begin(each, free) for each in pair):
                        cards = 1 + sum(map(self._cards_for, pair))
                        yield _Option(cards, _without(pile, FORK), tuple(pair))

    def _beginnings(self, goals: int, free: int, pile: Pile) -> Iterator[_Option]:
        """The first goal, with any of the others, goes to one open end, and the rest wait."""
        for rest in (0, *halves(goals)):
            for square, entrances in self._open_ends.items():
                first = _Branch(goals ^ rest, square, entrances)
                if _may_begin(first, free):
                    branches = (first, _Branch(rest)) if rest else (first,)
                    yield _Option(sum(map(self._cards_for, branches)), pile, branches)

    def _cards_for(self, branch: _Branch) -> int:
        if branch.square is None:
            return self._fewest[branch.goals]
        for cards, squares in self._trees[branch.goals]:
            if squares >> branch.square & 1:
                return cards
        return UNREACHABLE


@lru_cache(maxsize=64)
def _trees(empty: int, keys: int, wanted: int) -> dict[int, list[tuple[int, int]]]:
    """The turnings of a card on one square share these."""
    return steiner_trees(empty, keys | 1 << END, keys, wanted)


def _may_begin(branch: _Branch, free: int) -> bool:
    return branch.square is None or bool((free | branch.goals) >> branch.square & 1)


def _piles_after_exit(pile: Pile, entrances: int, side: int) -> set[Pile]:
    """A fork stands in for a straight or a bend once those are used up."""
    straight_on = _OPPOSITE[side]
    fitting = {STRAIGHT: entrances & straight_on, BEND: entrances & ~straight_on & ~side}
    shapes = {shape if pile[shape] else FORK for shape, fits in fitting.items() if fits}
    return {_without(pile, shape) for shape in shapes if pile[shape]}


def _without(pile: Pile, shape: int) -> Pile:
    return (*pile[:shape], pile[shape] - 1, *pile[shape + 1 :])
