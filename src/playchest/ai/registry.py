"""Finding a game's bots. Each game's are imported when they are first wanted."""

from functools import cache

from playchest.ai.spec import GameAI, Lazy, Statistics
from playchest.core.game import Game
from playchest.games import GAMES

_AI: dict[str, Lazy[GameAI]] = {
    "throttle": Lazy("playchest.ai.throttle:AI"),
    "treasure": Lazy("playchest.ai.treasure:AI"),
}


@cache
def ai_named(name: str) -> GameAI:
    """A game that is not listed here gets the defaults, and so the `random` bot alone."""
    if name in _AI:
        return _AI[name].load()
    return GameAI(statistics=Statistics(GAMES[name].rules.endings))


def ai_of(game: Game) -> GameAI:
    return ai_named(game.name)
