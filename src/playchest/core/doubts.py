"""Whether the position that a game starts from could arise in play."""

from playchest.core.errors import PositionError
from playchest.core.game import Game, position_lines_of, position_of, spec_of


def doubts_about(game: Game) -> list[PositionError]:
    spec = spec_of(game)
    if not (spec.positions and position_lines_of(game)):
        return []
    return list(spec.positions.doubts(spec.rules.opening(game.options), position_of(game.start())))
