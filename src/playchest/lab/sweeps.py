"""The same simulation under every combination of some options."""

import os
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass
from itertools import islice, product
from math import prod

from playchest.core.errors import OptionError, quote
from playchest.core.json_type import Json
from playchest.lab.match import Match
from playchest.lab.plots import plot
from playchest.lab.results import Results, write_csv
from playchest.lab.simulation import DEFAULT_GAMES, check_counts, list_of, run, settle_seed
from playchest.lab.workers import Workers, workers_for

_MAX_SETTINGS = 10_000
_MAX_SEATS = 64


@dataclass(frozen=True)
class Sweep:
    varied: tuple[str, ...]
    results: tuple[Results, ...]
    """For each combination that the rules allow. The last option changes fastest."""

    def as_json(self) -> Json:
        return {"varied": list(self.varied), "results": [each.as_json() for each in self.results]}

    def as_csv(self) -> str:
        return write_csv(self.results)

    def plot(self, file: str | os.PathLike[str], show: str | None = None) -> None:
        """Draw a PNG or an SVG. It can show the wins of "bots" or of "seats", or "turns"."""
        plot(self.varied, self.results, file, show)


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
    **options: int | Iterable[int],
) -> Sweep:
    """Like `simulate`, for every combination of the options that are given as lists or ranges.

    Where `players` varies, the bots are cut short or the last is repeated.
    """
    check_counts(games, jobs)
    varied = {name: each for name, each in options.items() if isinstance(each, Iterable)}
    fixed = {name: each for name, each in options.items() if name not in varied}
    matches = arrange_all(game, list_of(bots), fixed, varied, settle_seed(seed))
    with (
        workers_for(max(matches, key=lambda each: len(each.bots)), jobs, executor) as workers,
        closing(run_all(tuple(varied), matches, games, workers)) as news,
    ):
        for so_far in news:
            if progress:
                progress(so_far)
    return so_far


def arrange_all(
    name: object,
    bots: Sequence[object],
    fixed: Mapping[str, object],
    varied: Mapping[str, Iterable[object]],
    seed: int,
) -> list[Match]:
    """A combination that the rules forbid is left out, unless that loses a value altogether."""
    values = _listed(varied)
    matches: dict[tuple[object, ...], Match] = {}
    errors: dict[tuple[str, str], OptionError | None] = {}
    for setting in product(*values.values()):
        options = {**fixed, **dict(zip(values, setting, strict=True))}
        players = options["players"] if "players" in values else None
        fault = None
        try:
            matches[setting] = Match.arrange(name, _seated(bots, players), options, seed)
        except OptionError as error:
            fault = error
        for value in zip(values, map(repr, setting), strict=True):
            errors[value] = errors.get(value, fault) and fault
    if never_allowed := next(filter(None, errors.values()), None):
        raise never_allowed
    return list(matches.values())


def run_all(
    varied: tuple[str, ...], matches: Sequence[Match], games: int, workers: Workers
) -> Generator[Sweep, None, None]:
    finished: tuple[Results, ...] = ()
    for match in matches:
        with closing(run(match, games, workers)) as news:
            for results in news:
                yield Sweep(varied, (*finished, results))
        finished = (*finished, results)


def _listed(varied: Mapping[str, Iterable[object]]) -> dict[str, list[object]]:
    if not varied:
        raise OptionError("a sweep needs an option with several values, such as range(1, 4)")
    values = {name: list(islice(each, _MAX_SETTINGS + 1)) for name, each in varied.items()}
    for name, each in values.items():
        if not each or isinstance(varied[name], str):
            raise OptionError(f"{name} needs values to vary over, not {quote(varied[name])}", name)
    if prod(map(len, values.values())) > _MAX_SETTINGS:
        raise OptionError(f"a sweep can have {_MAX_SETTINGS:,} combinations at most")
    return values


def _seated(bots: Sequence[object], players: object) -> Sequence[object]:
    if type(players) is not int or not 0 < players <= _MAX_SEATS:
        return bots
    return [*bots, *list(bots[-1:]) * players][:players]
