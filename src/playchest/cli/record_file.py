"""Record files: reading one, and keeping one up to date during play."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TypeVar

from playchest.cli.terminal import BadInput
from playchest.core.errors import RecordError
from playchest.core.game import State
from playchest.core.record import write_record
from playchest.core.record_lines import MAX_RECORD_BYTES
from playchest.core.text import decode, split_lines
from playchest.store.data_folder import data_folder, write_whole

_SEATS_COMMENT = re.compile(r"^# seats: (.*)\n", re.MULTILINE)
_COMMENT = re.compile(r"#(?!\s?[0-9])[^\v\f\x85\u2028\u2029\n]*")

T = TypeVar("T")


def read_file(file: Path, read: Callable[[bytes], T]) -> tuple[T, str]:
    """What a reader makes of a record file, and the file's text."""
    with file.open("rb") as stream:
        data = stream.read(MAX_RECORD_BYTES + 1)
    try:
        found = read(data)
    except RecordError as error:
        raise BadInput(f"{file}: {error}") from error
    return found, "\n".join(split_lines(decode(data))).rstrip("\n") + "\n"


def seats_noted_in(text: str) -> str | None:
    found = _SEATS_COMMENT.search(text)
    return found[1] if found else None


def unused_file(game: str) -> Path:
    folder = data_folder() / "records"
    folder.mkdir(exist_ok=True)
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (f"{stem}.txt" if copy == 1 else f"{stem}-{copy}.txt" for copy in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


class SavedGame:
    """Adds moves to a record's text, so that what someone typed there stays as it was."""

    def __init__(self, file: Path, text: str, state: State, seats: Sequence[str]) -> None:
        self.file = file
        self._text = f"# seats: {', '.join(seats)}\n{_SEATS_COMMENT.sub('', text, count=1)}"
        self._log_in_text = state.log

    def save(self, state: State) -> None:
        """Once an earlier move has changed, the record is written anew below its comments."""
        known = len(self._log_in_text)
        if state.log[:known] == self._log_in_text:
            text = self._text + "".join(f"{move}\n" for move in state.log[known:])
        else:
            text = "".join(f"{each}\n" for each in _COMMENT.findall(self._text)) + write_record(
                state
            )
        try:
            write_whole(self.file.resolve(), text)
        except OSError as error:
            raise BadInput(f"cannot save to {self.file}: {error.strerror}") from error
