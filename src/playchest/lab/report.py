"""Findings as a table to read: in a terminal, in a notebook, or printed."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil, log10
from typing import NamedTuple

from rich.cells import cell_len

from playchest.core.game import Game, spec_of
from playchest.core.options import write_value
from playchest.core.text import printable
from playchest.lab.estimates import Rate

BOLD, FAINT = "bold", "grey58"
"""As Rich names them."""


class Report(NamedTuple):
    heading: Sequence[str]
    rows: Sequence[Sequence[str]]
    """The first names the columns. One of a single cell is a subheading, and an empty one a gap."""
    notes: Sequence[str]

    def lines(self) -> Iterator[tuple[str, str]]:
        """Each with its style. Rich's tables would cut figures short in a narrow terminal."""
        yield from zip((*self.heading, ""), (BOLD, FAINT, ""), strict=True)
        cells = [list(map(printable, row)) for row in self.rows]
        widths = [
            max(cell_len(row[at]) for row in cells if row[at:]) for at in range(len(cells[0]))
        ]
        for number, row in enumerate(cells):
            gaps = [
                " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=False)
            ]
            padded = [gaps[at] + cell if at else cell + gaps[at] for at, cell in enumerate(row)]
            yield "   ".join(padded).rstrip(), BOLD if number == 0 or len(row) == 1 else ""
        *notes, last = self.notes
        yield from (*((note, "") for note in notes), (last, FAINT))

    def as_html(self) -> str:
        def row(cells: Sequence[str], tag: str) -> str:
            first, *others = map(escape, cells)
            content = "".join(f"<{tag}>{cell}</{tag}>" for cell in others)
            return f'<tr><{tag} style="text-align: left">{first}</{tag}>{content}</tr>'

        (title, options), (head, *body) = map(escape, self.heading), filter(None, self.rows)
        rows = "".join(row(cells, "th" if len(cells) == 1 else "td") for cells in body)
        table = f"<table><thead>{row(head, 'th')}</thead><tbody>{rows}</tbody></table>"
        notes = "<br>".join(map(escape, self.notes))
        return f"<p><b>{title}</b><br>{options}</p>{table}<p>{notes}</p>"


class Reported:
    """What has a report prints as it, and shows it in a notebook."""

    def _report(self) -> Report:
        raise NotImplementedError

    def __str__(self) -> str:
        return "\n".join(text for text, _ in self._report().lines())

    def _repr_html_(self) -> str:
        return self._report().as_html()


def report_of(found: Reported) -> Report:
    """For the package's own use; not a method, so that it stays off the public surface."""
    return found._report()


def heading(game: Game, games: int, seed: int, varied: Sequence[str] | None = None) -> list[str]:
    """With `varied`, so many games were played several times, and these options differed."""
    options = game.options
    fixed = [
        f"{name}={write_value(options[name])}" for name in options if name not in (varied or ())
    ]
    count = f"{games:,} game{'s' * (games != 1)}{'' if varied is None else ' each'}"
    return [f"{spec_of(game).title}  {count}, seed {seed}", " ".join(fixed)]


def decimals(games: int) -> int:
    """Enough to show the interval, and alike for all rates of so many games."""
    return min(max(ceil(log10(games) / 2) - 1, 1), 4)


def rate_row(name: str, rate: Rate) -> tuple[str, ...]:
    digits = decimals(rate.games)
    share, low, high = (f"{x:.{digits}%}" for x in (rate.rate, rate.low, rate.high))
    return f"  {name}", f"{rate.count:,}", share, f"{low} to {high:>{4 + digits}}"


def with_margin(rate: Rate) -> str:
    digits, margin = decimals(rate.games), 100 * max(rate.high - rate.rate, rate.rate - rate.low)
    return f"{rate.rate:.{digits}%} ± {margin:.{digits}f}"
