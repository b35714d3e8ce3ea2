"""The single moves and turns of luck that a review tells of."""

from dataclasses import dataclass, field
from typing import Literal

from playchest.ai.hint import Hint
from playchest.ai.spec import Facts
from playchest.core.move import Move

WORTH_TELLING = 0.02
"""Smaller differences between moves are within the expert's own doubt."""


@dataclass(frozen=True)
class Moment:
    """One move by a reviewed seat, judged by what that seat knew then."""

    index: int
    """The move's place in the game's log."""
    seat: int
    move: Move
    best: Move
    code: str
    """The reason for `best`, as in a `Hint`."""
    before: float
    """The chance of winning with the best move."""
    after: float
    """The chance of winning with the move that was made."""
    gain: float = 0
    """How much better that is than a blind choice among the legal moves."""
    reason: str = ""
    facts: Facts = field(default_factory=dict, hash=False)

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def about_as_good(self) -> bool:
        """As the best move. Nobody is blamed for such a move."""
        return self.cost < WORTH_TELLING


def judge(index: int, seat: int, move: Move, advice: Hint) -> Moment:
    before, after = advice.moves[advice.best], advice.moves[move]
    gain = after - sum(advice.moves.values()) / len(advice.moves)
    return Moment(
        index,
        seat,
        move,
        advice.best,
        advice.code,
        before,
        after,
        gain,
        advice.reason,
        advice.facts,
    )


@dataclass(frozen=True)
class Swing:
    """One entry of the game's log, and what it did to a side's chance of winning."""

    index: int
    cause: Literal["chance", "rival", "choice", "fair_choice"]
    """A throw or a card; a rival's move; a costly move; or one that was sound on what was known."""
    before: float
    after: float
