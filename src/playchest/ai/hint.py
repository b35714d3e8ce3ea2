"""Advice for the seat on turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from playchest.ai.bot import STEADY, require_turn
from playchest.ai.registry import ai_of
from playchest.ai.spec import Advisor
from playchest.core.errors import OptionError
from playchest.core.game import Game, View, position_of
from playchest.core.json_type import Json
from playchest.core.move import Move


@dataclass(frozen=True)
class Hint:
    best: Move
    moves: Mapping[Move, float]
    """Every legal move, best first, with the chance of winning if expert play follows it."""
    code: str
    """A stable name for the reason."""
    reason: str
    """Something true that speaks for the best move, in a child's words."""


def advisor_for(game: Game) -> Advisor:
    if (advisor := ai_of(game).advisor) is None:
        raise OptionError(f"{game.name} has no expert, so it has no hints or reviews")
    return advisor.load()


def hint(view: View) -> Hint:
    """The best move for the seat whose view this is, which must be on turn."""
    require_turn(view)
    advisor = advisor_for(view.game)
    chances, code = advisor.advise(position_of(view), view.log)
    moves = {move: min(max(float(chance), 0.0), 1.0) for move, chance in chances.items()}
    return Hint(next(iter(moves)), moves, code, advisor.reasons[code])


def hint_as_json(advice: Hint) -> Json:
    return {
        "best": advice.best,
        "code": advice.code,
        "reason": advice.reason,
        "moves": [{"move": move, "win": round(win, 4)} for move, win in advice.moves.items()],
    }


def suggestion_as_json(view: View) -> Json:
    """The moves that `steady` likes best. They are plainer than a hint, and need no compiling."""
    favourites, moves = ai_of(view.game).bots.get(STEADY), view.moves()
    if favourites is None or len(moves) == 1:
        return {"moves": list(moves)}
    return {"moves": list(favourites(position_of(view), moves, view.log))}
