"""Who plays in the terminal."""

from collections import Counter
from dataclasses import dataclass

from playchest.ai.bot import is_level
from playchest.ai.careless import blind_lots
from playchest.cli.terminal import BadInput, printable
from playchest.core.errors import OptionError, quote
from playchest.core.game import Game


def split_seats(text: str) -> list[str]:
    entries = [printable(entry.strip()) for entry in text.split(",")]
    if not all(entries):
        raise BadInput(f"--seats has an empty seat in {quote(text)}; write it as Ada,Ben,steady")
    return entries


@dataclass(frozen=True)
class Lineup:
    """One entry per seat: a bot's level, or else a person's name."""

    game: Game
    entries: list[str]

    def __post_init__(self) -> None:
        if len(self.entries) != self.game.players:
            seats, players = len(self.entries), self.game.players
            raise BadInput(f"--seats names {seats} seats, but the game is for {players} players")
        for entry in self.entries:
            blind_lots(entry.lower())  # a faulty share is refused here, before any play

    @classmethod
    def recalled(cls, game: Game, noted: str | None) -> "Lineup":
        """As a record's comment has it. It is only a comment, so a faulty one seats people."""
        try:
            return cls(game, split_seats(noted or ""))
        except (BadInput, OptionError):
            return cls(game, [f"Player {seat + 1}" for seat in range(game.players)])

    @property
    def bots(self) -> dict[int, str]:
        lowered = enumerate(map(str.lower, self.entries))
        return {seat: each for seat, each in lowered if is_level(self.game, each)}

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
