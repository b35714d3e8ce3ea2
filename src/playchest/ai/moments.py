"""The single moves and turns of luck that a review tells of."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import Literal, NamedTuple

from playchest.ai.hint import Hint
from playchest.ai.spec import Facts
from playchest.core.move import Move, Moves

WORTH_TELLING = 0.02
"""Smaller differences between moves are within the expert's own doubt."""
WORTH_BLAMING = 0.05
_ROUNDING = 1e-4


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
    suggested: bool = False
    """Whether `steady` likes it best, so that the teaching hand may have pointed at it."""
    gain_on_steady: float = 0

    @property
    def cost(self) -> float:
        return self.before - self.after

    @property
    def about_as_good(self) -> bool:
        """As the best move."""
        return self.cost < WORTH_TELLING

    @property
    def is_sound(self) -> bool:
        return self.about_as_good or self.suggested


def judge(index: int, seat: int, move: Move, advice: Hint, suggested: Moves) -> Moment:
    after = advice.moves[move]
    return Moment(
        index,
        seat,
        move,
        advice.best,
        advice.code,
        before=advice.moves[advice.best],
        after=after,
        gain=after - fsum(advice.moves.values()) / len(advice.moves),
        reason=advice.reason,
        facts=advice.facts,
        suggested=move in suggested,
        gain_on_steady=after - fsum(advice.moves[each] for each in suggested) / len(suggested),
    )


@dataclass(frozen=True)
class Swing:
    """One entry of the game's log, and what it did to a side's chance of winning."""

    index: int
    cause: Literal["chance", "rival", "choice", "fair_choice", "good_choice"]
    """A throw or a card; a rival's move; a costly move; a sound one that hidden cards made matter;
    or the best move of a game that was won by choice."""
    before: float
    after: float


class Course(NamedTuple):
    """How a game went for one side."""

    moments: Sequence[Moment]
    chances: Sequence[float]
    """Before each entry of the log, and at its end."""
    by_chance: Sequence[int]
    """The places in the log where chance acted."""
    obvious: Collection[int] = ()
    """Those of moves that anyone would have made, such as the winning one."""

    def fall_at(self, index: int) -> float:
        return self.chances[index] - self.chances[index + 1]

    def mistakes(self) -> list[Moment]:
        """Those that cost much by what could be known then, and show in the chances too."""
        return [
            each
            for each in self.moments
            if not each.suggested and min(each.cost, self.fall_at(each.index)) >= WORTH_BLAMING
        ]

    def best_choice_of(self, seat: int) -> Moment | None:
        """The sound choice that gained most on a blind one, and did not turn out badly."""
        good = (
            each
            for each in self.moments
            if each.seat == seat
            and each.about_as_good
            and each.gain > _ROUNDING
            and self.chances[each.index + 1] > 0
            and self.fall_at(each.index) < WORTH_TELLING
        )
        return max(good, key=self.merit, default=None)

    def merit(self, moment: Moment) -> tuple[bool, bool, float]:
        """The very best move comes with a reason, so it is the better one to praise."""
        is_telling = moment.gain >= WORTH_TELLING
        is_subtle = is_telling and moment.index not in self.obvious
        return is_subtle, is_telling and moment.move == moment.best, moment.gain

    def swing_at(self, moment: Moment, cause: Literal["choice", "good_choice"]) -> Swing:
        return Swing(moment.index, cause, *self.chances[moment.index : moment.index + 2])

    def best_luck(self) -> Swing | None:
        rises = [each for each in self._luck() if each.after - each.before >= WORTH_TELLING]
        return max(rises, key=lambda each: each.after - each.before, default=None)

    def worst_luck(self) -> Swing | None:
        """The last card or throw of a lost game only ends what has gone wrong before."""
        last = self.by_chance[-1] if self.by_chance and not self.chances[-1] else len(self.chances)
        falls = [
            each
            for each in self._luck()
            if each.index < last and each.before - each.after > _ROUNDING
        ]
        return max(falls, key=lambda each: each.before - each.after, default=None)

    def _luck(self) -> list[Swing]:
        own, by_chance = {each.index: each for each in self.moments}, set(self.by_chance)
        return [
            Swing(
                index,
                "fair_choice" if index in own else "chance" if index in by_chance else "rival",
                *self.chances[index : index + 2],
            )
            for index in range(len(self.chances) - 1)
            if index not in own or (own[index].is_sound and self._surprises(own[index]))
        ]

    def _surprises(self, moment: Moment) -> bool:
        """Whether it did much more than its player could tell."""
        return abs(self.fall_at(moment.index) - moment.cost) >= WORTH_BLAMING
