"""Playing a match's games, and adding up what comes back."""

import secrets
import time
from collections.abc import Callable, Generator, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import closing
from typing import TypeVar

from playchest.ai.bot import checked_seed
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game, State, position_lines_of, spec_of
from playchest.core.options import checked_count
from playchest.games import with_preset
from playchest.lab.batches import play_batches
from playchest.lab.match import Match
from playchest.lab.results import Results, results_of
from playchest.lab.tally import Tally
from playchest.lab.workers import MAX_JOBS, Workers, workers_for

T = TypeVar("T")

DEFAULT_GAMES = 10_000
_MAX_GAMES = 10**15
_FEW_GAMES = 2000
"""A search asks for few at a time, and cannot wait for batches or intervals."""


def simulate(
    game: str | Game | State,
    bots: Iterable[object],
    /,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[Results], object] | None = None,
    **options: int | str,
) -> Results:
    """Play games between bots, one for each player, who take turns to start.

    From a state they play on, and keep their seats.
    `progress` is given the results so far, several times a second.
    """
    games, jobs = checked_counts(games, jobs)
    match = match_for(game, bots, options, settle_seed(seed))
    with workers_for(match, jobs, executor) as workers:
        return last_of(run(match, games, workers), progress)


def playouts(
    state: State, bots: Iterable[object], /, games: int = DEFAULT_GAMES, *, seed: int | None = None
) -> tuple[int, ...]:
    """Each seat's wins in so many games from this state, on one core, with a bot for each seat."""
    if not isinstance(state, State):
        raise TypeError("playouts need a whole state, such as view.sample_state(rng)")
    games = checked_count("games", games, 1, _MAX_GAMES)
    bots, seats = list_of(bots), range(state.game.players)
    match = match_for(state, bots, {}, settle_seed(seed))
    if state.actor is None:
        return tuple(games * (seat in state.winners) for seat in seats)
    if games > _FEW_GAMES:
        return simulate(state, bots, games, seed=match.seed, jobs=1).wins
    won = match.play(0, games)[0].winners.items()
    return tuple(sum(count for (_, winners), count in won if seat in winners) for seat in seats)


def run(match: Match, games: int, workers: Workers) -> Generator[Results, None, None]:
    """The results so far, whenever a batch is done."""
    total, began = Tally(), None
    with closing(play_batches(match.play, games, workers)) as batches:
        for _, tally, seconds in batches:
            total.add(tally)
            began = began or time.perf_counter() - seconds
            yield results_of(match, total, time.perf_counter() - began)


def last_of(news: Generator[T, None, None], progress: Callable[[T], object] | None) -> T:
    with closing(news):
        for latest in news:
            if progress:
                progress(latest)
    return latest


def match_for(
    game: str | Game | State, bots: object, options: Mapping[str, object], seed: int
) -> Match:
    if isinstance(game, Game) and position_lines_of(game):
        game = game.start()
    if isinstance(game, State):
        if options:
            raise OptionError(f"{min(options)} cannot change a game that has begun", min(options))
        return Match.playing_on(game, list_of(bots), seed)
    if not isinstance(game, Game):
        return Match.arrange(game, list_of(bots), options, seed)
    # A default that another option caps goes on following that option.
    capped = {(each.name, each.default) for each in spec_of(game).options if each.at_most}
    changed = dict(game.options.items() - capped) | with_preset(game.name, options)
    return Match.arrange(game.name, list_of(bots), changed, seed)


def checked_counts(games: object, jobs: object) -> tuple[int, int | None]:
    count = checked_count("games", games, 1, _MAX_GAMES)
    return count, None if jobs is None else checked_count("jobs", jobs, 1, MAX_JOBS)


def settle_seed(seed: int | None) -> int:
    """A new one is short, so that it can be typed in again."""
    given = checked_seed(seed)
    return secrets.randbelow(10**9) if given is None else given


def list_of(bots: object) -> list[object]:
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise OptionError(f"bots must be a list, such as ['steady', 'random'], not {quote(bots)}")
    return list(bots)
