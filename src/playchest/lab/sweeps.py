"""The same simulation under many settings."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from playchest.core.game import spec_of
from playchest.core.json_type import Json
from playchest.core.options import write_value
from playchest.lab.estimates import Rate
from playchest.lab.plots import plot
from playchest.lab.report import Report, Reported, heading, with_margin
from playchest.lab.results import Results, expert_notes, winners_in, write_csv
from playchest.lab.settings import BOT_NAME, Layout, Plan, plan_sweep
from playchest.lab.simulation import (
    DEFAULT_GAMES,
    checked_counts,
    last_of,
    list_of,
    run,
    settle_seed,
)
from playchest.lab.tally import Tally
from playchest.lab.workers import Workers, workers_for


@dataclass(frozen=True)
class Sweep(Reported):
    varied: tuple[str, ...]
    results: tuple[Results, ...]
    """For each setting that the rules allow. The last option changes fastest."""
    settings: tuple[Mapping[str, int | str], ...] = ()
    """For each of the results, the value of all that is varied."""
    _layout: Layout = field(default="grid", repr=False)

    def __post_init__(self) -> None:
        if not self.settings:
            options = (each.game.options for each in self.results)
            settings = tuple({name: each[name] for name in self.varied} for each in options)
            object.__setattr__(self, "settings", settings)

    def __iter__(self) -> Iterator[dict[str, int | float | str]]:
        """A row for each setting, so that `pandas.DataFrame` takes a sweep."""
        for setting, results in zip(self.settings, self.results, strict=True):
            row: dict[str, int | float | str] = {**setting, "games": results.games}
            for kind, rates in (("bot", results.by_bot), ("seat", results.by_seat)):
                for at, each in enumerate(rates):
                    name = f"{kind}{at}_wins"
                    row |= {name: each.rate, f"{name}_low": each.low, f"{name}_high": each.high}
            yield row | {"turns": results.turns.mean}

    def as_json(self) -> Json:
        return {
            "varied": list(self.varied),
            "settings": list(map(dict, self.settings)),
            "results": [each.as_json() for each in self.results],
        }

    def as_csv(self) -> str:
        return write_csv(self.results)

    def plot(self, file: str | os.PathLike[str] | None = None, show: str | None = None) -> Any:
        """Give a matplotlib figure, and with `file` also save it as a PNG or an SVG.

        It can show the wins of "bots" or of "seats", or "turns".
        """
        return plot(self.settings, self.results, self._layout, file, show)

    def _report(self) -> Report:
        fullest = max(self.results, key=lambda each: len(each.bots))
        are_bots_varied = any(map(BOT_NAME.fullmatch, self.varied))
        columns = list(_rates(fullest, are_bots_varied))
        rows: list[Sequence[str]] = [(*self.varied, *columns, "Turns")]
        for setting, results in zip(self.settings, self.results, strict=True):
            rates = _rates(results, are_bots_varied)
            shares = (with_margin(rates[name]) if name in rates else "" for name in columns)
            rows.append((*map(write_value, setting.values()), *shares, f"{results.turns.mean:.1f}"))
        differing = [
            name
            for name, value in fullest.game.options.items()
            if name in self.varied or any(each.game.options[name] != value for each in self.results)
        ]
        notes = [
            *expert_notes(*self.results),
            "Games won, with the further end of the 95% interval.",
        ]
        return Report(heading(fullest.game, fullest.games, fullest.seed, differing), rows, notes)


def _rates(results: Results, are_bots_varied: bool) -> dict[str, Rate]:
    if spec_of(results.game).is_cooperative:
        return winners_in(results)
    if are_bots_varied:
        return {f"bot{place} wins": each for place, each in enumerate(results.by_bot)}
    seats = {"First seat": results.by_seat[0], "Last seat": results.by_seat[-1]}
    return seats if len(set(results.bots)) == 1 else winners_in(results) | seats


def sweep(
    game: str,
    bots: Iterable[object],
    /,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Sweep], object] | None = None,
    settings: Iterable[Mapping[str, int | str] | str] | None = None,
    **options: int | str | Iterable[int | str],
) -> Sweep:
    """Like `simulate`, for every combination of the options that are given as lists or ranges.

    `settings` lists dicts of options, or presets' names, and is combined with those. Where
    `players` varies, the bots are cut short or the last is repeated. `bot0`, `bot1` and so on vary
    a bot of the line-up.
    """
    games, jobs = checked_counts(games, jobs)
    varied = {
        name: each
        for name, each in options.items()
        if isinstance(each, Iterable)
        and not (isinstance(each, str) and (name == "preset" or BOT_NAME.fullmatch(name)))
    }
    fixed = {name: each for name, each in options.items() if name not in varied}
    plan = plan_sweep(game, list_of(bots), fixed, varied, settings, settle_seed(seed))
    with workers_for(plan.most_demanding, jobs, executor) as workers:
        return last_of(run_all(plan, games, workers), progress)


def run_all(plan: Plan, games: int, workers: Workers) -> Generator[Sweep, None, None]:
    finished: tuple[Results, ...] = ()
    workers_so_far = Tally()
    for match in plan.matches:
        settings = tuple(plan.settings[: len(finished) + 1])
        with closing(run(match, games, workers)) as news:
            for results in news:
                workers_so_far.add(Tally(compiled_expert=results.compiled_expert))
                yield Sweep(plan.varied, (*finished, results), settings, plan.layout)
        finished = (*finished, results)
