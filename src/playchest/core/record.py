"""Game records: written exactly, read tolerantly."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from playchest.core.errors import CodedRecordError, IllegalMove, RecordError, quote
from playchest.core.game import (
    State,
    View,
    play_or_unseen,
    position_lines_of,
    position_of,
    spec_of,
    unseen_moves,
)
from playchest.core.move import CHANCE, Move
from playchest.core.options import write_value
from playchest.core.record_header import (
    FROM_OPENING,
    FROM_POSITION,
    Specs,
    find_game,
    is_setting,
    is_title,
    names_of,
    read_header,
)
from playchest.core.record_lines import Line, as_text, lines_of
from playchest.core.spec import GameSpec

_MAX_TITLE_LINES = 20


class FaultyMoveError(CodedRecordError):
    """A record whose fault is one of its moves."""

    before: State
    """Where the game stood."""


def write_record(state: State) -> str:
    """The game so far as a record, with every option spelt out. It holds all secrets."""
    game, position = state.game, position_lines_of(state.game)
    lines = [f"game: {game.name}", f"format: {FROM_POSITION if position else FROM_OPENING}"]
    lines += [f"{name}: {write_value(value)}" for name, value in game.options.items()]
    lines += [f"{name}: {text}" for name, text in position.items()]
    return "\n".join([*lines, "", *state.log]) + "\n"


def read_record(data: str | bytes, specs: Specs, allow_unseen: bool = False) -> State:
    """The state where a record stops."""
    return _read(data, specs, allow_unseen)[0]


def read_view(data: str | bytes, specs: Specs) -> View:
    """The view of the seat on turn where a record stops. Others' secrets may be left out."""
    state, last_line = _read(data, specs, allow_unseen=True)
    if state.actor is None:
        raise RecordError("the game is over, so nobody is on turn", last_line)
    if state.actor is CHANCE:
        cause = f"nobody is on turn until chance has moved; add a line such as '{state.moves()[0]}'"
        raise RecordError(cause, last_line)
    view = state.view(state.actor)
    if fault := spec_of(state.game).secrets.fault_in(position_of(state)):
        raise RecordError(fault, last_line)
    return view


def _read(data: str | bytes, specs: Specs, allow_unseen: bool) -> tuple[State, int]:
    lines = list(lines_of(as_text(data)))
    if not lines:
        cause = "the record is empty; it must begin with a line such as 'game: NAME'"
        raise CodedRecordError(cause, 1, "empty")
    spec, game_line = find_game(lines, specs)
    lines = _without_remarks(lines, spec, game_line)
    header = list(takewhile(lambda line: line is game_line or is_setting(line, spec), lines))
    body = lines[len(header) :]
    if game_line not in header:
        cause = "a line 'game: NAME' must come before the first move"
        raise CodedRecordError(cause, body[0].number, "no_game")
    state = read_header(header, spec).start()
    for line in body:
        if is_setting(line, spec):
            text = quote(line.text)
            raise CodedRecordError(
                f"{text} must come before the first move", line.number, "late", text=text
            )
        state = _play_line(state, line, allow_unseen)
    return state, lines[-1].number


def _without_remarks(lines: Sequence[Line], spec: GameSpec[Any], game_line: Line) -> list[Line]:
    """Leaves out a title, and comments that only look as if they might say something."""
    verbs, names, game_at = spec.notation.verbs, names_of(spec), lines.index(game_line)

    def is_known(line: Line) -> bool:
        return line.first_word in verbs or (line.setting or ("",))[0] in names

    moves = [
        at
        for at, line in enumerate(lines)
        if line.first_word in verbs and not is_setting(line, spec)
    ]
    plain = [at for at in moves if not lines[at].is_hash_numbered]
    readable = (at for at in moves if at in plain[:1] or _readable(spec, lines[at]))
    is_numbered = lines[next(readable, game_at)].is_hash_numbered
    last_plain = max(plain, default=-1)

    def counts(at: int, line: Line) -> bool:
        if (
            at < min(game_at, _MAX_TITLE_LINES)
            and not _readable(spec, line)
            and is_title(line, spec)
        ):
            return False
        if line.is_hash_numbered:
            return (
                is_known(line) if is_numbered else at > last_plain and bool(_readable(spec, line))
            )
        return is_known(line) or not line.after_soft_break

    return [line for at, line in enumerate(lines) if at == game_at or counts(at, line)]


def _readable(spec: GameSpec[Any], line: Line) -> Move | None:
    try:
        return spec.notation.read(line.as_move)
    except IllegalMove:
        return None


def _play_line(state: State, line: Line, allow_unseen: bool) -> State:
    spec, move = spec_of(state.game), _readable(spec_of(state.game), line)
    try:
        if move is None:
            return state.play(line.as_move)  # which refuses the line, and adds what would be right
        if allow_unseen and move in unseen_moves(state):
            return play_or_unseen(state, move)
        while state.actor is not None and move not in state.moves():
            lead_in = spec.notation.lead_ins.get(move.verb)
            implied = (
                lead_in
                if lead_in in state.moves()
                else spec.notation.implied(position_of(state), move)
            )
            if implied is None:
                break
            state = state.play(implied)
        return state.play(move)
    except IllegalMove as error:
        fault = FaultyMoveError(
            str(error), line.number, error.code, text=quote(line.text), move=move or ""
        )
        fault.before = state
        raise fault from error
