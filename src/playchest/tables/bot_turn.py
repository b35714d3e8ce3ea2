"""One move that a bot is asked for."""

from typing import NamedTuple

from playchest.ai.bot import BotAmongPeople, default_level, is_level, levels
from playchest.ai.policy import STEADY
from playchest.core.game import View
from playchest.core.move import Move


class BotTurn(NamedTuple):
    """All that a bot is given for one move. It pickles, so another process can do the thinking."""

    view: View
    level: str
    seed: int

    @property
    def is_built_in(self) -> bool:
        """Otherwise it is a user's bot, which only a server that was started with it can run."""
        return is_level(self.view.game, self.level)

    def must_think(self) -> bool:
        if not self.is_built_in:
            return len(self.view.moves()) > 1
        return BotAmongPeople(self.view.game, self.level, self.seed).must_think(self.view)

    def choose(self) -> Move:
        """For a user's bot, a built-in one stands in."""
        level = self.level if self.is_built_in else default_level(self.view.game)
        move = BotAmongPeople(self.view.game, level, self.seed).choose(self.view)
        if move not in self.view.moves():
            raise ValueError(f"the bot {self.level} chose a move that is not allowed")
        return move

    def attempts(self) -> list["BotTurn"]:
        """What to try if it fails: itself once more, and then each weaker level."""
        if not self.is_built_in:
            return self._replace(level=default_level(self.view.game)).attempts()
        ranked = levels(self.view.game)
        weaker = reversed(ranked[: ranked.index(self.level if self.level in ranked else STEADY)])
        return [self, self, *(self._replace(level=level) for level in weaker)]
