"""What a game supplies so that it can be simulated, and agents can be trained on it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from playchest.core.move import Move

if TYPE_CHECKING:
    from playchest.core.playouts import Batch

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Study(Generic[P]):
    choices: tuple[Move, ...]
    """Every move that a seat can make. Trained agents know one by its index, so only append."""
    outcomes: tuple[Move, ...]
    """The same for chance."""
    observe: Callable[[P, tuple[Move, ...], int], Mapping[str, Sequence[Any]]]
    """A seat's view, given as its position and log, as named arrays of numbers from 0 to 1.

    Their shapes may depend on the options alone.
    """

    fates: Mapping[str, str]
    """The ways that a game can go, each with a few words."""
    fate: Callable[[P], str]
    """Which of them a finished game went."""
    turns: Callable[[tuple[Move, ...]], int]
    """How many turns a log has begun."""
    play_out: Callable[[P, Sequence[str], "Batch"], None]
    """Play a batch from this opening in a kernel, between bots of these levels."""
