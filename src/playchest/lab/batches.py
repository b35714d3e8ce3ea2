"""Sharing games out among workers, in batches that each take about a tenth of a second."""

from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from playchest.lab.workers import Workers

T = TypeVar("T")

_BATCH_SECONDS = 0.1
_GROWTH = 16
"""How much bigger a batch may be than one that has been timed."""
_MAX_LISTED = 50_000


class Played(NamedTuple, Generic[T]):
    first: int
    found: T
    seconds: float


def play_batches(
    play: Callable[[int, int], tuple[T, float]],
    games: int,
    workers: Workers,
    lists_games: bool = False,
) -> Generator[Played[T], None, None]:
    """Only a few batches exist at any time. Those that list their games are small, and in order."""
    sent, size = 0, 1
    pending: dict[Future[tuple[T, float]], range] = {}
    try:
        while sent < games or pending:
            while sent < games and len(pending) < 2 * workers.jobs:
                count = min(size, ceil((games - sent) / workers.jobs))
                future = workers.executor.submit(play, sent, count)
                pending[future], sent = range(sent, sent + count), sent + count
                if future.done():
                    break
            awaited = list(pending)[:1] if lists_games else pending
            # With a timeout, since on Windows only that lets Ctrl-C through.
            done = wait(awaited, timeout=1, return_when=FIRST_COMPLETED).done
            if workers.watch:
                workers.watch.check()
            for future in done:
                numbers, (found, seconds) = pending.pop(future), future.result()
                size = ceil(len(numbers) * min(_BATCH_SECONDS / max(seconds, 1e-9), _GROWTH))
                size = min(size, _MAX_LISTED) if lists_games else size
                yield Played(numbers.start, found, seconds)
    except BrokenExecutor:
        if workers.watch:
            workers.watch.blame()
        raise
    finally:
        # A pool of our own is killed instead, and would trip over futures that are cancelled.
        for future in () if workers.watch else pending:
            future.cancel()
