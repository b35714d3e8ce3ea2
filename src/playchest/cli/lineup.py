"""Who plays in the terminal."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches

from playchest.ai.bot import all_levels, is_level
from playchest.ai.careless import blind_lots
from playchest.ai.own_bots import REFERENCE
from playchest.cli.saved_game import SEATS_COMMENT
from playchest.cli.terminal import BadInput
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game
from playchest.core.text import printable
from playchest.tables.limits import MAX_NAME_LENGTH
from playchest.tables.record_notes import read_notes
from playchest.tables.setup import Seat


def split_seats(text: str) -> list[str]:
    entries = [printable(entry.strip()) for entry in text.split(",")]
    if not all(entries):
        raise BadInput(f"--seats has an empty seat in {quote(text)}; write it as Ada,Ben,steady")
    return entries


def _persons_entry(game: Game, seat: Seat, number: int) -> str:
    """One that is never taken for two seats, or for a bot."""
    name = " ".join(printable(seat.name).replace(",", " ").split()) or seat.picture.capitalize()
    is_level_name = name.lower().partition(":")[0] in all_levels(game)
    return f"Player {number + 1}" if is_level_name or not name else name


@dataclass(frozen=True)
class Lineup:
    """One entry per seat: a bot's level, a user's bot as `module:name`, or a person's name."""

    game: Game
    entries: list[str]
    runs_own_bots: bool = False
    """Only if the entries were typed. A record must not be able to have code imported."""

    def __post_init__(self) -> None:
        if len(self.entries) != self.game.players:
            seats, players = len(self.entries), self.game.players
            raise BadInput(f"--seats names {seats} seats, but the game is for {players} players")
        for entry in self.entries:
            blind_lots(entry.lower())  # a faulty share is refused here, before any play

    @classmethod
    def recalled(cls, game: Game, record: str) -> "Lineup":
        """As a record's comments have it. They are only comments, so faulty ones seat people."""
        with suppress(BadInput, OptionError):
            if noted := SEATS_COMMENT.search(record):
                return cls(game, split_seats(noted[1]))
        seats = enumerate(read_notes(record, game, MAX_NAME_LENGTH).seats)
        return cls(game, [seat.bot or _persons_entry(game, seat, at) for at, seat in seats])

    def likely_slips(self) -> dict[str, str]:
        """People's names that look like a bot's level, each with that level."""
        names, levels = (self.entries[seat] for seat in self.people), all_levels(self.game)
        close = {
            name: get_close_matches(name.lower().partition(":")[0], levels, 1, 0.75)
            for name in names
        }
        return {name: found[0] for name, found in close.items() if found}

    @property
    def bots(self) -> dict[int, str]:
        lowered = enumerate(map(str.lower, self.entries))
        levels = {seat: each for seat, each in lowered if is_level(self.game, each)}
        return levels | self.own_bots if self.runs_own_bots else levels

    @property
    def levels(self) -> list[str | None]:
        """By seat. A user's own bot has none, like a person."""
        return [
            each if is_level(self.game, each) else None for each in map(str.lower, self.entries)
        ]

    @property
    def own_bots(self) -> dict[int, str]:
        return {seat: each for seat, each in enumerate(self.entries) if REFERENCE.fullmatch(each)}

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self.entries)) if seat not in self.bots]

    @property
    def names(self) -> list[str]:
        """Distinct, so that two seats are never mixed up."""
        bots = self.bots
        names = [f"Bot {bots[s]}" if s in bots else each for s, each in enumerate(self.entries)]
        uses = Counter(names)
        return [name if uses[name] == 1 else f"{name} ({s + 1})" for s, name in enumerate(names)]
