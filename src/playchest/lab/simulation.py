"""Sharing a match's games out among workers, and adding up what comes back."""

import secrets
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from math import ceil

from playchest.ai.bot import check_seed
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game, position_lines_of
from playchest.lab.match import Match
from playchest.lab.results import Results, results_of
from playchest.lab.tally import Tally
from playchest.lab.workers import MAX_JOBS, Workers, workers_for

DEFAULT_GAMES = 10_000
_MAX_GAMES = 10**15
_BATCH_SECONDS = 0.1
_GROWTH = 16
"""How much bigger a batch may be than one that has been timed."""


def simulate(
    game: str | Game,
    bots: Iterable[object],
    /,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Results], object] | None = None,
    **options: int,
) -> Results:
    """Play games between bots, one for each player, who take turns to start.

    `progress` is given the results so far, several times a second.
    """
    check_counts(games, jobs)
    if isinstance(game, Game) and position_lines_of(game):
        raise OptionError("a simulation starts from the opening, but this game is from a position")
    name, house_rules = (game.name, game.options) if isinstance(game, Game) else (game, {})
    options = {**house_rules, **options}
    match = Match.arrange(name, list_of(bots), options, settle_seed(seed))
    with workers_for(match, jobs, executor) as workers, closing(run(match, games, workers)) as news:
        for results in news:
            if progress:
                progress(results)
    return results


def run(match: Match, games: int, workers: Workers) -> Generator[Results, None, None]:
    """The results so far, whenever a batch is done. Only a few batches exist at any time."""
    total, sent, size, began = Tally(), 0, 1, None
    pending: set[Future[tuple[Tally, float]]] = set()
    try:
        while sent < games or pending:
            while sent < games and len(pending) < 2 * workers.jobs:
                count = min(size, ceil((games - sent) / workers.jobs))
                pending.add(workers.executor.submit(match.play, sent, count))
                sent += count
                if any(future.done() for future in pending):
                    break
            # With a timeout, since on Windows only that lets Ctrl-C through.
            done, pending = wait(pending, timeout=1, return_when=FIRST_COMPLETED)
            for future in done:
                tally, seconds = future.result()
                total.add(tally)
                began = began or time.perf_counter() - seconds
                size = ceil(tally.games * min(_BATCH_SECONDS / max(seconds, 1e-9), _GROWTH))
            if done and began:
                yield results_of(match, total, time.perf_counter() - began)
    finally:
        for future in pending:
            future.cancel()


def check_counts(games: object, jobs: object) -> None:
    _check_count("games", games, _MAX_GAMES)
    if jobs is not None:
        _check_count("jobs", jobs, MAX_JOBS)


def settle_seed(seed: int | None) -> int:
    """A new one is short, so that it can be typed in again."""
    check_seed(seed)
    return secrets.randbelow(10**9) if seed is None else seed


def list_of(bots: object) -> list[object]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise OptionError(f"bots must be a list, such as ['steady', 'random'], not {quote(bots)}")
    return list(bots)


def _check_count(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise OptionError(f"{name} must be a whole number from 1 to {most:,}, not {quote(value)}")
