"""The table of a game that is played in the terminal."""

from collections.abc import Collection
from random import Random

from playchest.core.move import CHANCE, Move
from playchest.tables.storage import MOVE, Event, StoredTable
from playchest.tables.table import Table

NOW = 0.0
"""Nobody waits for a bot here, so the clock stands still."""


class TerminalTable(Table):
    """A choice can be taken back past throws and draws. They come again, so none is rerolled."""

    def __init__(self, stored: StoredTable) -> None:
        super().__init__(stored)
        self._choices: list[int] = []
        """The places in the log at which a person has chosen."""
        self._outcomes_to_repeat: list[Move] = []

    def play(self, seat: int | None, move: str, at: float, rng: Random) -> None:
        if seat in self.setup.hosts_seats and len(self.state.moves()) > 1:
            self._choices.append(len(self._standing))
        super().play(seat, move, at, rng)

    def settle_chance(self, at: float, rng: Random) -> None:
        again = self._outcomes_to_repeat
        while self.state.actor is CHANCE and again and again[0] in self.state.moves():
            self.add(Event(MOVE, None, again.pop(0), at))
        if self.state.actor is CHANCE:
            again.clear()
        super().settle_chance(at, rng)

    def may_take_back(self, seats: Collection[int]) -> bool:
        return bool(self._choices)

    def take_back(self, at: float) -> None:
        place = self._choices.pop()
        undone = (step.event for step in self._standing[place:])
        self._outcomes_to_repeat[:0] = [Move(each.text) for each in undone if each.seat is None]
        while len(self._standing) > place:
            super().take_back(at)
