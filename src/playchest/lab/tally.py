"""Counts of games. They add up in any order, and take the same room however many there are."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    steps: int = 0
    winners: Counter[tuple[int, frozenset[int]]] = field(default_factory=Counter)
    """By the bot that had seat 0, and the seats that won."""
    endings: Counter[str] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.endings.total()

    def add(self, other: "Tally") -> None:
        self.steps += other.steps
        self.winners += other.winners
        self.endings += other.endings
        self.turns += other.turns
