"""Counts of games. They add up in any order, and take the same room however many there are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playchest.core.errors import OptionError


@dataclass
class Tally:
    steps: int = 0
    winners: Counter[tuple[int, frozenset[int]]] = field(default_factory=Counter)
    """By the bot that had seat 0, and the seats that won."""
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    compiled_expert: bool | None = field(default=None, compare=False)

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, other: "Tally") -> None:
        if {self.compiled_expert, other.compiled_expert} == {True, False}:
            raise OptionError(
                "some workers have Numba and some do not, so their experts play differently. "
                "Install it on all of them, or set PLAYCHEST_JIT=off on all"
            )
        if other.compiled_expert is not None:
            self.compiled_expert = other.compiled_expert
        self.steps += other.steps
        self.winners += other.winners
        self.endings += other.endings
        self.turns += other.turns


class Outcomes(NamedTuple):
    """For a stretch of games, their counts, and an entry for each game in the other fields."""

    tally: Tally
    winners: Sequence[int]
    """The seats, as bits."""
    endings: Sequence[str]
    turns: Sequence[int]
    steps: Sequence[int]
