"""Every operation of the API.

Both builds dispatch from this table and check requests by it. The OpenAPI description and the
client's types are derived from it.
"""

from collections.abc import Sequence
from functools import partial
from http import HTTPStatus

from playchest.core.doubts import doubts_about
from playchest.core.errors import PositionError, RecordWarning
from playchest.core.json_type import Json
from playchest.games import GAMES
from playchest.puzzles.registry import PUZZLE_SPECS
from playchest.puzzles.trail import trail_of
from playchest.tables import thinking
from playchest.tables.json_schema import (
    COUNT,
    NUMBER,
    OBJECT,
    PLAIN_TEXT,
    SWITCH,
    TEXT,
    WHOLE,
    answer,
    list_of,
    map_of,
    named,
    or_null,
    request,
    text,
)
from playchest.tables.limits import (
    MAX_BOT_DELAY,
    MAX_NAME_LENGTH,
    MAX_POSITION_LINE,
    MAX_PUZZLE_CHANCE,
    MAX_PUZZLE_RECORD,
    MAX_QR_TEXT_LENGTH,
    MAX_SEATS,
    MAX_SHELF_TOKENS,
    MAX_TEXT_LENGTH,
    MAX_WORD_LENGTH,
)
from playchest.tables.operation import TABLE_PATH, Call, Operation
from playchest.tables.puzzle_table import Attempt
from playchest.tables.records import read_for_table
from playchest.tables.setup import Seat, Setup, load_for, read_seat
from playchest.tables.thinking import Thinking
from playchest.tables.winnable import is_winnable

_SHORT_TEXT, _WORD = text(MAX_TEXT_LENGTH), text(MAX_WORD_LENGTH)
_SITTER = {"bot": _WORD, "remote": SWITCH}


def operations(max_name_length: int = MAX_NAME_LENGTH) -> dict[str, Operation]:
    """By name. The busiest come first, since the server tries its routes in this order."""
    return _PLAYING | _ADVICE | _PUZZLES | _opening(max_name_length) | _HOSTING | _ABOUT_THE_HOST


_PLAYING = {
    "move": Operation(
        "POST",
        f"{TABLE_PATH}/moves",
        "Make a move",
        lambda call: call.tables.playing.move(
            call.ticket, **call.body, seat=call.numbers.get("seat")
        ),
        named("Snapshot"),
        request({"version": WHOLE, "move": _SHORT_TEXT}),
        query=("seat",),
        always_adds_event=True,
    ),
    "look": Operation(
        "GET",
        TABLE_PATH,
        "Look at a table",
        lambda call: call.tables.playing.look(call.ticket, **call.numbers),
        named("Snapshot"),
        query=("seat", "since"),
    ),
    "take_back": Operation(
        "POST",
        f"{TABLE_PATH}/take-backs",
        "Take a choice back",
        lambda call: call.tables.playing.take_back(
            call.ticket, **call.body, seat=call.numbers.get("seat")
        ),
        named("Snapshot"),
        request({"version": WHOLE}, to_choice=SWITCH),
        query=("seat",),
    ),
    "reveal": Operation(
        "POST",
        f"{TABLE_PATH}/reveals",
        "Enter or correct a secret card of a game that is entered by hand",
        lambda call: call.tables.playing.reveal(call.ticket, **call.body),
        named("Snapshot"),
        request({"version": WHOLE, "index": COUNT, "move": _SHORT_TEXT}),
    ),
    "resign": Operation(
        "POST",
        f"{TABLE_PATH}/resignation",
        "End a game that can no longer be won",
        lambda call: call.tables.playing.resign(call.ticket, **call.body),
        named("Snapshot"),
        request({"version": WHOLE}),
    ),
    "record": Operation(
        "GET",
        f"{TABLE_PATH}/record",
        "The game's record",
        lambda call: call.tables.playing.record(call.ticket, bool(call.numbers.get("players"))),
        PLAIN_TEXT,
        query=("players",),
    ),
}

_ADVICE = {
    "hint": Operation(
        "GET",
        f"{TABLE_PATH}/hint",
        "Advice for the seat on turn",
        lambda call: thinking.about_hint(*call.tables.playing.to_advise(call.ticket)),
        named("Hint"),
    ),
    "suggestion": Operation(
        "GET",
        f"{TABLE_PATH}/suggestion",
        "The moves that steady likes best",
        lambda call: thinking.about_suggestion(*call.tables.playing.view_on_turn(call.ticket)),
        named("Suggestion"),
    ),
    "review": Operation(
        "GET",
        f"{TABLE_PATH}/review",
        "Whether other choices would have won",
        lambda call: thinking.about_review(*call.tables.playing.to_review(call.ticket)),
        answer({"sides": list_of(named("Review"))}),
    ),
}


