"""Looking back on a game: what luck did, and what the choices did."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass

from playchest.ai.hint import Hint, hint
from playchest.core.game import State, View, is_hopeless, spec_of, states_of, view_after
from playchest.core.json_type import Json
from playchest.core.move import Move

_TURNING_POINTS = 3
_WORTH_TELLING = 0.02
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

    @property
    def cost(self) -> float:
        return self.before - self.after


@dataclass(frozen=True)
class Review:
    """One side's game. Its start, plus its luck, less the cost of its choices, is its result."""

    seats: tuple[int, ...]
    moments: tuple[Moment, ...]
    result: float
    """1 for a win and 0 for a loss; in a game that is still open, the last chance known."""

    @property
    def start(self) -> float:
        return self.moments[0].before if self.moments else self.result

    @property
    def cost(self) -> float:
        return sum(moment.cost for moment in self.moments)

    @property
    def luck(self) -> float:
        """All that was not this side's doing: dice, cards, and rivals' moves."""
        return self.result - self.start + self.cost

    @property
    def turning_points(self) -> tuple[Moment, ...]:
        """The few choices that cost most, in the order of play."""
        costly = [moment for moment in self.moments if moment.cost >= _WORTH_TELLING]
        worst = sorted(costly, key=lambda moment: -moment.cost)[:_TURNING_POINTS]
        return tuple(moment for moment in costly if moment in worst)


def review(state: State) -> tuple[Review, ...]:
    """A review for each seat, or one for all in a cooperative game."""
    if not isinstance(state, State):
        raise TypeError("a review needs a state, such as one from read_record")
    return _by_side(state, map(hint, views_at_choices(state)))


def views_at_choices(state: State) -> Iterator[View]:
    """What the mover knew at each move that was not chance's. A review needs a hint for each."""
    latest: dict[int, View] = {}
    for then in states_of(state)[:-1]:
        if isinstance(seat := then.actor, int):
            latest[seat] = view_after(latest.get(seat), then, seat)
            yield latest[seat]


def _moments(state: State, hints: Iterable[Hint]) -> Iterator[Moment]:
    actors = enumerate(then.actor for then in states_of(state)[:-1])
    choices = [(index, seat) for index, seat in actors if isinstance(seat, int)]
    for (index, seat), advice in zip(choices, hints, strict=True):
        move = state.log[index]
        before, after = advice.moves[advice.best], advice.moves[move]
        yield Moment(index, seat, move, advice.best, advice.code, before, after)


def _by_side(state: State, hints: Iterable[Hint]) -> tuple[Review, ...]:
    moments = list(_moments(state, hints))
    everyone = tuple(range(state.game.players))
    sides = [everyone] if spec_of(state.game).is_cooperative else [(seat,) for seat in everyone]
    reviews = []
    for seats in sides:
        own = tuple(moment for moment in moments if moment.seat in seats)
        if state.actor is None or is_hopeless(state):
            reviews.append(Review(seats, own, float(seats[0] in state.winners)))
        elif own:
            reviews.append(Review(seats, own, own[-1].after))
    return tuple(reviews)


def review_as_json(state: State, hints: list[Hint] | None = None) -> list[Json]:
    return [
        {
            **asdict(side),
            "start": side.start,
            "luck": side.luck,
            "cost": side.cost,
            "turning_points": [moment.index for moment in side.turning_points],
        }
        for side in (review(state) if hints is None else _by_side(state, hints))
    ]
