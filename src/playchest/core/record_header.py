"""The lines of a record that say which game it is, under which rules and from which position."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeAlias

from playchest.core.doubts import doubts_about
from playchest.core.errors import (
    CodedRecordError,
    OptionError,
    PositionError,
    RecordWarning,
    either,
    quote,
)
from playchest.core.game import Game
from playchest.core.options import apply_preset, read_option
from playchest.core.record_lines import Line
from playchest.core.spec import GameSpec

FROM_OPENING, FROM_POSITION = 1, 2
"""The formats."""

Specs: TypeAlias = Mapping[str, GameSpec[Any]]


def find_game(lines: Sequence[Line], specs: Specs) -> tuple[GameSpec[Any], Line]:
    """By its name or its full title, in the line `game:` or else as the record's own title."""
    by_name = {title: spec for spec in specs.values() for title in _titles(spec)}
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
    meant = next((line for line in lines if re.search(r"\bgame ?[:=]", line.text)), lines[0])
    raise no_game(meant)


def no_game(line: Line) -> CodedRecordError:
    text = quote(line.text)
    cause = f"a line 'game: NAME', with nothing else on it, must come before {text}"
    return CodedRecordError(cause, line.number, "no_game", text=text)


def names_game(line: Line, spec: GameSpec[Any]) -> bool:
    return _letters(line.text) in _titles(spec)


def _titles(spec: GameSpec[Any]) -> list[str]:
    return [_letters(name) for name in (spec.name, spec.title, *spec.other_titles)]


def _letters(title: str) -> str:
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFD", title.lower())).removesuffix("tm")


def names_of(spec: GameSpec[Any]) -> list[str]:
    lines = spec.positions.names if spec.positions else ()
    return ["game", "format", "preset", *(option.name for option in spec.options), *lines]


def is_setting(line: Line, spec: GameSpec[Any]) -> bool:
    """Not a move with a colon, such as `dice: red green`."""
    if not (setting := line.setting):
        return False
    return line.first_word not in spec.notation.verbs or (
        setting[0] in names_of(spec) and bool(setting[1])
    )


def resembles_option(line: Line, spec: GameSpec[Any]) -> bool:
    """Whether it begins with an option's name, or is written as one."""
    names = names_of(spec)[1:]  # a title may well begin with "game"
    if f"{read_option(line.as_move, '')[0]}_".startswith(tuple(f"{name}_" for name in names)):
        return True
    if not (setting := line.setting):
        return False
    is_text = isinstance(read_option(*setting)[1], str)
    return not is_text or bool(get_close_matches(setting[0], names_of(spec), cutoff=0.75))


def read_header(
    header: Sequence[Line], game_line: Line, spec: GameSpec[Any]
) -> tuple[Game, list[RecordWarning]]:
    """With the doubts about its position."""
    texts: dict[str, str] = {}
    line_of: dict[str | None, int] = {}
    for line in header:
        name, text = (line is not game_line and line.setting) or ("game", "")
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
    fallback = min((line_of[name] for name in position), default=line_of["game"])
    try:
        options = dict(read_option(*each) for each in texts.items())
        game = Game(spec, apply_preset(spec.presets, options), position)
    except OptionError as error:
        code, facts = _cause_of(error, spec, texts)
        raise CodedRecordError(
            str(error), line_of.get(error.option, fallback), code, **facts
        ) from error
    return game, [
        RecordWarning(str(doubt), line_of.get(doubt.option, fallback), doubt.code, **doubt.facts)
        for doubt in doubts_about(game)
    ]


def _cause_of(
    error: OptionError, spec: GameSpec[Any], texts: Mapping[str, str]
) -> tuple[str, Mapping[str, str | int]]:
    if isinstance(error, PositionError):
        return error.code, error.facts
    name = str(error.option)
    if name not in names_of(spec):
        return "no_such_option", {"text": quote(name)}
    return "bad_value", {"name": name, "text": quote(texts.get(name, ""))}
