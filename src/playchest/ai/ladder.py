"""Keeping games close: a bot's level goes up after a loss and down after a win, between games."""

from collections.abc import Collection

from playchest.ai.registry import ai_of
from playchest.core.game import Game


def next_level(
    game: Game, level: str, seat: int, winners: Collection[int], people: Collection[int]
) -> str:
    """A weighted staircase. It settles where the bot wins its share: one game in `players`."""
    ladder = ai_of(game).ladder
    if level not in ladder or not winners:
        return level
    if seat not in winners:
        step = 1
    else:
        step = 0 if any(person in winners for person in people) else 1 - game.players
    return ladder[min(max(ladder.index(level) + step, 0), len(ladder) - 1)]
