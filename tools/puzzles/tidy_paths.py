"""Paths that look planned: one strand from START that never runs beside itself."""

from itertools import pairwise
from random import Random

from playchest.games.treasure.board import END, START, WIDTH, E, N, S, W, neighbours, squares_in

_SIDE_TOWARDS = {-WIDTH: N, 1: E, WIDTH: S, -1: W}


def side_towards(square: int, other: int) -> int:
    return _SIDE_TOWARDS[other - square]


def beside(square: int) -> list[int]:
    return list(squares_in(neighbours(1 << square)))


def wander(strand: list[int], steps: int, others: list[int], rng: Random) -> list[int] | None:
    """The strand with so many more squares, clear of itself and of the others."""
    strand = list(strand)
    for _ in range(steps):
        taken = {*strand[:-1], *others} - {strand[-1]}
        free = [
            each
            for each in beside(strand[-1])
            if each != END and taken.isdisjoint([each, *beside(each)])
        ]
        if not free:
            return None
        strand.append(rng.choice(free))
    return strand


def strand_to_end(longest: int, rng: Random) -> list[int] | None:
    strand: list[int] | None = [END]
    while strand and len(strand) <= longest:
        if strand[-1] == START:
            return strand[::-1]
        # Of two tries the one nearer to START, or hardly any would arrive.
        tries = [each for _ in range(2) if (each := wander(strand, 1, [], rng))]
        strand = min(tries, key=lambda each: sum(divmod(each[-1], WIDTH)), default=None)
    return None


def cards_along(strands: list[list[int]]) -> dict[int, int]:
    """By square, the sides that join it to its neighbours in these strands."""
    cards = {START: N}
    for strand in strands:
        for one, other in pairwise(strand):
            cards[one] = cards.get(one, 0) | side_towards(one, other)
            cards[other] = cards.get(other, 0) | side_towards(other, one)
    return cards
