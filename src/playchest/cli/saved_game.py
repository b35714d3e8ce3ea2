"""Keeping a record file up to date during play."""

import codecs
import json
import re
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path

from playchest.cli.record_file import RecordFile
from playchest.cli.terminal import BadInput
from playchest.core.game import State
from playchest.core.record import LEFT_OUT, write_record
from playchest.core.text import split_lines
from playchest.store.data_folder import data_folder, write_whole

SEATS_COMMENT = re.compile(r"(?<![^\r\n\ufeff])# seats: ([^\r\n]*)")

_COMMENT = re.compile(r"#(?!\s?[0-9])[^\v\f\x85\u2028\u2029]*")
_LINE_END = re.compile(r"\r\n?|\n")
_BYTE_ORDER_MARK = "\ufeff"


def unused_file(game: str) -> Path:
    folder = data_folder() / "records"
    folder.mkdir(exist_ok=True)
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (f"{stem}.txt" if copy == 1 else f"{stem}-{copy}.txt" for copy in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


class SavedGame:
    """Adds to a record in its own encoding and line ends, so that its bytes stay as they were."""

    def __init__(self, file: Path, state: State, resumed: RecordFile | None = None) -> None:
        self.file = file
        data = resumed.data if resumed else write_record(state).encode()
        is_big_endian = data.startswith(codecs.BOM_UTF16_BE)  # which "utf-16" would not write back
        self._encoding = "utf-16-be" if is_big_endian else json.detect_encoding(data)
        self._errors = "surrogateescape" if self._encoding.startswith("utf-8") else "replace"
        self._text = data.decode(self._encoding, self._errors)
        self._line_end = next(iter(_LINE_END.findall(self._text)), "\n")
        if not self._text.endswith(("\n", "\r")):
            self._text += self._line_end
        self._log_in_text = state.log
        warnings = resumed.reading.warnings if resumed else ()
        self._titles = {warning.line for warning in warnings if warning.code == LEFT_OUT}

    def add_comment(self, comment: str) -> None:
        self._text += comment.strip() + self._line_end

    def note_seats(self, seats: Sequence[str]) -> None:
        comment = f"# seats: {', '.join(seats)}"
        self._text, found = SEATS_COMMENT.subn(lambda _: comment, self._text, count=1)
        if not found:
            self.add_comment(comment)

    def save(self, state: State) -> None:
        """Once an earlier move has changed, the record is written anew below its comments."""
        known = len(self._log_in_text)
        if state.log[:known] == self._log_in_text:
            kept, lines = self._text, list[str](state.log[known:])
        else:
            kept = _BYTE_ORDER_MARK * self._text.startswith(_BYTE_ORDER_MARK)
            lines = [*self._remarks(), *write_record(state).splitlines()]
        text = kept + "".join(line + self._line_end for line in lines)
        try:
            write_whole(self.file.resolve(), text.encode(self._encoding, self._errors))
        except OSError as error:
            raise BadInput(f"cannot save to {self.file}: {error.strerror}") from error

    def _remarks(self) -> list[str]:
        """Its comments, and as comments the lines that were left out."""
        return [
            remark
            for number, line in enumerate(split_lines(self._text), start=1)
            for remark in (
                [f"## {part}" for part in line.splitlines()]
                if number in self._titles
                else _COMMENT.findall(line)
            )
        ]
