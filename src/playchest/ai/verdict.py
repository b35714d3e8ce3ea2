"""Was it luck? The answer in one sentence."""

from collections.abc import Sequence

from playchest.ai.moments import WORTH_TELLING, Moment

VERDICTS = {
    "won_by_luck": "You won by luck.",
    "won_by_choice": "You won by choosing well.",
    "won_by_both": "You won by good choices and good luck.",
    "lost_by_luck": "You lost by bad luck.",
    "lost_by_choice": "You lost, and other choices would have helped more than better luck.",
    "lost_by_both": "You lost, partly by bad luck and partly by the choices.",
    "lost_from_start": "This game could not be won, right from the start.",
    "unfinished": "This game is not over yet.",
}

_SMALL_PART, _LARGE_PART = 0.2, 0.8
"""Of the fall from the starting chance to 0."""
_WELL_CHOSEN = 0.6
"""The part of what the best moves gain on blind ones."""
_LITTLE_LUCK = 0.3


def verdict_on_win(start: float, moments: Sequence[Moment]) -> str:
    gain, lost = sum(moment.gain for moment in moments), _clear_costs(moments)
    if gain < WORTH_TELLING or gain < _WELL_CHOSEN * (gain + lost):
        return "won_by_luck"
    return "won_by_choice" if 1 - start + lost < _LITTLE_LUCK else "won_by_both"


def verdict_on_loss(start: float, moments: Sequence[Moment]) -> str:
    if not start:
        return "lost_from_start"
    part = _clear_costs(moments) / start
    if part < _SMALL_PART:
        return "lost_by_luck"
    return "lost_by_choice" if part >= _LARGE_PART else "lost_by_both"


def _clear_costs(moments: Sequence[Moment]) -> float:
    return sum(moment.cost for moment in moments if not moment.about_as_good)
