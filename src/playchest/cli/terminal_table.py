"""The table of a game that is played in the terminal."""

from collections.abc import Collection
from random import Random

from playchest.tables.storage import StoredTable
from playchest.tables.table import Table

NOW = 0.0
"""Nobody waits for a bot here, so the clock stands still."""


class TerminalTable(Table):
    """A choice can be taken back past throws and draws. They come again, so none is rerolled."""

    def __init__(self, stored: StoredTable) -> None:
        super().__init__(stored)
        self._choices: list[int] = []
        """The places in the log at which a person has chosen."""

    def play(self, seat: int | None, move: str, at: float, rng: Random) -> None:
        if seat in self.setup.hosts_seats and len(self.state.moves()) > 1:
            self._choices.append(len(self._standing))
        super().play(seat, move, at, rng)

    def take_back_point(self, seats: Collection[int], to_choice: bool = False) -> int | None:
        return self._choices[-1] if self._choices else None

    def take_back_to(self, length: int, at: float) -> None:
        self._choices = [place for place in self._choices if place < length]
        super().take_back_to(length, at)
