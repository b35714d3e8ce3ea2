"""Opening a record at a table."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import NamedTuple

from playchest.core import record
from playchest.core.errors import CodedRecordError, RecordWarning
from playchest.core.game import View
from playchest.core.json_type import Json
from playchest.core.move import Moves
from playchest.core.text import decode
from playchest.games import GAMES
from playchest.tables.errors import Refusal
from playchest.tables.record_notes import is_marked_as_resigned, read_notes
from playchest.tables.setup import Setup
from playchest.tables.snapshots import MAX_STEPS


class ReadRecord(NamedTuple):
    setup: Setup
    log: Moves
    warnings: Sequence[RecordWarning]
    resigned: bool


def read_for_table(longest_name: int, data: bytes) -> ReadRecord:
    """A long record takes a while, and needs no store."""
    try:
        state, _, warnings = record.read(data, GAMES, allow_unseen=True)
        if len(state.log) > MAX_STEPS:
            cause = f"a table takes a record of {MAX_STEPS} moves at most"
            raise CodedRecordError(cause, None, "too_many_moves", most=MAX_STEPS)
    except CodedRecordError as error:
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        raise Refusal(status, "bad_record", str(error), fault=_fault(error)) from error
    text = decode(data)
    setup = replace(read_notes(text, state.game, longest_name), from_record=True)
    return ReadRecord(
        setup.going_on_from(state.log), state.log, warnings, is_marked_as_resigned(text)
    )


def _fault(error: CodedRecordError) -> Json:
    fault = {"code": error.code, "line": error.line, "facts": error.facts}
    if not isinstance(error, record.FaultyMoveError):
        return fault
    game = error.before.game
    return fault | {"game": game.name, "view": View(game, None, error.before.log).scene()}
