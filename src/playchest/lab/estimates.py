"""Figures from many games, each with its 95% interval."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt

_Z = 1.959964


@dataclass(frozen=True)
class Rate:
    """How often something happened, with Wilson's interval, which holds near 0 and 1 too."""

    count: int
    games: int
    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.2%} ({self.low:.2%} to {self.high:.2%})"


@dataclass(frozen=True)
class Length:
    """Turns in a game. `low` and `high` bound the mean."""

    mean: float
    low: float
    high: float
    shortest: int
    median: int
    longest: int


@dataclass(frozen=True)
class Difference:
    """Between two shares of the same games: the first less the second."""

    only_first: int
    """The games that the first won and the second did not."""
    only_second: int
    games: int
    difference: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.difference:+.2%} ({self.low:+.2%} to {self.high:+.2%})"


def rate(count: int, games: int) -> Rate:
    if not games:
        return Rate(0, 0, 0.0, 0.0, 1.0)
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = middle - reach if count else 0.0, middle + reach if count < games else 1.0
    return Rate(count, games, count / games, low, high)


def length(turns: Counter[int]) -> Length:
    games, lengths = turns.total(), sorted(turns)
    mean = sum(length * count for length, count in turns.items()) / games
    squares = sum((length - mean) ** 2 * turns[length] for length in lengths)
    reach = _Z * sqrt(squares / max(games - 1, 1) / games)
    so_far = list(accumulate(turns[length] for length in lengths))
    median = lengths[bisect_left(so_far, games / 2)]
    return Length(mean, mean - reach, mean + reach, lengths[0], median, lengths[-1])


def difference(only_first: int, only_second: int, games: int) -> Difference:
    """With Agresti and Min's interval for pairs, which adds half a game to all four cases."""
    first, second, total = only_first + 0.5, only_second + 0.5, games + 2
    middle = (first - second) / total
    reach = _Z * sqrt(first + second - (first - second) ** 2 / total) / total
    low, high = max(middle - reach, -1), min(middle + reach, 1)
    return Difference(only_first, only_second, games, (only_first - only_second) / games, low, high)
