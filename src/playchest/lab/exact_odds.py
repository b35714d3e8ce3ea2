"""Figures that need no simulation."""

from collections.abc import Iterable

from playchest.ai.registry import ai_of
from playchest.core.errors import OptionError
from playchest.core.game import Game, position_of
from playchest.lab.match import Match
from playchest.lab.simulation import match_for


def exact(game: str | Game, bots: Iterable[object], /, **options: int | str) -> tuple[float, ...]:
    """Each seat's chance of winning, with the bots in seat order. Only small games allow it."""
    return exact_for(match_for(game, bots, options, seed=0))


def exact_for(match: Match) -> tuple[float, ...]:
    if (solve := ai_of(match.game).exact_odds) is None:
        raise OptionError(f"{match.game.name} is too large to work out exactly; simulate it")
    if match.start or not all(isinstance(each, str) for each in match.bots):
        raise OptionError("exact figures are for built-in bots, from the opening")
    return tuple(round(each, 6) for each in solve(position_of(match.game.start()), match.names))
