"""Looking back on a game: whether other choices would have won it, and which ones mattered."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from html import escape
from typing import Any, TypeAlias

from playchest.ai.bot import require_level
from playchest.ai.careless import CARELESS
from playchest.ai.hint import advisor_for, as_percent, hint, suggestions
from playchest.ai.moments import Course, Moment, Swing, judge
from playchest.ai.policy import EXPERT, GENTLE, STEADY
from playchest.ai.pure_call import PureCall
from playchest.ai.registry import ai_of
from playchest.ai.replays import Replays, levels_in_replays, share_won
from playchest.ai.verdict import Shares, sentence, verdict_on_loss, verdict_on_win
from playchest.core.errors import OptionError, quote
from playchest.core.game import State, View, position_of, spec_of, view_after
from playchest.core.json_type import Json
from playchest.core.move import CHANCE
from playchest.core.unseen import states_of, unseen_places

_TURNING_POINTS = 3
_WITHOUT_BLAME = ("won_easily", "won_against_gentle")
_BY_GOOD_CHOICES = ("won_by_choice", "won_by_better_play")

Side: TypeAlias = tuple[int, ...]
"""The seats that win or lose together."""


@dataclass(frozen=True)
class Review:
    """One side's game. Its start, plus its luck, less the cost of its choices, is its result."""

    seats: Side
    moments: tuple[Moment, ...]
    chances: tuple[float, ...]
    """The chance of winning with no secrets: before each entry of the log, and at its end."""
    careful_wins: float
    """The share of replays with the same cards and dice that this side wins as `steady`."""
    careless_wins: float
    """The same as `careless`."""
    verdict_code: str
    verdict: str
    key_moment: Swing | None
    """What did most to bring the result about."""
    turning_points: tuple[Moment, ...]
    """The few choices that are blamed, in the order of play."""
    best_choices: tuple[Moment, ...]
    """For each seat that made one, the sound choice that gained most on a blind one."""
    stand_ins: tuple[int, ...]
    """The rivals' seats in which `steady` took the expert's place for the replays."""

    @property
    def start(self) -> float:
        return self.chances[0]

    @property
    def result(self) -> float:
        """1 for a win and 0 for a loss; in a game that is still open, the last chance known."""
        return self.chances[-1]

    @property
    def cost(self) -> float:
        return sum(moment.cost for moment in self.moments)

    @property
    def luck(self) -> float:
        """All that was not this side's doing: dice, cards, and rivals' moves."""
        return self.result - self.start + self.cost

    def _repr_html_(self) -> str:
        players = " and ".join(f"Player {seat + 1}" for seat in self.seats)
        slips = "".join(
            f"<li>Player {each.seat + 1} played {escape(each.move)} ({as_percent(each.after)}). "
            f"Better was {escape(each.best)} ({as_percent(each.before)}).</li>"
            for each in self.turning_points
        )
        return f"<p><b>{players}.</b> {escape(self.verdict)}</p><ul>{slips}</ul>"


class _Reviews(tuple[Review, ...]):
    """A notebook shows what a plain tuple holds only as text."""

    def _repr_html_(self) -> str:
        return "".join(side._repr_html_() for side in self)


def review(state: State, levels: Sequence[str | None] | None = None) -> tuple[Review, ...]:
    """A review for each seat, or one for all in a cooperative game.

    `levels` says who sat where: a bot's level, or None for a person.
    """
    if not isinstance(state, State):
        raise TypeError("a review needs a state, such as one from read_record")
    advisor_for(state.game)  # refuses a game with no expert, even before its first move
    players = state.game.players
    levels = [None] * players if levels is None else levels
    if isinstance(levels, str) or not isinstance(levels, Sequence) or len(levels) != players:
        wanted = f"a bot's level or None for each of the {players} seats"
        raise OptionError(f"levels must list {wanted}, not {quote(levels)}")
    for level in levels:
        if level is not None:
            require_level(state.game, level)
    reviewer = Reviewer(state, levels)
    return _Reviews(reviewer.reviews(task.run() for task in reviewer.tasks()))


