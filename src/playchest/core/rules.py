"""How a game is played: its positions, its moves, and what its players may not see."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from playchest.core.move import Actor, Move, Moves
from playchest.core.options import Options


class Position(Hashable, Protocol):
    """Where a game stands, without how it got there. Once made, it is never changed."""

    @property
    def actor(self) -> Actor: ...

    @property
    def winners(self) -> frozenset[int]: ...

    @property
    def ending(self) -> str | None:
        """A stable code for why the game is over, or None while it goes on."""


P = TypeVar("P", bound=Position)


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[P]):
    """Pure functions over the game's own type of position."""

    opening: Callable[[Options], P]
    """The position before any move."""
    legal: Callable[[P], Moves]
    weights: Callable[[P], tuple[int, ...]]
    """Where chance acts, the relative odds of each legal outcome."""
    apply: Callable[[P, Move], P]
    """The position after a legal move, or after a censored one."""
    endings: Mapping[str, str]
    """Each ending code in a player's words."""
    key: Callable[[P], Hashable] = lambda position: position
    """All that decides a position's future, if it also holds some of its past."""
    hopeless: Callable[[P], bool] = lambda position: False
    """Whether it is certain that nobody can win any more. A table may then resign."""


@dataclass(frozen=True, kw_only=True)
class Secrets(Generic[P]):
    """Hidden information. By default there is none."""

    censor: Callable[[P, Moves, int | None], Moves] = lambda position, log, seat: log
    """The log as a seat (None: an onlooker) may know it."""
    unseen: Callable[[P], Moves] = lambda position: ()
    """The censored forms of the chance outcomes that are possible now."""
    fault_in: Callable[[P], str | None] = lambda position: None
    """Why a position reached through censored outcomes cannot be the view of the seat on turn."""


NO_SECRETS: Secrets[Any] = Secrets()
