"""Game records: written exactly, read tolerantly."""

from collections.abc import Callable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from playchest.core.errors import IllegalMove, OptionError, RecordError, quote
from playchest.core.game import Game, State, View, parse_move, play_unseen, position_of, spec_of
from playchest.core.move import CHANCE
from playchest.core.options import read_option, write_value
from playchest.core.text import decode, split_lines, tidy

FORMAT = 1
MAX_RECORD_BYTES = 1_000_000

Loader: TypeAlias = Callable[[object, Mapping[str, object]], Game]


class _Line(NamedTuple):
    number: int
    text: str


def write_record(state: State) -> str:
    """The game so far as a record, with every option spelt out. It holds all secrets."""
    game = state.game
    lines = [f"game: {game.name}", f"format: {FORMAT}"]
    lines += [f"{name}: {write_value(value)}" for name, value in game.options.items()]
    return "\n".join([*lines, "", *state.log]) + "\n"


def read_record(data: str | bytes, load: Loader) -> State:
    """The state where a record stops."""
    return _read(data, load, allow_unseen=False)[0]


def read_view(data: str | bytes, load: Loader) -> View:
    """The view of the seat on turn where a record stops. Others' secrets may be left out."""
    state, last_line = _read(data, load, allow_unseen=True)
    if state.actor is None:
        raise RecordError("the game is over, so nobody is on turn", last_line)
    if state.actor is CHANCE:
        cause = f"nobody is on turn until chance has moved; add a line such as '{state.moves()[0]}'"
        raise RecordError(cause, last_line)
    view = state.view(state.actor)
    if fault := spec_of(state.game).secrets.fault_in(position_of(state)):
        raise RecordError(fault, last_line)
    return view


def _read(data: str | bytes, load: Loader, allow_unseen: bool) -> tuple[State, int]:
    lines = list(_meaningful_lines(_as_text(data)))
    header = list(takewhile(lambda line: ":" in line.text, lines))
    if not lines:
        raise RecordError("the record is empty; it must begin with a line such as 'game: NAME'", 1)
    body = lines[len(header) :]
    state = _read_header(header, body[0].number if body else header[0].number, load).start()
    for number, text in body:
        if ":" in text:
            raise RecordError(f"{quote(text)} must come before the first move", number)
        try:
            state = _play_line(state, text, allow_unseen)
        except IllegalMove as error:
            raise RecordError(str(error), number) from error
    return state, lines[-1].number


def _as_text(data: str | bytes) -> str:
    if not isinstance(data, str | bytes):
        raise TypeError(
            f"a record is text or bytes, not {type(data).__name__}; read the file first"
        )
    if len(data) > MAX_RECORD_BYTES or (
        isinstance(data, str) and len(data.encode(errors="replace")) > MAX_RECORD_BYTES
    ):
        raise RecordError(
            "the record is too large: the limit is 1 MB, far more than any game needs"
        )
    return data if isinstance(data, str) else decode(data)


def _meaningful_lines(text: str) -> Iterator[_Line]:
    for number, line in enumerate(split_lines(text), start=1):
        if content := tidy(line.partition("#")[0]):
            yield _Line(number, content)


def _read_header(header: list[_Line], ends_at: int, load: Loader) -> Game:
    values: dict[str, object] = {}
    line_of: dict[str | None, int] = {}
    for number, text in header:
        name, value = read_option(*text.split(":", 1))
        if name in values:
            raise RecordError(f"{quote(name)} was already given on line {line_of[name]}", number)
        values[name], line_of[name] = value, number

    version = values.pop("format", FORMAT)
    if type(version) is not int or version != FORMAT:
        cause = f"format {quote(version)} is unknown; this playchest reads format {FORMAT}"
        raise RecordError(cause, line_of["format"])
    if "game" not in values:
        raise RecordError("a line 'game: NAME' must come before the first move", ends_at)
    try:
        return load(values.pop("game"), values)
    except OptionError as error:
        raise RecordError(str(error), line_of.get(error.option, line_of["game"])) from error


def _play_line(state: State, text: str, allow_unseen: bool) -> State:
    spec = spec_of(state.game)
    try:
        move = parse_move(state.game, text)
    except IllegalMove:
        return state.play(text)  # which refuses the line, and adds what would be right
    if allow_unseen and move in spec.secrets.unseen(position_of(state)):
        return play_unseen(state, move)
    lead_in = spec.notation.lead_ins.get(move.verb)
    if lead_in and lead_in in state.moves():
        state = state.play(lead_in)
    return state.play(text)
