"""What a game supplies to have puzzles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from playchest.core.game import Game, State
from playchest.core.rules import P


@dataclass(frozen=True, kw_only=True)
class PuzzleSpec(Generic[P]):
    start_at: Callable[[Game, P], State]
    """A game from this position with nothing hidden, in which the seat on turn is seat 0."""
    progress: Callable[[P], tuple[int, ...]]
    """Of the ways that fail, the one with the most is shown. It is seat 0's."""
    goals: Mapping[str, Callable[[P, P], bool]] = field(default_factory=dict)
    """Besides "win" and "survive". Each is given the first position and the last."""
