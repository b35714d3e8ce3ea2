"""Game records: written exactly, read tolerantly."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from playchest.core.errors import CodedRecordError, IllegalMove, RecordError, RecordWarning, quote
from playchest.core.game import State, View, play_or_unseen, position_lines_of, position_of, spec_of
from playchest.core.move import CHANCE, Move
from playchest.core.options import write_value
from playchest.core.record_header import (
    FROM_OPENING,
    FROM_POSITION,
    Specs,
    find_game,
    is_setting,
    names_game,
    names_of,
    no_game,
    read_header,
    resembles_option,
)
from playchest.core.record_lines import Line, as_text, lines_of
from playchest.core.spec import GameSpec
from playchest.core.unseen import unseen_moves

LEFT_OUT = "left_out"
"""The code of a warning about a line that was not read."""

_MAX_LINES_NAMED = 20
"""In warnings. No more lines than that pass as a title."""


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


class Reading(NamedTuple):
    state: State
    """Where the record stops."""
    last_line: int
    warnings: list[RecordWarning]

    def view_on_turn(self) -> View:
        state, last_line = self.state, self.last_line
        if state.actor is None:
            raise RecordError("the game is over, so nobody is on turn", last_line)
        if state.actor is CHANCE:
            example = f"add a line such as '{state.moves()[0]}'"
            raise RecordError(f"nobody is on turn until chance has moved; {example}", last_line)
        if fault := spec_of(state.game).secrets.fault_in(position_of(state)):
            raise RecordError(fault, last_line)
        return state.view(state.actor)


def read(data: str | bytes, specs: Specs, allow_unseen: bool = False) -> Reading:
    """With `allow_unseen` cards may be `deal ? ?`, as at a real table."""
    lines = list(lines_of(as_text(data)))
    if not lines:
        cause = "the record is empty; it must begin with a line such as 'game: NAME'"
        raise CodedRecordError(cause, 1, "empty")
    spec, game_line = find_game(lines, specs)
    lines, doubtful_comments = _without_comments(lines, spec, game_line)
    lines, titles = _without_titles(lines, spec, game_line)
    header = list(takewhile(lambda line: line is game_line or is_setting(line, spec), lines))
    body = lines[len(header) :]
    if game_line not in header:
        raise _above_game(body[0], spec)
    game, doubts = read_header(header, game_line, spec)
    state = game.start()
    for line in body:
        if is_setting(line, spec):
            text = quote(line.text)
            raise CodedRecordError(
                f"{text} must come before the first move", line.number, "late", text=text
            )
        state = _play_line(state, line, allow_unseen)
    left_out = sorted([*titles, *doubtful_comments])[:_MAX_LINES_NAMED]
    return Reading(state, lines[-1].number, [*map(_left_out, left_out), *doubts])


def _without_titles(
    lines: Sequence[Line], spec: GameSpec[Any], game_line: Line
) -> tuple[list[Line], list[Line]]:
    """The lines to read, and those above `game:` that are left out although they say something."""
    above = lines[: min(lines.index(game_line), _MAX_LINES_NAMED)]
    kept = [line for line in above if resembles_option(line, spec) or _readable(spec, line)]
    titles = [
        line
        for line in above
        if line not in kept and any(map(str.isalnum, line.text)) and not names_game(line, spec)
    ]
    return [*kept, *lines[len(above) :]], titles


def _without_comments(
    lines: Sequence[Line], spec: GameSpec[Any], game_line: Line
) -> tuple[list[Line], list[Line]]:
    """The lines to read, and those that are taken for comments although they may be none."""
    verbs, names = spec.notation.verbs, names_of(spec)
    moves = [
        at
        for at, line in enumerate(lines)
        if line.first_word in verbs and not is_setting(line, spec)
    ]
    plain = [at for at in moves if not lines[at].is_hash_numbered]
    readable = (at for at in moves if at in plain[:1] or _readable(spec, lines[at]))
    is_numbered = lines[next(readable, lines.index(game_line))].is_hash_numbered
    last_plain = max(plain, default=-1)

    kept, doubtful = [], []
    for at, line in enumerate(lines):
        is_known = line.first_word in verbs or (line.setting or ("",))[0] in names
        if not line.is_hash_numbered:
            counts, is_doubtful = is_known or not line.after_soft_break, True
        elif is_numbered:
            counts, is_doubtful = is_known, True
        else:
            counts, is_doubtful = at > last_plain and bool(_readable(spec, line)), is_known
        if counts or line is game_line:
            kept.append(line)
        elif is_doubtful:
            doubtful.append(line)
    return kept, doubtful


def _left_out(line: Line) -> RecordWarning:
    text = quote(line.text)
    cause = f"{text} is left out, as a title or a comment"
    return RecordWarning(cause, line.number, LEFT_OUT, text=text)


def _above_game(line: Line, spec: GameSpec[Any]) -> CodedRecordError:
    if _readable(spec, line):
        return no_game(line)
    text = quote(line.text)
    cause = f"cannot read {text}; write an option as 'name: value', and a title after a #"
    return CodedRecordError(cause, line.number, "title_or_option", text=text)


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
