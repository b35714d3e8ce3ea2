"""What a simulation found, with 95% intervals."""

import csv
import io
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from playchest.ai.registry import ai_of
from playchest.core.game import Game, spec_of
from playchest.core.json_type import Json
from playchest.core.options import write_value
from playchest.lab.estimates import Length, Rate, length, rate
from playchest.lab.match import Match
from playchest.lab.report import Report, Reported, heading, rate_row
from playchest.lab.tally import Tally


@dataclass(frozen=True)
class Results(Reported):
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
    compiled_expert: bool | None = None
    """Whether the expert ran compiled, and so at its full strength. None if none played."""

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

    def _report(self) -> Report:
        groups: list[Iterable[tuple[str, Rate]]] = [winners_in(self).items()]
        if not spec_of(self.game).is_cooperative:
            groups += [seats_in(self).items(), [("Shared wins", self.shared)]]
        rows: list[Sequence[str]] = [("Won by", "Games", "Share", "95% interval")]
        for group in groups:
            rows += [*(rate_row(name, each) for name, each in group), ()]
        if len(self.endings) > 1:
            words = ai_of(self.game).statistics.endings
            endings = (rate_row(words[code], each) for code, each in self.endings.items())
            rows += [("How it ended",), *endings, ()]
        turns = self.turns
        notes = [
            f"A game took {turns.mean:.1f} turns on average ({turns.low:.2f} to {turns.high:.2f}): "
            f"shortest {turns.shortest}, median {turns.median}, longest {turns.longest}.",
            *expert_notes(self),
            f"{self.steps:,} steps in {self.seconds:.2f} s.",
        ]
        return Report(heading(self.game, self.games, self.seed), rows, notes)


def winners_in(results: Results) -> dict[str, Rate]:
    """The team's wins, or each bot's under a name of its own."""
    if spec_of(results.game).is_cooperative:
        return {"The team": results.by_bot[0]}
    names = [
        name if name not in results.bots[:bot] else f"{name} {results.bots[: bot + 1].count(name)}"
        for bot, name in enumerate(results.bots)
    ]
    return dict(zip(names, results.by_bot, strict=True))


def seats_in(results: Results) -> dict[str, Rate]:
    """People count from 1."""
    return {f"Player {seat}": each for seat, each in enumerate(results.by_seat, start=1)}


def expert_notes(*all_results: Results) -> list[str]:
    is_plain = any(each.compiled_expert is False for each in all_results)
    return ["The expert played without Numba, so it may be weaker than with it."] * is_plain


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
        turns=length(tally.turns),
        compiled_expert=tally.compiled_expert,
    )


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

    for bot, name in enumerate(map(as_csv_text, results.bots)):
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


def as_csv_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{name}" if name.startswith(("=", "+", "-", "@", "\t", "\r")) else name
