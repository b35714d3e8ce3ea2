"""What is settled when a table opens: the game, who sits where, and the table's habits."""

from dataclasses import asdict, dataclass
from http import HTTPStatus

from playchest.core.bot import bot
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game
from playchest.core.rules import Json
from playchest.games import load_untrusted
from playchest.tables.fields import Fields
from playchest.tables.refusal import Refusal, malformed

LONGEST_NAME = 40
LONGEST_BOT_DELAY = 3600
_MOST_SEATS = 100  # each game has a lower limit of its own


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
    def from_request(cls, body: object) -> "Setup":
        keys = ("game", "options", "seats", "bot_delay", "take_backs")
        fields = Fields(body, "the request", keys)
        name = fields.text("game", LONGEST_NAME)
        seats = tuple(_read_seat(seat) for seat in fields.items("seats", _MOST_SEATS))
        if all(seat.bot is not None for seat in seats):
            raise malformed("at least one seat must be a person's")
        game = _load_for(seats, name, fields.mapping("options"))
        delay = fields.seconds("bot_delay", LONGEST_BOT_DELAY)
        return cls(game, seats, delay, fields.switch("take_backs", True))

    @classmethod
    def from_stored(cls, stored: Json) -> "Setup":
        """Not `from_request`: a limit on requests must never shut out a table already stored."""
        game = load_untrusted(stored["game"], stored["options"])
        seats = tuple(Seat(**seat) for seat in stored["seats"])
        return cls(game, seats, stored["bot_delay"], stored["take_backs"])

    def as_json(self) -> Json:
        return {
            "game": self.game.name,
            "options": dict(self.game.options),
            "seats": [asdict(seat) for seat in self.seats],
            "bot_delay": self.bot_delay,
            "take_backs": self.take_backs,
        }


def _read_seat(value: object) -> Seat:
    fields = Fields(value, "a seat", ("name", "picture", "bot", "remote"))
    seat = Seat(
        name=fields.label("name", LONGEST_NAME),
        picture=fields.label("picture", LONGEST_NAME),
        bot=fields.text("bot", LONGEST_NAME) if "bot" in fields else None,
        remote=fields.switch("remote", False),
    )
    if seat.bot is not None and seat.remote:
        raise malformed("a seat is a bot's or remote, not both")
    return seat


def _load_for(seats: tuple[Seat, ...], name: str, options: dict[str, object]) -> Game:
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
