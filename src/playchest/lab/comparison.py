"""Two line-ups or two sets of rules on the same dice and cards, so that luck cancels out."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle

from playchest.core.errors import OptionError
from playchest.core.game import Game, spec_of
from playchest.core.json_type import Json
from playchest.core.options import write_value
from playchest.lab.batches import play_batches
from playchest.lab.estimates import Difference, difference
from playchest.lab.match import Match
from playchest.lab.report import Report, Reported, decimals, heading
from playchest.lab.results import Results, expert_notes, results_of
from playchest.lab.simulation import DEFAULT_GAMES, checked_counts, last_of, match_for, settle_seed
from playchest.lab.tally import Tally
from playchest.lab.workers import Workers, workers_for

_Pairs = Counter[tuple[int, int, int]]
"""By the bot that had seat 0, and the seats that won in each of the two games."""


@dataclass(frozen=True)
class Comparison(Reported):
    first: Results
    second: Results
    by_bot: tuple[Difference, ...]
    """For each place in the line-ups, the first's share of wins less the second's."""

    def as_json(self) -> Json:
        both = {"first": self.first.as_json(), "second": self.second.as_json()}
        return both | {"by_bot": [dict(vars(each)) for each in self.by_bot]}

    def _report(self) -> Report:
        first, second, digits = self.first, self.second, decimals(self.first.games)
        names = [f"{one} / {other}" for one, other in zip(first.bots, second.bots, strict=True)]
        if spec_of(first.game).is_cooperative:
            names = [f"{', '.join(first.bots)} / {', '.join(second.bots)}"]
        rows: list[Sequence[str]] = [("Won by", "First", "Second", "Difference", "95% interval")]
        for bot, name in enumerate(names):
            shares = (f"{each.by_bot[bot].rate:.{digits}%}" for each in (first, second))
            gap = self.by_bot[bot]
            middle, low, high = (
                f"{100 * x:+.{digits}f}" for x in (gap.difference, gap.low, gap.high)
            )
            rows.append((f"  {name}", *shares, middle, f"{low} to {high}"))
        rules = first.game.options, second.game.options
        differing = [name for name in rules[0] if rules[0][name] != rules[1][name]]
        notes = [
            *(
                "{} is {} first, and {} second.".format(
                    name, *(write_value(r[name]) for r in rules)
                )
                for name in differing
            ),
            *expert_notes(first, second),
            "On the same dice and cards. Differences are in points.",
        ]
        return Report(heading(first.game, first.games, first.seed, differing), [*rows, ()], notes)


def compare(
    game: str | Game,
    first: Iterable[object],
    second: Iterable[object],
    /,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Comparison], object] | None = None,
    second_options: Mapping[str, int | str] | None = None,
    **options: int | str,
) -> Comparison:
    """Like `simulate`, for two lists of bots that each play every game.

    `second_options` are house rules for the second list alone.
    """
    games, jobs = checked_counts(games, jobs)
    seed = settle_seed(seed)
    changed = {**options, **(second_options or {})}
    pair = paired(match_for(game, first, options, seed), match_for(game, second, changed, seed))
    with workers_for(pair[0], jobs, executor) as workers:
        return last_of(run_both(pair, games, workers), progress)


def paired(first: Match, second: Match) -> tuple[Match, Match]:
    """The kernels and the plain rules throw different dice, so both take the same way."""
    if len(first.bots) != len(second.bots):
        sizes = f"{len(first.bots)} and {len(second.bots)}"
        raise OptionError(f"the two line-ups must have equally many bots, not {sizes}", "players")
    in_kernel = first.runs_in_kernel and second.runs_in_kernel
    one, other = (
        replace(each, is_paired=True, may_use_kernel=in_kernel) for each in (first, second)
    )
    return one, other


def run_both(
    pair: tuple[Match, Match], games: int, workers: Workers
) -> Generator[Comparison, None, None]:
    totals, pairs, began = (Tally(), Tally()), _Pairs(), None
    with closing(play_batches(partial(_play_both, pair), games, workers, True)) as batches:
        for _, (tallies, counted), seconds in batches:
            for total, tally in zip(totals, tallies, strict=True):
                total.add(tally)
            pairs += counted
            began = began or time.perf_counter() - seconds
            took = time.perf_counter() - began
            first, second = (results_of(*each, took) for each in zip(pair, totals, strict=True))
            yield Comparison(first, second, _differences(pairs, first.game.players))


def _play_both(
    pair: tuple[Match, Match], first: int, games: int
) -> tuple[tuple[tuple[Tally, Tally], _Pairs], float]:
    (one, took), (other, also_took) = (match.play_each(first, games) for match in pair)
    players = pair[0].game.players
    starters = cycle([pair[0].first_bot(first + later) for later in range(players)])
    counted = Counter(zip(starters, one.winners, other.winners, strict=False))
    return ((one.tally, other.tally), counted), took + also_took


def _differences(pairs: _Pairs, players: int) -> tuple[Difference, ...]:
    def of_bot(bot: int) -> Difference:
        only_first = only_second = 0
        for (starter, one, other), count in pairs.items():
            seat = (bot - starter) % players
            only_first += count * ((one & ~other) >> seat & 1)
            only_second += count * ((other & ~one) >> seat & 1)
        return difference(only_first, only_second, pairs.total())

    return tuple(map(of_bot, range(players)))
