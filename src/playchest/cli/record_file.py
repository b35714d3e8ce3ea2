"""Reading a record file in the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playchest.cli.terminal import BadInput, warn
from playchest.core import record
from playchest.core.errors import RecordError, quote
from playchest.core.record_lines import MAX_RECORD_BYTES
from playchest.core.text import decode
from playchest.games import GAMES


class RecordFile(NamedTuple):
    data: bytes
    text: str
    """For reading its comments. Bytes that are no text are lost in it, so it is never written."""
    reading: record.Reading


def read_file(file: Path, allows_unseen: Callable[[str], bool] = lambda text: True) -> RecordFile:
    """Its warnings go to standard error."""
    with file.open("rb") as stream:
        data = stream.read(MAX_RECORD_BYTES + 1)
    text = decode(data)
    with as_bad_input(file):
        reading = record.read(data, GAMES, allows_unseen(text))
    for warning in reading.warnings:
        warn(f"{file}: {warning}")
    return RecordFile(data, text, reading)


@contextmanager
def as_bad_input(file: Path) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise BadInput(f"{file}: {error}") from error


def read_game_file(file: Path, game: str) -> RecordFile:
    """One that must be of this game."""
    found = read_file(file)
    if (actual := found.reading.state.game.name) != game.lower():
        raise BadInput(f"{file} is a game of {actual}, not of {quote(game)}")
    return found
