"""Options on the command line."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from playchest.ai.bot import default_level
from playchest.cli.terminal import BadInput
from playchest.core.errors import either, quote
from playchest.core.game import spec_of
from playchest.core.options import read_option
from playchest.core.text import decode, split_lines
from playchest.games import GAMES, load_untrusted, with_preset

GameName: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help=f"{either(GAMES)}.")]
Settings: TypeAlias = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="A house rule. Can be repeated."),
]
Preset: TypeAlias = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="House rules by name, such as gentle. --set changes them."),
]

_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:\.\.|-)\s*([0-9]{1,4})\s*")


def read_settings(game: str, preset: str | None, settings: list[str] | None) -> dict[str, object]:
    pairs = _split("--set", "OPTION=VALUE", settings or [])
    chosen = dict(read_option(name, value) for name, value in pairs.items())
    return with_preset(game.lower(), {"preset": preset, **chosen})


def check_seat_count(game: str, flag: str, entries: list[str]) -> None:
    """In the words of the flag that was typed, and not of the option `players`."""
    loaded = load_untrusted(game.lower(), {})
    players, count = spec_of(loaded).options[0], len(entries)
    if count < players.low:
        example = ",".join([*entries, *[default_level(loaded)] * (players.low - count)])
        more = "a second seat" if players.low == 2 else f"{players.low} seats"
        raise BadInput(f"{loaded.name} needs {more}; add a name or a bot, as in {flag} {example}")
    if count > players.high:
        raise BadInput(f"{flag} names {count} seats, but {loaded.name} has {players.high} at most")


def read_varied(varied: list[str]) -> dict[str, list[object]]:
    """Each as `snacks=0,2`, `track=3..15`, or a mix of the two."""
    pairs = _split("--vary", "OPTION=A,B,C or OPTION=LOW..HIGH", varied)
    return {
        name: [
            value
            for part in values.split(",")
            for value in ([part.strip()] if name.startswith("bot") else _values_in(name, part))
        ]
        for name, values in pairs.items()
    }


def read_settings_file(file: Path) -> list[dict[str, object]]:
    """Commas, semicolons or tabs part its cells. An empty one leaves an option as it is."""
    lines = split_lines(decode(file.read_bytes()))
    header = next((line for line in lines if line.strip()), "")
    reader = csv.reader(lines, delimiter=max(",;\t", key=header.count), skipinitialspace=True)
    try:
        rows = [(reader.line_num, row) for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise BadInput(f"{file}: line {reader.line_num}: {error}") from None
    if len(rows) < 2:
        raise BadInput(f"{file} needs a line of options' names, and then a line for each setting")
    (first, names), *body = rows
    named = [read_option(name, "")[0] for name in names if name.strip()]
    if len(set(named)) < len(named):
        raise BadInput(f"{file}: line {first} names an option twice")
    for number, row in body:
        if len(row) < len(named) or "".join(row[len(names) :]).strip():
            wanted = f"line {first}, which must name the options, has {len(named)}"
            raise BadInput(f"{file}: line {number} has {len(row)} cells, but {wanted}")
    cells = (zip(names, row, strict=False) for _, row in body)
    return [dict(read_option(*cell) for cell in row if cell[1].strip()) for row in cells]


def _values_in(name: str, part: str) -> Iterable[object]:
    if not (span := _RANGE.fullmatch(part)):
        return [read_option(name, part)[1]]
    low, high = sorted(map(int, span.groups()))
    return range(low, high + 1)


def _split(flag: str, form: str, settings: list[str]) -> dict[str, str]:
    pairs = {}
    for setting in settings:
        typed, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"{flag} takes {form}, not {quote(setting)}")
        name = read_option(typed, value)[0]
        if name in pairs:
            raise BadInput(f"{flag} gives {quote(name)} twice")
        pairs[name] = value
    return pairs
