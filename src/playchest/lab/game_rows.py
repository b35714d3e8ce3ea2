"""A row for each game of a simulation."""

import csv
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from typing import TextIO, TypeAlias

from playchest.core.game import Game, State
from playchest.core.options import write_value
from playchest.lab.batches import play_batches
from playchest.lab.match import Match
from playchest.lab.results import as_csv_text
from playchest.lab.simulation import DEFAULT_GAMES, checked_counts, match_for, settle_seed
from playchest.lab.tally import Tally
from playchest.lab.workers import Workers, workers_for

Row: TypeAlias = dict[str, str | int]


def each_game(
    game: str | Game | State,
    bots: Iterable[object],
    /,
    games: int = DEFAULT_GAMES,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    **options: int | str,
) -> Iterator[Row]:
    """The games of `simulate`, in order, as they are played. `pandas.DataFrame` takes this."""
    games, jobs = checked_counts(games, jobs)
    match = match_for(game, bots, options, settle_seed(seed))

    def rows() -> Iterator[Row]:
        with (
            workers_for(match, jobs, executor) as workers,
            closing(_batches_of_rows(match, games, workers)) as batches,
        ):
            for batch in batches:
                yield from batch

    return rows()  # so that bad input is refused now, and not at the first row


def write_rows(
    file: TextIO, match: Match, games: int, workers: Workers
) -> Generator[int, None, None]:
    """As CSV. It gives how many games have been written, whenever that has grown."""
    writer, written = csv.writer(file, lineterminator="\n"), 0
    with closing(_batches_of_rows(match, games, workers)) as batches:
        for batch in batches:
            if not written:
                writer.writerow(batch[0])
            writer.writerows(map(_cell, row.values()) for row in batch)
            file.flush()
            written += len(batch)
            yield written


def _cell(value: str | int) -> str | int:
    if isinstance(value, bool):
        return write_value(value)
    return as_csv_text(value) if isinstance(value, str) else value


def _batches_of_rows(
    match: Match, games: int, workers: Workers
) -> Generator[list[Row], None, None]:
    setting: Row = {"game": match.game.name, **match.game.options, "seed": match.seed}
    players, names, total = match.game.players, match.names, Tally()
    columns = [(f"bot{bot}", f"bot{bot}_seat", f"bot{bot}_won") for bot in range(players)]
    with closing(play_batches(match.play_each, games, workers, lists_games=True)) as batches:
        for first, outcomes, _ in batches:
            total.add(outcomes.tally)  # which refuses workers of both kinds
            listed = zip(
                outcomes.winners, outcomes.endings, outcomes.turns, outcomes.steps, strict=True
            )
            rows = []
            for number, (winners, ending, turns, steps) in enumerate(listed, first):
                row = dict(setting, number=number, ending=ending, turns=turns, steps=steps)
                for bot, (name, seat, won) in enumerate(columns):
                    sat = (bot - match.first_bot(number)) % players
                    row[name], row[seat], row[won] = names[bot], sat, winners >> sat & 1 == 1
                rows.append(row)
            yield rows