def _try_puzzle(call: Call) -> Thinking:
    body = call.body
    moves = tuple(body.get("moves", ()))
    return thinking.about_puzzle(
        Attempt(body["record"], tuple(body["chance"]), body["goal"], moves)
    )


def _own_puzzle(call: Call) -> Thinking:
    state, _ = call.tables.playing.to_review(call.ticket)
    return thinking.about_own_puzzle(state, call.numbers.get("move", 0))


_PUZZLES = {
    "puzzles": Operation(
        "GET",
        "/api/puzzles",
        "Each game's trail",
        lambda _: {game: trail_of(game) for game in PUZZLE_SPECS},
        map_of(list_of(named("TrailPuzzle"))),
    ),
    "try_puzzle": Operation(
        "POST",
        "/api/puzzles/tries",
        "A puzzle after some moves",
        _try_puzzle,
        named("Snapshot"),
        request(
            {
                "record": text(MAX_PUZZLE_RECORD),
                "chance": list_of(_WORD, maxItems=MAX_PUZZLE_CHANCE),
                "goal": _WORD,
            },
            moves=list_of(_WORD, maxItems=2 * MAX_PUZZLE_CHANCE),
        ),
    ),
    "own_puzzle": Operation(
        "GET",
        f"{TABLE_PATH}/puzzle",
        "A move that went wrong, as a puzzle",
        _own_puzzle,
        answer({"puzzle": or_null(named("Puzzle"))}),
        query=("move",),
    ),
}


def _open_table(call: Call) -> Json:
    hosting = call.tables.hosting
    setup = Setup.from_request(call.body, hosting.own_bots)
    if "party" in call.body:
        members = [seat.get("member") for seat in call.body["seats"]]
        opened = hosting.open_for_party(setup, call.is_owner, call.body["party"], members)
    else:
        opened = hosting.open(setup, call.is_owner)
    return _with_warnings(opened, doubts_about(setup.game))


def _try_rules(call: Call) -> Json:
    game = load_for([Seat()] * 2, call.body["game"], call.body["options"])
    return {"winnable": is_winnable(game)}


def _reseat(call: Call) -> Json:
    sitter = dict(call.body)
    same_device = sitter.pop("same_device", False)
    seat = call.numbers["seat"]
    return call.tables.hosting.reseat(call.ticket, seat, read_seat(sitter), same_device)


def _open_record(call: Call) -> Json:
    setup, log, warnings, resigned = call.body
    return _with_warnings(call.tables.hosting.open(setup, call.is_owner, log, resigned), warnings)


def _with_warnings(opened: Json, warnings: Sequence[PositionError | RecordWarning]) -> Json:
    """Each has a code and facts, and a record's has a line."""
    told = [
        {"detail": str(each), "code": each.code, "facts": each.facts}
        | ({"line": each.line} if isinstance(each, RecordWarning) else {})
        for each in warnings
    ]
    return opened | {"warnings": told} if told else opened


def _opening(max_name_length: int) -> dict[str, Operation]:
    seat = request(
        name=text(max_name_length),
        picture=_WORD,
        alias=_WORD,
        member=_WORD,
        adapts=SWITCH,
        **_SITTER,
    ) | {"title": "a seat"}
    return {
        "open_table": Operation(
            "POST",
            "/api/tables",
            "Open a table",
            _open_table,
            named("Opened"),
            request(
                {
                    "game": _WORD | {"enum": list(GAMES)},
                    "seats": list_of(seat, minItems=1, maxItems=MAX_SEATS),
                },
                options=OBJECT,
                bot_delay=NUMBER
                | {"minimum": 0, "maximum": MAX_BOT_DELAY, "description": "seconds"},
                take_backs=SWITCH,
                position=map_of(text(MAX_POSITION_LINE)),
                entered_by_hand=SWITCH,
                party=_SHORT_TEXT,
            ),
            status=HTTPStatus.CREATED,
            opens_table=True,
        ),
        "try_rules": Operation(
            "POST",
            "/api/rules",
            "Whether a game can be won under these options",
            _try_rules,
            answer({"winnable": SWITCH}),
            request({"game": _WORD | {"enum": list(GAMES)}, "options": OBJECT}),
            opens_table=True,
        ),
        "open_record": Operation(
            "POST",
            "/api/records",
            "Open a record",
            _open_record,
            named("Opened"),
            PLAIN_TEXT,
            read_text=partial(read_for_table, max_name_length),
            status=HTTPStatus.CREATED,
            opens_table=True,
        ),
        "branch": Operation(
            "POST",
            f"{TABLE_PATH}/branches",
            "Play on from an earlier move",
            lambda call: call.tables.hosting.branch(
                call.ticket, call.body["moves"], call.body.get("same_chance", False)
            ),
            named("Opened"),
            request({"moves": COUNT}, same_chance=SWITCH),
            status=HTTPStatus.CREATED,
            opens_table=True,
        ),
        "shelf": Operation(
            "POST",
            "/api/shelf",
            "The tables that some tokens open",
            lambda call: call.tables.shelf.page(**call.body),
            named("Shelf"),
            request(
                {"tokens": list_of(TEXT, maxItems=MAX_SHELF_TOKENS)},
                skip=COUNT,
                over=SWITCH,
                by_owner=SWITCH,
            ),
        ),
    }


