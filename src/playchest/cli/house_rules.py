"""Options on the command line."""

import re
from collections.abc import Iterable
from typing import Annotated, TypeAlias

import typer

from playchest.cli.terminal import BadInput
from playchest.core.errors import either, quote
from playchest.core.options import read_option
from playchest.games import GAMES

GameName: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help=f"{either(GAMES)}.")]
Settings: TypeAlias = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="A house rule. Can be repeated."),
]

_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:\.\.|-)\s*([0-9]{1,4})\s*")


def read_settings(settings: list[str] | None) -> dict[str, object]:
    pairs = _split("--set", "OPTION=VALUE", settings or [])
    return dict(read_option(name, value) for name, value in pairs.items())


def read_varied(varied: list[str]) -> dict[str, list[object]]:
    """Each as `snacks=0,2`, `track=3..15`, or a mix of the two."""
    pairs = _split("--vary", "OPTION=A,B,C or OPTION=LOW..HIGH", varied)
    return {
        name: [value for part in values.split(",") for value in _values_in(name, part)]
        for name, values in pairs.items()
    }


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
