"""Advice for the seat on turn."""

from collections.abc import Mapping
from dataclasses import dataclass

from playchest.core.bot import STEADY, require_turn
from playchest.core.game import View, position_of, rules_of
from playchest.core.move import Move
from playchest.core.rules import Json


@dataclass(frozen=True)
class Hint:
    best: Move
    moves: Mapping[Move, float]
    """Every legal move, best first, with the chance of winning if expert play follows it."""
    code: str
    """A stable name for the reason."""
    reason: str
    """Something true that speaks for the best move, in a child's words."""


def hint(view: View) -> Hint:
    """The best move for the seat whose view this is, which must be on turn."""
    require_turn(view)
    rules = rules_of(view.game)
    chances, code = rules.advise(position_of(view), view.log)
    moves = {move: min(max(float(chance), 0.0), 1.0) for move, chance in chances.items()}
    return Hint(next(iter(moves)), moves, code, rules.advice_reasons[code])


def hint_as_json(view: View) -> Json:
    advice = hint(view)
    return {
        "best": advice.best,
        "code": advice.code,
        "reason": advice.reason,
        "moves": [{"move": move, "win": round(win, 4)} for move, win in advice.moves.items()],
    }


def suggestion_as_json(view: View) -> Json:
    """The moves that `steady` likes best. They are plainer than a hint, and need no compiling."""
    rules, moves = rules_of(view.game), view.moves()
    favourites = rules.bots[STEADY]
    if favourites is None or len(moves) == 1:
        return {"moves": list(moves)}
    return {"moves": list(favourites(position_of(view), moves, view.log))}
