"""What is settled when a table opens: the game, who sits where, and the table's habits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from http import HTTPStatus

from playchest.ai.bot import bot
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game
from playchest.core.json_type import Json
from playchest.games import load_untrusted
from playchest.tables.errors import Refusal, malformed
from playchest.tables.validation import Fields

MAX_WORD_LENGTH = 40
"""Of the name of a game, a bot's level or a picture."""
MAX_NAME_LENGTH = 40
"""Of a player, unless a server is told otherwise."""
MAX_BOT_DELAY = 3600
_MAX_SEATS = 100  # each game has a lower limit of its own


@dataclass(frozen=True)
class Seat:
    name: str = ""
    picture: str = ""
    """The name of a picture that the client knows."""
    bot: str | None = None
    remote: bool = False


@dataclass(frozen=True)
class Setup:
    game: Game
    seats: tuple[Seat, ...]
    bot_delay: float = 0
    take_backs: bool = True

    @classmethod
    def from_request(cls, body: object, longest_name: int) -> "Setup":
        keys = ("game", "options", "seats", "bot_delay", "take_backs")
        fields = Fields(body, "the request", keys)
        name = fields.text("game", MAX_WORD_LENGTH)
        seats = tuple(read_seat(seat, longest_name) for seat in fields.items("seats", _MAX_SEATS))
        game = load_for(seats, name, fields.mapping("options"))
        delay = fields.seconds("bot_delay", MAX_BOT_DELAY)
        return cls(game, seats, delay, fields.switch("take_backs", True))

    @classmethod
    def from_stored(cls, stored: Json) -> "Setup":
        """Not `from_request`: a limit on requests must never shut out a table already stored."""
        game = load_untrusted(stored["game"], stored["options"])
        seats = tuple(Seat(**seat) for seat in stored["seats"])
        return cls(game, seats, stored["bot_delay"], stored["take_backs"])

    @property
    def hosts_seats(self) -> tuple[int, ...]:
        return tuple(at for at, seat in enumerate(self.seats) if not (seat.bot or seat.remote))

    def as_json(self) -> Json:
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": [vars(seat).copy() for seat in self.seats],
            "bot_delay": self.bot_delay,
            "take_backs": self.take_backs,
        }


def read_seat(value: object, longest_name: int) -> Seat:
    fields = Fields(value, "a seat", ("name", "picture", "bot", "remote"))
    seat = Seat(
        name=fields.label("name", longest_name),
        picture=fields.label("picture", MAX_WORD_LENGTH),
        bot=fields.text("bot", MAX_WORD_LENGTH) if "bot" in fields else None,
        remote=fields.switch("remote", False),
    )
    if seat.bot is not None and seat.remote:
        raise malformed("a seat is a bot's or remote, not both")
    return seat


def load_for(seats: Sequence[Seat], name: str, options: Mapping[str, object]) -> Game:
    """The game, if these seats can play it."""
    if all(seat.bot is not None for seat in seats):
        raise malformed("at least one seat must be a person's")
    try:
        game = load_untrusted(name, {"players": len(seats), **options})
        for seat in seats:
            if seat.bot is not None:
                bot(game, seat.bot, seed=0)
    except OptionError as error:
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "bad_option", str(error)) from error
    if game.players != len(seats):
        raise malformed(f"players is {quote(game.players)}, but there are {len(seats)} seats")
    return game
