"""What a game may supply for computers to play and study it. Every part has a default."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from playchest.ai import defaults
from playchest.ai.batch import Batch, BatchOrder
from playchest.ai.step_arrays import Stepper
from playchest.core.game import State
from playchest.core.move import Move, Moves

T = TypeVar("T")

Strategy: TypeAlias = Callable[[Any, Moves, Moves], Sequence[Move]]
"""Given a view's position, the moves to choose from and the log, those that it likes best."""

Facts: TypeAlias = Mapping[str, str | int]
"""What fills the blanks in a reason's words, such as a car's colour."""

_resolve = cache(pkgutil.resolve_name)


@dataclass(frozen=True)
class Lazy(Generic[T]):
    """Something in a module that needs Numba, which costs half a second and 120 MB to import."""

    name: str
    """As `module:attribute`."""

    def load(self) -> T:
        loaded: T = _resolve(self.name)
        return loaded

    def __call__(self, *args: object) -> Any:
        return _resolve(self.name)(*args)


DOUBT = 1e-4
"""How far an estimate stays from 0 and from 1, which are for what is certain."""


def as_estimate(chance: float) -> float:
    return min(max(float(chance), DOUBT), 1 - DOUBT)


class Advice(NamedTuple):
    """What a game's expert makes of a position."""

    chances: Mapping[Move, float]
    """For every legal move, the chance of winning after it. The best comes first."""
    reason: str
    """A code for something true that speaks for the best move."""
    facts: Facts = MappingProxyType({})


class Advisor(NamedTuple):
    advise: Callable[[Any, Moves], Advice]
    """For the seat on turn, given its view's position and log."""
    reasons: Mapping[str, str]
    """Each reason code, in a child's words. Blanks such as `{car}` are filled from the facts."""


class Statistics(NamedTuple):
    """How the laboratory counts a finished game."""

    endings: Mapping[str, str]
    """The ways that a game can go, each with a few words. They may be finer than the rules' own."""
    ending_of: Callable[[Any], str] = defaults.ending_of
    turns_in: Callable[[State], int] = defaults.turns_in


class Difficulty(NamedTuple):
    """How two players fare under a preset. `tests/lab/test_figures.py` checks it."""

    careful: float
    """How often `steady` wins beside another `steady`."""
    careless: float
    """How often `careless` wins beside `steady`."""
    blind: float
    """How often `random` wins beside `steady`."""
    turns: int
    """How long a game of two `steady` lasts on average."""


class Encoder(Protocol):
    """Observations of one game as it goes on: numbers from 0 to 1, in named parts."""

    @property
    def shapes(self) -> Mapping[str, tuple[int, ...]]:
        """Of the parts, in their order. They depend on the options alone."""

    def note(self, move: Move) -> None:
        """It is told every choice and chance outcome, and keeps only what all seats saw."""

    def encode(self, position: Any, seat: int | None) -> bytearray:
        """As 32-bit floats, what this seat may know. None is seat 0, shown every secret."""


# Named, so that an environment which holds them can be pickled.
def _all_moves(position: Any, moves: Moves) -> Moves:
    return moves


def _usual_history_length(opening: Any) -> int:
    return 200


@dataclass(frozen=True, kw_only=True)
class GameAI:
    statistics: Statistics
    bots: Mapping[str, Strategy | None] = field(default_factory=lambda: {"random": None})
    """By level, weakest first. Ties fall evenly, and None likes all moves alike."""
    ladder: Sequence[str] = ()
    """The levels that a bot which keeps games close moves among, weakest first."""
    moves_among_people: Callable[[Any, Moves], Moves] = _all_moves
    """The legal moves that a bot may choose from when it sits with people."""
    advisor: Lazy[Advisor] | None = None
    """For hints and reviews."""
    hindsight: Callable[[Any], Sequence[float]] | None = None
    """For reviews of a game with secrets: each seat's chance in a position where none is kept."""
    chance_noun: str = "cards"
    """What a review's verdict calls the things that chance decides."""
    encoder: Callable[[Any], Encoder] | None = None
    """For a game from this opening. Without it, an observation is the last few moves."""
    history_length: Callable[[Any], int] = _usual_history_length
    """How many steps a game from this opening takes at most, or all but surely."""
    stepper: Callable[[Any, Sequence[str], int, int], Stepper] | None = None
    """Given the opening, the other seats' levels, the agent's seat or -1, and how many games."""
    play_out: Callable[[Any, Sequence[str], BatchOrder], Batch] | None = None
    """Play on in a kernel between bots of these levels, from before the set-up or after it."""
    exact_odds: Callable[[Any, Sequence[str]], Sequence[float]] | None = None
    """Each seat's chance from this opening. Raises OptionError where that is too much work."""
    difficulty: Mapping[str, Difficulty] = field(default_factory=dict)
    """By preset."""
    seconds_per_turn: float = 5
    """At a table in the browser, as `benchmarks/pace.py timing` finds for a later game."""
