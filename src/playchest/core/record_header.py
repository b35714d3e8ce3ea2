"""The lines of a record that say which game it is, under which rules and from which position."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeAlias

from playchest.core.errors import CodedRecordError, OptionError, PositionError, either, quote
from playchest.core.game import Game
from playchest.core.options import read_option
from playchest.core.record_lines import Line
from playchest.core.spec import GameSpec

FROM_OPENING, FROM_POSITION = 1, 2
"""The formats."""

Specs: TypeAlias = Mapping[str, GameSpec[Any]]


def find_game(lines: Sequence[Line], specs: Specs) -> tuple[GameSpec[Any], Line]:
    """By its name or its full title, in the line `game:` or else as the record's own title."""
    by_name = {
        _letters(name): spec
        for spec in specs.values()
        for name in (spec.name, spec.title, *spec.other_titles)
    }
    by_plainness = sorted(lines, key=lambda line: line.is_hash_numbered or line.after_soft_break)
    for line in by_plainness:
        if (setting := line.setting) and setting[0] == "game":
            if spec := by_name.get(_letters(setting[1])):
                return spec, line
            named = quote(setting[1])
            cause = f"there is no game {named}; choose {either(specs)}"
            raise CodedRecordError(cause, line.number, "no_such_game", text=named)
    if spec := by_name.get(_letters(lines[0].text)):
        return spec, lines[0]
    first_move = next((line for line in lines if not line.setting), lines[0])
    cause = "a line 'game: NAME' must come before the first move"
    raise CodedRecordError(cause, first_move.number, "no_game")


def _letters(title: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFD", title.lower())).removesuffix("tm")


def names_of(spec: GameSpec[Any]) -> list[str]:
    lines = spec.positions.names if spec.positions else ()
    return ["game", "format", *(option.name for option in spec.options), *lines]


def is_setting(line: Line, spec: GameSpec[Any]) -> bool:
    """Not a move with a colon, such as `dice: red green`."""
    if not (setting := line.setting):
        return False
    return line.first_word not in spec.notation.verbs or (
        setting[0] in names_of(spec) and bool(setting[1])
    )


def is_title(line: Line, spec: GameSpec[Any]) -> bool:
    """For a line above `game:`. What may be a mistyped option or move must not pass as one."""
    names = names_of(spec)
    if setting := line.setting:
        is_text = isinstance(read_option(*setting)[1], str)
        return is_text and not get_close_matches(setting[0], names, cutoff=0.75)
    name = read_option(line.text.rpartition(" ")[0], "")[0]
    return name not in names[1:]  # as in `track 5`


def read_header(header: Sequence[Line], spec: GameSpec[Any]) -> Game:
    texts: dict[str, str] = {}
    line_of: dict[str | None, int] = {}
    for line in header:
        name, text = line.setting or ("game", line.text)
        if name in texts:
            cause = f"{quote(name)} was already given on line {line_of[name]}"
            raise CodedRecordError(cause, line.number, "twice", text=quote(name))
        texts[name], line_of[name] = text, line.number

    del texts["game"]
    version = read_option("format", texts.pop("format", str(FROM_OPENING)))[1]
    if type(version) is not int or version not in (FROM_OPENING, FROM_POSITION):
        cause = f"format {quote(version)} is unknown; this playchest reads formats 1 and 2"
        raise CodedRecordError(cause, line_of["format"], "format")
    lines = spec.positions.names if spec.positions else ()
    position = {name: texts.pop(name) for name in lines if name in texts}
    try:
        return Game(spec, dict(read_option(*each) for each in texts.items()), position)
    except OptionError as error:
        fallback = min((line_of[name] for name in position), default=line_of["game"])
        code, facts = _cause_of(error, spec, texts)
        raise CodedRecordError(
            str(error), line_of.get(error.option, fallback), code, **facts
        ) from error


def _cause_of(
    error: OptionError, spec: GameSpec[Any], texts: Mapping[str, str]
) -> tuple[str, Mapping[str, str | int]]:
    if isinstance(error, PositionError):
        return error.code, error.facts
    name = str(error.option)
    if name not in names_of(spec):
        return "no_such_option", {"text": quote(name)}
    return "bad_value", {"name": name, "text": quote(texts.get(name, ""))}
