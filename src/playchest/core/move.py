"""Moves, and who makes them."""

from enum import Enum
from typing import Final, TypeAlias


class Chance(Enum):
    """The actor that deals cards and throws dice."""

    CHANCE = "chance"

    def __repr__(self) -> str:
        return "CHANCE"

    __str__ = __repr__


CHANCE: Final = Chance.CHANCE

Actor: TypeAlias = int | Chance | None


class Move(str):
    """A move or a chance outcome. It is its own exact notation, so `move == "roll"` works."""

    __slots__ = ()

    @property
    def verb(self) -> str:
        """The first word: "place" in "place B3 NE"."""
        return self.partition(" ")[0]

    @property
    def args(self) -> tuple[str, ...]:
        """The other words: ("B3", "NE") in "place B3 NE"."""
        return tuple(self.split()[1:])


Moves: TypeAlias = tuple[Move, ...]
