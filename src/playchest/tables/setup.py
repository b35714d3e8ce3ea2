"""What is settled when a table opens: the game, who sits where, and the table's habits."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from http import HTTPStatus
from typing import Any, TypeAlias

from playchest.ai.bot import all_levels, is_level
from playchest.ai.ladder import next_level
from playchest.ai.registry import ai_of
from playchest.core.errors import OptionError, PositionError, either, quote
from playchest.core.game import Game, position_lines_of, spec_of
from playchest.core.json_type import Json
from playchest.core.move import Move, Moves
from playchest.core.positions import PositionLines
from playchest.games import load_untrusted
from playchest.tables.errors import Refusal, malformed
from playchest.tables.json_schema import NUMBER, OBJECT, SWITCH, TEXT, list_of, map_of, request
from playchest.tables.storage import checked_stored

OwnBots: TypeAlias = Mapping[str, Sequence[str]]
"""By game, the names under which a server offers its users' bots."""
OWN_BOT_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{0,19}")

SEAT = request(name=TEXT, picture=TEXT, bot=TEXT, remote=SWITCH, adapts=SWITCH, alias=TEXT) | {
    "title": "a seat"
}
_STORED = request(
    {
        "game": TEXT,
        "options": OBJECT,
        "seats": list_of(SEAT),
        "bot_delay": NUMBER,
        "take_backs": SWITCH,
    },
    position=map_of(TEXT),
    entered_by_hand=SWITCH,
    played_at=NUMBER,
    from_record=SWITCH,
    chance=list_of(TEXT),
    throws_left_out=SWITCH,
)
"""Without limits, since a limit on requests must never shut out a table already stored."""


@dataclass(frozen=True)
class Seat:
    name: str = ""
    picture: str = ""
    """The name of a picture that the client knows."""
    bot: str | None = None
    remote: bool = False
    adapts: bool = False
    """Whether its bot takes another level for a rematch, to keep the games close."""
    alias: str = ""
    """In place of a name that stays on the host's device, which alone knows whom it stands for."""

    def as_json(self) -> Json:
        return {
            name: value
            for name, value in vars(self).items()
            if value or name not in ("adapts", "alias")
        }


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: tuple[Seat, ...]
    bot_delay: float = 0
    take_backs: bool = True
    entered_by_hand: bool = False
    """It follows a game on a real board, so its table is a `FollowedTable`."""
    played_at: float | None = None
    """As the record said from which it was opened."""
    from_record: bool = False
    chance: Moves = ()
    """The game's first cards and dice, if they are not left to chance."""
    throws_left_out: bool = False
    """Some throws in the log that it began with only stand in for those on a real board."""

    @classmethod
    def from_request(cls, body: Json, own_bots: OwnBots) -> "Setup":
        seats = tuple(
            read_seat({key: value for key, value in seat.items() if key != "member"})
            for seat in body["seats"]
        )
        options, position = body.get("options", {}), body.get("position")
        game = load_for(seats, body["game"], options, position, own_bots.get(body["game"], ()))
        is_entered = body.get("entered_by_hand", False)
        if is_entered and any(seat.remote for seat in seats):
            raise malformed("a game that is entered by hand has one device, and so no remote seat")
        return cls(game, seats, body.get("bot_delay", 0), body.get("take_backs", True), is_entered)

    @classmethod
    def from_stored(cls, found: object) -> "Setup":
        stored = checked_stored(_STORED, found)
        game = load_untrusted(stored["game"], stored["options"], stored.get("position"))
        seats = tuple(Seat(**seat) for seat in stored["seats"])
        return cls(
            game,
            seats,
            stored["bot_delay"],
            stored["take_backs"],
            stored.get("entered_by_hand", False),
            stored.get("played_at"),
            stored.get("from_record", False),
            tuple(map(Move, stored.get("chance", ()))),
            stored.get("throws_left_out", False),
        )

    def after(self, winners: Collection[int]) -> "Setup":
        """For the next game, from the opening, once these seats have won this one."""
        people = [at for at, seat in enumerate(self.seats) if not seat.bot]
        seats = (
            replace(seat, bot=next_level(self.game, seat.bot, at, winners, people))
            if seat.adapts and seat.bot
            else seat
            for at, seat in enumerate(self.seats)
        )
        game = load_untrusted(self.game.name, self.game.options)
        return replace(self, game=game, seats=tuple(seats)).played_anew()

    def with_seat(self, number: int, **changes: Any) -> "Setup":
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return replace(self, seats=tuple(seats))

    def going_on_from(self, log: Moves) -> "Setup":
        """Only people at a real board can go on with cards that nobody has entered."""
        is_known = spec_of(self.game).notation.known_moves.issuperset(log)
        return self if is_known else replace(self, entered_by_hand=True)

    def played_anew(self) -> "Setup":
        return replace(self, played_at=None, from_record=False, chance=(), throws_left_out=False)

    @cached_property
    def hosts_seats(self) -> tuple[int, ...]:
        return tuple(at for at, seat in enumerate(self.seats) if not (seat.bot or seat.remote))

    @cached_property
    def has_guests(self) -> bool:
        return any(seat.remote for seat in self.seats)

    @property
    def as_json(self) -> Json:
        unshown = {"chance": list(map(str, self.chance)), "throws_left_out": self.throws_left_out}
        return self.as_shown | {name: value for name, value in unshown.items() if value}

    @cached_property
    def as_shown(self) -> Json:
        """Without the cards to come. Every snapshot shares it, so never change it."""
        unusual = {
            "position": dict(position_lines_of(self.game)),
            "entered_by_hand": self.entered_by_hand,
            "played_at": self.played_at,
            "from_record": self.from_record,
        }
        return {name: value for name, value in unusual.items() if value} | {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": [seat.as_json() for seat in self.seats],
            "bot_delay": self.bot_delay,
            "take_backs": self.take_backs,
        }


