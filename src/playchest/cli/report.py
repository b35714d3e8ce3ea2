"""The results of simulations, as tables to read."""

from collections.abc import Iterable, Sequence
from math import ceil, log10
from typing import TYPE_CHECKING

from rich.cells import cell_len

from playchest.ai.registry import ai_of
from playchest.cli.terminal import Terminal, printable
from playchest.core.game import spec_of
from playchest.core.options import write_value

if TYPE_CHECKING:
    from playchest.lab import Rate, Results, Sweep


def show_results(results: "Results") -> None:
    terminal, turns = Terminal(), results.turns
    _introduce(terminal, results, ())
    groups: list[Iterable[tuple[str, Rate]]] = [_winners(results).items()]
    if not spec_of(results.game).is_cooperative:
        seats = [(f"Seat {s}{'' if s else ' (starts)'}", r) for s, r in enumerate(results.by_seat)]
        groups += [seats, [("Shared wins", results.shared)]]
    rows: list[Sequence[str]] = [("Won by", "Games", "Share", "95% interval")]
    for group in groups:
        rows += [*(_row(name, each) for name, each in group), ()]
    if len(results.endings) > 1:
        rows.append(("How it ended",))
        words = ai_of(results.game).statistics.endings
        rows += [*(_row(words[code], each) for code, each in results.endings.items()), ()]
    _print_table(terminal, rows)
    terminal.say(
        f"A game took {turns.mean:.1f} turns on average ({turns.low:.2f} to {turns.high:.2f}): "
        f"shortest {turns.shortest}, median {turns.median}, longest {turns.longest}."
    )
    terminal.say(f"{results.steps:,} steps in {results.seconds:.2f} s.", "grey58")


def show_sweep(sweep: "Sweep") -> None:
    terminal, fullest = Terminal(), max(sweep.results, key=lambda each: len(each.bots))
    _introduce(terminal, fullest, sweep.varied)
    columns = list(_sweep_rates(fullest))
    rows: list[Sequence[str]] = [(*sweep.varied, *columns, "Turns")]
    for results in sweep.results:
        rates = _sweep_rates(results)
        rows.append(
            (
                *(write_value(results.game.options[name]) for name in sweep.varied),
                *(_with_margin(rates[name]) if name in rates else "" for name in columns),
                f"{results.turns.mean:.1f}",
            )
        )
    _print_table(terminal, rows)
    terminal.say("Games won, with the further end of the 95% interval.", "grey58")


def _introduce(terminal: Terminal, results: "Results", varied: Sequence[str]) -> None:
    options = results.game.options
    fixed = [f"{name}={write_value(options[name])}" for name in options if name not in varied]
    games = f"{results.games:,} game{'s' * (results.games != 1)}{' each' if varied else ''}"
    terminal.say(f"{spec_of(results.game).title}  {games}, seed {results.seed}", "bold")
    terminal.say(" ".join(fixed), "grey58")
    terminal.say()


def _winners(results: "Results") -> dict[str, "Rate"]:
    if spec_of(results.game).is_cooperative:
        return {"The team": results.by_bot[0]}
    names = [
        name if name not in results.bots[:bot] else f"{name} {results.bots[: bot + 1].count(name)}"
        for bot, name in enumerate(results.bots)
    ]
    return dict(zip(names, results.by_bot, strict=True))


def _sweep_rates(results: "Results") -> dict[str, "Rate"]:
    if spec_of(results.game).is_cooperative:
        return _winners(results)
    seats = {"First seat": results.by_seat[0], "Last seat": results.by_seat[-1]}
    return seats if len(set(results.bots)) == 1 else _winners(results) | seats


def _decimals(rate: "Rate") -> int:
    """Enough to show the interval, and alike for all rates of so many games."""
    return min(max(ceil(log10(rate.games) / 2) - 1, 1), 4)


def _row(name: str, rate: "Rate") -> tuple[str, ...]:
    share, low, high = (f"{x:.{_decimals(rate)}%}" for x in (rate.rate, rate.low, rate.high))
    return f"  {name}", f"{rate.count:,}", share, f"{low} to {high:>{4 + _decimals(rate)}}"


def _with_margin(rate: "Rate") -> str:
    margin = 100 * max(rate.high - rate.rate, rate.rate - rate.low)
    return f"{rate.rate:.{_decimals(rate)}%} ± {margin:.{_decimals(rate)}f}"


def _print_table(terminal: Terminal, rows: Sequence[Sequence[str]]) -> None:
    """No figure is ever cut short, as one would be in a narrow terminal by Rich's tables."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(cell_len(row[at]) for row in cells if row[at:]) for at in range(len(cells[0]))]
    for number, row in enumerate(cells):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)]
        padded = [gaps[at] + cell if at else cell + gaps[at] for at, cell in enumerate(row)]
        terminal.say("   ".join(padded).rstrip(), "bold" if number == 0 or len(row) == 1 else "")