class Reviewer:
    """It says what is to be worked out, which may be done elsewhere, and makes reviews of that."""

    def __init__(self, end: State, seated: Sequence[str | None]) -> None:
        self._end, self._seated = end, seated
        self._states = states = states_of(end)
        spec, everyone = spec_of(end.game), tuple(range(end.game.players))
        self._turns = {
            at: then.actor
            for at, then in enumerate(states)
            if isinstance(then.actor, int) and not spec.secrets.fault_in(position_of(then))
        }
        """By place in the log, the seat on turn, wherever its own card is known."""
        self._moves = {at: seat for at, seat in self._turns.items() if at < len(states) - 1}
        self._is_decided = end.actor is None or spec.rules.hopeless(position_of(end))
        is_known = not unseen_places(end)
        self._hindsight = ai_of(end.game).hindsight if is_known else None
        self._sides: list[Side] = [
            side
            for side in ([everyone] if spec.is_cooperative else [(seat,) for seat in everyone])
            if (self._is_decided and is_known) or set(side) & set(self._moves.values())
        ]

    def tasks(self) -> Iterator[PureCall]:
        latest: dict[int, View] = {}
        for at, seat in self._moves.items():
            view = latest[seat] = view_after(latest.get(seat), self._states[at], seat)
            yield PureCall(hint, view)
            yield PureCall(suggestions, view)
        if self._hindsight:
            yield from (
                PureCall(self._hindsight, position_of(self._states[at])) for at in self._turns
            )
        has_rivals = not spec_of(self._end.game).is_cooperative
        rivals = levels_in_replays(self._states, self._seated) if has_rivals else ()
        for side in self._sides:
            for level in (STEADY, CARELESS):
                seats = range(len(self._seated))
                levels = tuple(level if seat in side else rivals[seat] for seat in seats)
                yield PureCall(share_won, Replays(self._end, levels, side[0]))

    def reviews(self, results: Iterable[Any]) -> tuple[Review, ...]:
        """Given what each of the tasks gave."""
        log, remaining = self._end.log, iter(results)
        moments = [
            judge(at, seat, log[at], next(remaining), next(remaining))
            for at, seat in self._moves.items()
        ]
        hindsight = {at: next(remaining) for at in self._turns} if self._hindsight else {}
        return tuple(
            self._review_of(
                side,
                self._course_of(side, moments, hindsight),
                Shares(next(remaining), next(remaining)),
            )
            for side in self._sides
        )

    def _course_of(
        self, side: Side, moments: Sequence[Moment], hindsight: Mapping[int, Sequence[float]]
    ) -> Course:
        own = [each for each in moments if each.seat in side]
        if hindsight:
            known = {at: chances[side[0]] for at, chances in hindsight.items()}
        else:
            own = list(_with_one_chance_a_position(own))
            known = {each.index: each.before for each in own}
            known |= {each.index + 1: each.after for each in own}
        if self._is_decided:
            known[len(self._states) - 1] = float(side[0] in self._end.winners)
        by_chance = [at for at, then in enumerate(self._states[:-1]) if then.actor is CHANCE]
        shared = spec_of(self._end.game).shared_moves
        obvious = [
            each.index
            for each in own
            if each.move in shared or self._states[each.index + 1].winners
        ]
        return Course(own, _filled_in(known, len(self._states)), by_chance, obvious)

    def _review_of(self, side: Side, course: Course, shares: Shares) -> Review:
        rivals = [seat for seat in range(len(self._seated)) if seat not in side]
        code = self._verdict_code(rivals, course, shares)
        blamed = course.mistakes() if shares.care_pays and code not in _WITHOUT_BLAME else []
        worst = sorted(blamed, key=lambda each: -course.fall_at(each.index))[:_TURNING_POINTS]
        praised = tuple(filter(None, map(course.best_choice_of, side)))
        key_moment: Swing | None
        if code == "lost_by_choice":
            key_moment = course.swing_at(worst[0], "choice")
        elif code in _BY_GOOD_CHOICES and praised:
            key_moment = course.swing_at(max(praised, key=course.merit), "good_choice")
        else:
            has_risen = course.chances[-1] >= course.chances[0]
            key_moment = course.best_luck() if has_risen else course.worst_luck()
        return Review(
            side,
            tuple(course.moments),
            tuple(course.chances),
            *shares,
            verdict_code=code,
            verdict=sentence(code, shares, ai_of(self._end.game).chance_noun),
            key_moment=key_moment,
            turning_points=tuple(each for each in blamed if each in worst),
            best_choices=praised,
            stand_ins=tuple(seat for seat in rivals if self._seated[seat] == EXPERT),
        )

    def _verdict_code(self, rivals: Sequence[int], course: Course, shares: Shares) -> str:
        if not self._is_decided:
            return "unfinished"
        if not course.chances[-1]:
            return verdict_on_loss(shares, course)
        if self._end.winners.intersection(rivals):
            return "won_shared"
        if rivals and all(self._seated[seat] == GENTLE for seat in rivals):
            return "won_against_gentle"
        return verdict_on_win(shares, course)


def _with_one_chance_a_position(moments: Sequence[Moment]) -> Iterator[Moment]:
    """A step that changes no chance, such as drawing, keeps the figure of the move before it."""
    last = None
    for each in moments:
        if last and last.index + 1 == each.index and not each.cost and not each.gain:
            last = replace(each, before=last.after, after=last.after)
        else:
            last = each
        yield last


def _filled_in(known: Mapping[int, float], length: int) -> list[float]:
    """A chance holds until the next is known, and the first holds for the set-up too."""
    chances = [known[min(known)]]
    for index in range(length):
        chances.append(known.get(index, chances[-1]))
    return chances[1:]


def reviews_as_json(reviews: Iterable[Review]) -> list[Json]:
    return [
        {
            **asdict(side),
            "moments": [
                asdict(each) | {"about_as_good": each.about_as_good} for each in side.moments
            ],
            "start": side.start,
            "result": side.result,
            "luck": side.luck,
            "cost": side.cost,
            "turning_points": [moment.index for moment in side.turning_points],
            "best_choices": [moment.index for moment in side.best_choices],
        }
        for side in reviews
    ]
