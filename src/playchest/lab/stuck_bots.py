"""Naming the user's bot that hangs in a worker process, or ends it.

While such a bot thinks, its worker keeps the game in a file, which the parent can still read.
"""

import json
import logging
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import BinaryIO

from playchest.ai.own_bots import BotError, OwnBot, as_player, seconds_for_a_move
from playchest.core.game import State
from playchest.core.record import write_record

_LONG_SECONDS = 10
_HEADER_BYTES = 8
_KILLED = -9

_notes: BinaryIO | None = None
_log = logging.getLogger(__name__)


def keep_notes_in(folder: str) -> None:
    """In a worker."""
    global _notes
    _notes = (Path(folder) / str(os.getpid())).open("wb", buffering=0)


def noting_thought(bot: str | OwnBot, state: State) -> AbstractContextManager[None]:
    return _noting(_notes, bot, state) if _notes and isinstance(bot, OwnBot) else nullcontext()


@contextmanager
def _noting(file: BinaryIO, bot: OwnBot, state: State) -> Iterator[None]:
    """The file begins with the length of its note, which is 0 between thoughts."""
    note = json.dumps([time.time(), as_player(bot.name, state.actor), write_record(state)]).encode()
    file.seek(0)
    file.write(len(note).to_bytes(_HEADER_BYTES) + note)
    try:
        yield
    finally:
        file.seek(0)
        file.write(bytes(_HEADER_BYTES))


class Watch:
    """In the parent."""

    def __init__(self, folder: str) -> None:
        self._folder = Path(folder)
        self._limit = seconds_for_a_move()
        self._has_warned = False
        self.workers: list[BaseProcess] = []

    def check(self) -> None:
        """A slow bot may be meant to be so. It is stopped only if the user has set a limit."""
        seconds, who, record = _longest_thought(self._folder.iterdir())
        if self._limit and seconds > self._limit:
            raise BotError(f"{who} gave no answer within {self._limit:g} s", record)
        if seconds > _LONG_SECONDS and not self._has_warned:
            self._has_warned = True
            advice = "Ctrl-C stops the run, and PLAYCHEST_BOT_SECONDS sets a limit for a move"
            _log.warning("%s has given no answer for %d s. %s.", who, _LONG_SECONDS, advice)

    def blame(self) -> None:
        """After a worker has died. The pool kills the others, whose bots may be thinking too."""
        ended = {str(each.pid) for each in self.workers if each.exitcode not in (None, _KILLED)}
        files = (file for file in self._folder.iterdir() if file.name in ended or not ended)
        _, who, record = _longest_thought(files)
        if who:
            raise BotError(f"{who} ended its process", record)


def _longest_thought(files: Iterable[Path]) -> tuple[float, str, str]:
    thoughts = [(0.0, "", "")]
    for content in map(Path.read_bytes, files):
        note = content[_HEADER_BYTES:][: int.from_bytes(content[:_HEADER_BYTES])]
        try:
            began, who, record = json.loads(note)
        except ValueError:  # there is none, or it is being written
            continue
        thoughts.append((time.time() - began, who, record))
    return max(thoughts)
