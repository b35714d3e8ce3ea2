"""What each game supplies. Everything else in the package works through this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from playchest.core.move import Actor, Move
from playchest.core.options import Option, Options
from playchest.core.study import Study

Json: TypeAlias = dict[str, Any]
Moves: TypeAlias = tuple[Move, ...]


class Position(Protocol):
    """Where a game stands, without how it got there. Immutable."""

    @property
    def actor(self) -> Actor: ...

    @property
    def winners(self) -> frozenset[int]: ...

    @property
    def ending(self) -> str | None:
        """A stable code for why the game is over, or None while it goes on."""


P = TypeVar("P", bound=Position)


class Span(NamedTuple):
    """A run of text in a text picture. The colour is a plain name, such as "red"."""

    text: str
    colour: str | None = None


Picture: TypeAlias = list[list[Span]]


class Preset(NamedTuple):
    """House rules, and how two players fare with them. `tests/lab/test_figures.py` checks that."""

    changes: Options
    """From the default options."""
    careful: float
    """How often `steady` wins beside another `steady`."""
    blind: float
    """How often `random` wins beside `steady`."""
    turns: int
    """How long a game of two `steady` lasts on average."""


class Advice(NamedTuple):
    """What a game's expert makes of a position."""

    chances: Mapping[Move, float]
    """For every legal move, the chance of winning after it. The best comes first."""
    reason: str
    """A code for something true that speaks for the best move."""


def _no_moves(position: object) -> Moves:
    return ()


def _no_fault(position: object) -> None:
    return None


def _never(position: object) -> bool:
    return False


def _nothing_hidden(position: object, log: Moves, seat: int | None) -> Moves:
    return log


def _any_move(position: object, moves: Moves) -> Moves:
    return moves


@dataclass(frozen=True, eq=False, kw_only=True)
class Rules(Generic[P]):
    """One game, as pure functions over its own type of position."""

    name: str
    title: str
    options: Sequence[Option]
    presets: Mapping[str, Preset]
    """Named house rules, easiest first."""

    opening: Callable[[Options], P]
    """The position before any move."""
    legal: Callable[[P], Moves]
    weights: Callable[[P], tuple[int, ...]]
    """Where chance acts, the relative odds of each legal outcome."""
    apply: Callable[[P, Move], P]
    """The position after a legal move, or after a censored one."""

    parse: Callable[[Sequence[str]], Move]
    """Read a move from its lower-case words, or raise IllegalMove."""
    lead_ins: Mapping[str, Move]
    """For the verb of a chance outcome, the move before it that a record may leave out."""
    why_not: Callable[[P, Move], str]
    """The reason code for a readable move that is not legal, in a game that is not over."""
    reasons: Mapping[str, str]
    """Each reason code in a player's words."""
    endings: Mapping[str, str]
    """Each ending code in a player's words."""
    hopeless: Callable[[P], bool] = _never
    """Whether it is certain that nobody can win any more. A table may then resign."""

    censor: Callable[[P, Moves, int | None], Moves] = _nothing_hidden
    """The log as a seat (None: an onlooker) may know it."""
    unseen: Callable[[P], Moves] = _no_moves
    """The censored forms of the chance outcomes that are possible now."""
    fault_in: Callable[[P], str | None] = _no_fault
    """Why a position reached through censored outcomes cannot be the view of the seat on turn."""
    scene: Callable[[P], Json]
    """The position as plain data, ready to draw."""
    picture: Callable[[P, Sequence[str]], Picture]
    """The position as text, given the players' names."""
    gloss: Callable[[P, Move], str]
    """A few words on what a legal move does, for a text menu."""

    bots: Mapping[str, Callable[[P, Moves, Moves], Sequence[Move]] | None]
    """By level, weakest first: given the moves and the log, those that it likes best.

    Ties fall evenly. None likes all moves alike.
    """
    advise: Callable[[P, Moves], Advice]
    """For the seat on turn, given its view's position and log."""
    advice_reasons: Mapping[str, str]
    """Each reason code of an advice, in a child's words."""
    study: Study[P]
    is_cooperative: bool = False
    shared_moves: frozenset[Move] = field(default_factory=frozenset)
    """Moves that any person at a table may make, whoever is on turn."""
    manners: Callable[[P, Moves], Moves] = _any_move
    """The legal moves that a bot may choose from when it sits with people."""
