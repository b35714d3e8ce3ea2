"""Looking back on a game: what luck did, and what the choices did."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import pairwise
from typing import Any

from playchest.ai.hint import advisor_for, hint
from playchest.ai.moments import WORTH_TELLING, Moment, Swing, judge
from playchest.ai.pure_call import PureCall
from playchest.ai.registry import ai_of
from playchest.ai.verdict import VERDICTS, verdict_on_loss, verdict_on_win
from playchest.core.game import State, View, position_of, spec_of, view_after
from playchest.core.json_type import Json
from playchest.core.move import CHANCE
from playchest.core.unseen import states_of, unseen_places

_TURNING_POINTS = 3
_ROUNDING = 1e-4


@dataclass(frozen=True)
class Review:
    """One side's game. Its start, plus its luck, less the cost of its choices, is its result."""

    seats: tuple[int, ...]
    moments: tuple[Moment, ...]
    result: float
    """1 for a win and 0 for a loss; in a game that is still open, the last chance known."""
    chances: tuple[float, ...] = ()
    """The chance of winning with no secrets: before each entry of the log, and at its end."""
    key_moment: Swing | None = None
    """What did most to bring the result about."""
    verdict_code: str = "unfinished"

    @property
    def verdict(self) -> str:
        """Won or lost, and whether by luck, by choice or by both."""
        return VERDICTS[self.verdict_code]

    @property
    def start(self) -> float:
        return self.chances[0] if self.chances else self.result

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
        costly = [moment for moment in self.moments if not moment.about_as_good]
        worst = sorted(costly, key=lambda moment: -moment.cost)[:_TURNING_POINTS]
        return tuple(moment for moment in costly if moment in worst)

    @property
    def best_choices(self) -> tuple[Moment, ...]:
        """For each seat that made one, the sound choice that gained most on a blind one."""
        sound = [each for each in self.moments if each.about_as_good and each.gain > _ROUNDING]
        best = {each.seat: each for each in sorted(sound, key=_merit)}
        return tuple(best[seat] for seat in self.seats if seat in best)


def _merit(moment: Moment) -> tuple[bool, float]:
    """The very best move comes with a reason, so it is the better one to praise."""
    return moment.move == moment.best and moment.gain >= WORTH_TELLING, moment.gain


def review(state: State) -> tuple[Review, ...]:
    """A review for each seat, or one for all in a cooperative game."""
    if not isinstance(state, State):
        raise TypeError("a review needs a state, such as one from read_record")
    advisor_for(state.game)  # refuses a game with no expert, even before its first move
    return reviews_from(state, (task.run() for task in review_tasks(state)))


def review_tasks(state: State) -> Iterator[PureCall]:
    """A hint for each move that was not chance's, and then the hindsight that the game needs."""
    states = states_of(state)
    latest: dict[int, View] = {}
    for index, seat in _turns(states[:-1]):
        latest[seat] = view_after(latest.get(seat), states[index], seat)
        yield PureCall(hint, latest[seat])
    if (hindsight := ai_of(state.game).hindsight) and not unseen_places(state):
        yield from (PureCall(hindsight, position_of(states[index])) for index, _ in _turns(states))


def reviews_from(state: State, results: Iterable[Any]) -> tuple[Review, ...]:
    """Given what each of the `review_tasks` gave."""
    states, log, remaining = states_of(state), state.log, iter(results)
    moments = [judge(at, seat, log[at], next(remaining)) for at, seat in _turns(states[:-1])]
    hindsight = {at: chances for (at, _), chances in zip(_turns(states), remaining, strict=False)}
    everyone = tuple(range(state.game.players))
    sides = [everyone] if spec_of(state.game).is_cooperative else [(seat,) for seat in everyone]
    reviews = (_review_of(seats, states, moments, hindsight) for seats in sides)
    return tuple(side for side in reviews if side)


def _turns(states: Sequence[State]) -> list[tuple[int, int]]:
    """The place in the log and the seat, wherever a seat is on turn whose own card is known."""
    return [
        (at, then.actor)
        for at, then in enumerate(states)
        if isinstance(then.actor, int)
        and not spec_of(then.game).secrets.fault_in(position_of(then))
    ]


def _review_of(
    seats: tuple[int, ...],
    states: Sequence[State],
    moments: Sequence[Moment],
    hindsight: Mapping[int, Sequence[float]],
) -> Review | None:
    own, end = tuple(each for each in moments if each.seat in seats), states[-1]
    is_decided = end.actor is None or spec_of(end.game).rules.hopeless(position_of(end))
    if not (own or (is_decided and not unseen_places(end))):
        return None
    if hindsight:
        known = {at: chances[seats[0]] for at, chances in hindsight.items()}
    else:
        known = {each.index + 1: each.after for each in own} | {
            each.index: each.before for each in own
        }
    if is_decided:
        known[len(states) - 1] = float(seats[0] in end.winners)
    chances = _filled_in(known, len(states))
    swings = _swings(states, chances, own, bool(hindsight))
    key = _largest(swings, rising=chances[-1] >= chances[0])
    if not is_decided:
        return Review(seats, own, chances[-1], chances, key)
    code = (verdict_on_win if chances[-1] else verdict_on_loss)(chances[0], own)
    return Review(seats, own, chances[-1], chances, key, code)


def _filled_in(known: Mapping[int, float], length: int) -> tuple[float, ...]:
    """A chance holds until the next is known, and the first holds for the set-up too."""
    chances = [known[min(known)]]
    for index in range(length):
        chances.append(known.get(index, chances[-1]))
    return tuple(chances[1:])


def _swings(
    states: Sequence[State], chances: Sequence[float], own: Sequence[Moment], has_secrets: bool
) -> Iterator[Swing]:
    moments = {moment.index: moment for moment in own}
    for index, (before, after) in enumerate(pairwise(chances)):
        if (moment := moments.get(index)) is None:
            yield Swing(
                index, "chance" if states[index].actor is CHANCE else "rival", before, after
            )
        elif not moment.about_as_good:
            yield Swing(index, "choice", moment.before, moment.after)
        elif has_secrets:
            yield Swing(index, "fair_choice", before, after)


def _largest(swings: Iterable[Swing], rising: bool) -> Swing | None:
    def size(swing: Swing) -> float:
        return swing.after - swing.before if rising else swing.before - swing.after

    return max((swing for swing in swings if size(swing) > _ROUNDING), key=size, default=None)


def reviews_as_json(reviews: Iterable[Review]) -> list[Json]:
    return [
        {
            **asdict(side),
            "moments": [
                asdict(each) | {"about_as_good": each.about_as_good} for each in side.moments
            ],
            "start": side.start,
            "luck": side.luck,
            "cost": side.cost,
            "verdict": side.verdict,
            "turning_points": [moment.index for moment in side.turning_points],
            "best_choices": [moment.index for moment in side.best_choices],
        }
        for side in reviews
    ]
