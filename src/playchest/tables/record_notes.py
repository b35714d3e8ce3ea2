"""The comments in which a record keeps who played and when. Being comments, they may be faulty."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from playchest.ai.bot import is_level
from playchest.core.errors import OptionError
from playchest.core.game import Game
from playchest.core.text import split_lines
from playchest.tables.errors import Refusal
from playchest.tables.json_schema import list_of, request
from playchest.tables.limits import MAX_BOT_DELAY, MAX_WORD_LENGTH
from playchest.tables.setup import OWN_BOT_NAME, SEAT, Seat, Setup, load_for, read_seat
from playchest.tables.validation import check, decode_json

ENTERED_BY_HAND = "# entered_by_hand: yes\n"
THROWS_LEFT_OUT = "# A throw of one colour may stand for one that was not entered.\n"

_NOTE = re.compile(r"# (players|seats|date|robot_pause|own_bots|entered_by_hand|resigned): (.*)")
_PLAYERS = request({"seats": list_of(SEAT)})
_LATEST = 4_000_000_000


def write_notes(setup: Setup, when: float, resigned: bool = False) -> str:
    seats = [
        {name: value for name, value in vars(seat).items() if value and name != "remote"}
        for seat in setup.seats
    ]
    # These two would end the comment.
    players = json.dumps(seats, ensure_ascii=False).translate(
        {0x2028: r"\u2028", 0x2029: r"\u2029"}
    )
    notes = {"players": players, "date": datetime.fromtimestamp(int(when), UTC).isoformat()}
    if any(seat.bot for seat in setup.seats):
        notes["robot_pause"] = f"{setup.bot_delay:g}"
    if own := {seat.bot for seat in setup.seats if seat.bot and not is_level(setup.game, seat.bot)}:
        notes["own_bots"] = " ".join(sorted(own))
    if resigned:
        notes["resigned"] = "yes"
    lines = "".join(f"# {name}: {text}\n" for name, text in notes.items())
    return lines + ENTERED_BY_HAND if setup.entered_by_hand else lines


def read_notes(text: str, game: Game, longest_name: int) -> Setup:
    """Whatever is missing or faulty is as at a table of nameless people."""
    notes = _notes_in(text)
    setup = Setup(game, (Seat(),) * game.players, entered_by_hand=is_marked_as_entered(text))
    setup = replace(setup, throws_left_out=THROWS_LEFT_OUT.strip() in text)
    with suppress(KeyError, OptionError, Refusal):
        seats = _seats_in(notes, game)
        own_bots = list(filter(OWN_BOT_NAME.fullmatch, notes.get("own_bots", "").split()))
        load_for(seats, game.name, game.options, own_bots=own_bots)
        fitting = (
            replace(
                seat,
                name=seat.name[:longest_name],
                picture=seat.picture[:MAX_WORD_LENGTH],
                alias=seat.alias[:MAX_WORD_LENGTH],
                remote=False,
            )
            for seat in seats
        )
        setup = replace(setup, seats=tuple(fitting))
    with suppress(KeyError, ValueError, OverflowError, OSError):
        when = datetime.fromisoformat(notes["date"]).timestamp()
        setup = replace(setup, played_at=when if 0 < when < _LATEST else None)
    with suppress(KeyError, ValueError):
        pause = float(notes["robot_pause"])
        setup = replace(setup, bot_delay=pause if 0 <= pause <= MAX_BOT_DELAY else 0)
    return setup


def is_marked_as_entered(text: str) -> bool:
    return _notes_in(text).get("entered_by_hand") == "yes"


def is_marked_as_resigned(text: str) -> bool:
    return _notes_in(text).get("resigned") == "yes"


def _notes_in(text: str) -> dict[str, str]:
    return {found[1]: found[2].strip() for found in map(_NOTE.match, split_lines(text)) if found}


def _seats_in(notes: dict[str, str], game: Game) -> list[Seat]:
    """`seats` is how the terminal notes them: names and bot levels, with commas."""
    if "seats" not in notes:
        found = check(
            _PLAYERS, decode_json(f'{{"seats": {notes["players"]}}}'.encode(errors="replace"))
        )
        return list(map(read_seat, found["seats"]))
    entries = [entry.strip() for entry in notes["seats"].split(",")]
    return [
        read_seat({"bot": entry.lower()} if is_level(game, entry.lower()) else {"name": entry})
        for entry in entries
    ]