def read_seat(fields: Json) -> Seat:
    labels: Json = {key: _label(key, fields.get(key, "")) for key in ("name", "picture", "alias")}
    seat = Seat(**fields | labels)
    if seat.bot is not None and seat.remote:
        raise malformed("a seat is a bot's or remote, not both")
    return seat


def _label(key: str, text: str) -> str:
    """One line of text for people to read."""
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text):
        raise malformed(f"{key} must not hold control characters, as {quote(text)} does")
    return text.strip()


def load_for(
    seats: Sequence[Seat],
    name: str,
    options: Mapping[str, object],
    position: PositionLines | None = None,
    own_bots: Collection[str] = (),
) -> Game:
    """The game, if these seats can play it."""
    if all(seat.bot is not None for seat in seats):
        raise malformed("at least one seat must be a person's")
    try:
        game = load_untrusted(name, {"players": len(seats), **options}, position)
        for seat in seats:
            if seat.bot is not None and seat.bot not in own_bots:
                _require_bot(game, seat.bot, own_bots)
    except PositionError as error:
        fault = {"code": error.code, "facts": error.facts}
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        raise Refusal(status, "bad_position", str(error), fault=fault) from error
    except OptionError as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "bad_option", str(error)) from error
    if game.players != len(seats):
        raise malformed(f"players is {quote(game.players)}, but there are {len(seats)} seats")
    _check_ladder(seats, game)
    return game


def _require_bot(game: Game, level: str, own_bots: Collection[str]) -> None:
    if not is_level(game, level):
        choices = either(dict.fromkeys([*all_levels(game), *own_bots]))
        raise OptionError(f"there is no bot {quote(level)}; choose {choices}")


def _check_ladder(seats: Sequence[Seat], game: Game) -> None:
    ladder = ai_of(game).ladder
    if any(seat.adapts and seat.bot not in ladder for seat in seats):
        if not ladder:
            raise malformed(f"{game.name} has no bot that adapts")
        raise malformed(f"a seat that adapts needs the bot {either(ladder)}")
