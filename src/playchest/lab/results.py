"""What a simulation found, with 95% intervals."""

import csv
import io
import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, product
from math import sqrt

from playchest.ai.registry import ai_of
from playchest.core.game import Game
from playchest.core.json_type import Json
from playchest.core.options import write_value
from playchest.lab.match import Match
from playchest.lab.tally import Tally

_Z = 1.959964


@dataclass(frozen=True)
class Rate:
    """How often something happened, with Wilson's interval, which holds near 0 and 1 too."""

    count: int
    games: int
    rate: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.rate:.2%} ({self.low:.2%} to {self.high:.2%})"


@dataclass(frozen=True)
class Length:
    """Turns in a game. `low` and `high` bound the mean."""

    mean: float
    low: float
    high: float
    shortest: int
    median: int
    longest: int


@dataclass(frozen=True)
class Results:
    """A shared win counts as a win for each who shares it."""

    game: Game
    bots: tuple[str, ...]
    seed: int
    games: int
    steps: int
    """Choices and chance outcomes; `roll` and `draw` don't count."""
    seconds: float
    """Of play, without start-up."""
    by_bot: tuple[Rate, ...]
    by_seat: tuple[Rate, ...]
    by_bot_and_seat: tuple[tuple[Rate, ...], ...]
    shared: Rate
    """Games with more than one winner."""
    endings: Mapping[str, Rate]
    turns: Length

    @property
    def wins(self) -> tuple[int, ...]:
        """For each bot, in the order given."""
        return tuple(each.count for each in self.by_bot)

    def as_json(self) -> Json:
        """Plain data, as `json.loads` would give it."""
        head = {"game": self.game.name, "options": dict(self.game.options), "wins": self.wins}
        plain: Json = json.loads(json.dumps(head | vars(self) | head, default=vars))
        return plain

    def as_csv(self) -> str:
        return write_csv([self])


def results_of(match: Match, tally: Tally, seconds: float) -> Results:
    games, seats = tally.games, range(match.game.players)
    won: Counter[tuple[int, int]] = Counter()
    sat: Counter[tuple[int, int]] = Counter()
    for ((first_bot, winners), count), seat in product(tally.winners.items(), seats):
        bot = (first_bot + seat) % len(seats)
        sat[bot, seat] += count
        won[bot, seat] += count * (seat in winners)
    shared = sum(count for (_, winners), count in tally.winners.items() if len(winners) > 1)
    endings = ai_of(match.game).statistics.endings
    return Results(
        match.game,
        match.names,
        match.seed,
        games,
        tally.steps,
        seconds,
        by_bot=tuple(rate(sum(won[bot, seat] for seat in seats), games) for bot in seats),
        by_seat=tuple(rate(sum(won[bot, seat] for bot in seats), games) for seat in seats),
        by_bot_and_seat=tuple(tuple(rate(won[b, s], sat[b, s]) for s in seats) for b in seats),
        shared=rate(shared, games),
        endings={ending: rate(tally.endings[ending], games) for ending in endings},
        turns=_length(tally.turns),
    )


def rate(count: int, games: int) -> Rate:
    if not games:
        return Rate(0, 0, 0.0, 0.0, 1.0)
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = middle - reach if count else 0.0, middle + reach if count < games else 1.0
    return Rate(count, games, count / games, low, high)


def _length(turns: Counter[int]) -> Length:
    games, lengths = turns.total(), sorted(turns)
    mean = sum(length * count for length, count in turns.items()) / games
    squares = sum((length - mean) ** 2 * turns[length] for length in lengths)
    reach = _Z * sqrt(squares / max(games - 1, 1) / games)
    so_far = list(accumulate(turns[length] for length in lengths))
    median = lengths[bisect_left(so_far, games / 2)]
    return Length(mean, mean - reach, mean + reach, lengths[0], median, lengths[-1])


def write_csv(all_results: Iterable[Results]) -> str:
    """One row for each figure, with its house rules: the shape that pivot tables take."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    for number, results in enumerate(all_results):
        options = results.game.options
        if not number:
            figure = ("measure", "bot", "name", "seat", "count", "games", "value", "low", "high")
            writer.writerow(("game", *options, "seed", *figure))
        setting = (results.game.name, *map(write_value, options.values()), results.seed)
        writer.writerows((*setting, *row) for row in _figures(results))
    return text.getvalue()


def _figures(results: Results) -> Iterator[tuple[object, ...]]:
    def cells(each: Rate) -> tuple[object, ...]:
        return each.count, each.games, *(round(x, 6) for x in (each.rate, each.low, each.high))

    for bot, name in enumerate(map(_as_text, results.bots)):
        yield "bot_wins", bot, name, "", *cells(results.by_bot[bot])
        for seat, each in enumerate(results.by_bot_and_seat[bot]):
            yield "bot_wins_in_seat", bot, name, seat, *cells(each)
    for seat, each in enumerate(results.by_seat):
        yield "seat_wins", "", "", seat, *cells(each)
    yield "shared_wins", "", "", "", *cells(results.shared)
    for ending, each in results.endings.items():
        yield "ending", "", ending, "", *cells(each)
    turns = (round(x, 4) for x in (results.turns.mean, results.turns.low, results.turns.high))
    yield "turns", "", "", "", "", results.games, *turns


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "\t", "\r")) else name
