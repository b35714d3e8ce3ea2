"""Advice for the seat on turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape

from playchest.ai.bot import require_turn
from playchest.ai.policy import STEADY
from playchest.ai.registry import ai_of
from playchest.ai.spec import Advisor, Facts, as_estimate
from playchest.core.errors import OptionError
from playchest.core.game import Game, View, position_of
from playchest.core.json_type import Json
from playchest.core.move import Move, Moves


@dataclass(frozen=True)
class Hint:
    best: Move
    moves: Mapping[Move, float]
    """Every legal move, best first, with its chance of winning. Only what is certain is 0 or 1."""
    code: str
    """A stable name for the reason."""
    reason: str
    """Something true that speaks for the best move, in a child's words."""
    facts: Facts = field(default_factory=dict)
    """What the reason names, such as a car and its squares to go."""

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>{escape(move)}</td><td>{as_percent(chance, 1)}</td></tr>"
            for move, chance in self.moves.items()
        )
        advice = f"<p><b>{escape(self.best)}</b>: {escape(self.reason)}.</p>"
        return f"{advice}<table><tr><th>Move</th><th>Wins</th></tr>{rows}</table>"


def advisor_for(game: Game) -> Advisor:
    if (advisor := ai_of(game).advisor) is None:
        raise OptionError(f"{game.name} has no expert, so it has no hints or reviews")
    return advisor.load()


def hint(view: View) -> Hint:
    """The best move for the seat whose view this is, which must be on turn."""
    require_turn(view)
    advisor = advisor_for(view.game)
    chances, code, facts = advisor.advise(position_of(view), view.log)
    reason = advisor.reasons[code].format_map(facts)
    return Hint(next(iter(chances)), chances, code, reason, dict(facts))


def hint_as_json(advice: Hint) -> Json:
    return {
        "best": advice.best,
        "code": advice.code,
        "reason": advice.reason,
        "facts": advice.facts,
        "moves": [{"move": move, "win": _rounded(win)} for move, win in advice.moves.items()],
    }


def _rounded(chance: float) -> float:
    return chance if chance in (0, 1) else as_estimate(round(chance, 4))


def as_percent(chance: float, digits: int = 0) -> str:
    """Such as "72%". What only rounds to certainty is "<1%" or ">99%"."""
    least = 10 ** -(2 + digits)
    if 0 < chance < least / 2:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if 1 - least / 2 <= chance < 1 else f"{chance:.{digits}%}"


def suggestions(view: View) -> Moves:
    """The moves that `steady` likes best. They are plainer than a hint, and need no compiling."""
    favourites, moves = ai_of(view.game).bots.get(STEADY), view.moves()
    if favourites is None or len(moves) == 1:
        return moves
    return tuple(favourites(position_of(view), moves, view.log))