_HOSTING = {
    "delete_table": Operation(
        "DELETE",
        TABLE_PATH,
        "Delete a table",
        lambda call: call.tables.hosting.delete(call.ticket),
        None,
        status=HTTPStatus.NO_CONTENT,
    ),
    "allow_take_backs": Operation(
        "PUT",
        f"{TABLE_PATH}/take-backs",
        "Switch take-backs on or off",
        lambda call: call.tables.hosting.allow_take_backs(call.ticket, call.body["allowed"]),
        None,
        request({"allowed": SWITCH}),
        status=HTTPStatus.NO_CONTENT,
    ),
    "join": Operation(
        "POST",
        "/api/join",
        "Take up an invitation",
        lambda call: call.tables.auth.join(**call.body),
        named("Admission"),
        request({"code": _SHORT_TEXT}, nonce=_SHORT_TEXT),
        needs_server=True,
    ),
    "reseat": Operation(
        "PUT",
        f"{TABLE_PATH}/seats/{{seat}}",
        "Give a seat to a guest, a bot or the host",
        _reseat,
        named("Invitation"),
        request(**_SITTER, same_device=SWITCH),
        needs_server=True,
    ),
    "give_alias": Operation(
        "PUT",
        f"{TABLE_PATH}/seats/{{seat}}/alias",
        "Erase a seat's name, and put an alias in its place",
        lambda call: call.tables.hosting.give_alias(
            call.ticket, call.numbers["seat"], read_seat(call.body).alias
        ),
        None,
        request({"alias": _WORD}),
        status=HTTPStatus.NO_CONTENT,
        needs_server=True,
    ),
    "invitations": Operation(
        "GET",
        f"{TABLE_PATH}/invitations",
        "The seats whose invitations have been used",
        lambda call: call.tables.hosting.invitations(call.ticket),
        answer({"used": list_of(COUNT), "returnable": list_of(COUNT)}),
        needs_server=True,
    ),
    "invite_onlookers": Operation(
        "POST",
        f"{TABLE_PATH}/onlookers",
        "A new code for onlookers",
        lambda call: call.tables.hosting.invite_onlookers(call.ticket),
        named("Invitation"),
        needs_server=True,
    ),
    "rematch": Operation(
        "POST",
        f"{TABLE_PATH}/rematch",
        "Start or follow the rematch",
        lambda call: {"id": call.tables.hosting.rematch(call.ticket), "token": call.token},
        named("Admission"),
        opens_table=True,
        needs_server=True,
    ),
    "gather": Operation(
        "POST",
        f"{TABLE_PATH}/gathering",
        "Bring the party back to this table",
        lambda call: call.tables.hosting.gather(call.ticket),
        None,
        status=HTTPStatus.NO_CONTENT,
        needs_server=True,
    ),
    "party": Operation(
        "GET",
        "/api/party",
        "Where this token's party is now, and its guests",
        lambda call: call.tables.parties.describe(call.token),
        named("Party"),
        needs_server=True,
    ),
    "remove_guest": Operation(
        "POST",
        "/api/party/removals",
        "Take a guest out of the party",
        lambda call: call.tables.parties.remove(call.token, call.body["member"]),
        None,
        request({"member": _WORD}),
        status=HTTPStatus.NO_CONTENT,
        needs_server=True,
    ),
}

_ABOUT_THE_HOST = {
    "health": Operation("GET", "/healthz", "Whether the server is ready", None, OBJECT),
    "openapi": Operation("GET", "/openapi.json", "This description", None, OBJECT),
    "games": Operation(
        "GET", "/api/games", "The games, options and bots", None, named("Catalogue")
    ),
    "network": Operation(
        "GET", "/api/network", "Where other devices find the server", None, named("Network")
    ),
    "change_network": Operation(
        "PUT",
        "/api/network",
        "Open or close it to the home network",
        None,
        named("Network"),
        request({"open": SWITCH}),
    ),
    "qr": Operation(
        "POST",
        "/api/qr",
        "A QR code",
        None,
        answer({"rows": list_of(TEXT)}),
        request({"text": text(MAX_QR_TEXT_LENGTH)}),
    ),
}
