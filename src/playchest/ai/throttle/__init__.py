"""Bots, advice and observations for Hit the Throttle!"""

from math import ceil

from playchest.ai.spec import Difficulty, GameAI, Lazy, Statistics
from playchest.ai.throttle import bots, encoding
from playchest.core.game import State
from playchest.games.throttle.notation import DICE_PER_TURN, ROLL


def _turns_in(end: State) -> int:
    return ceil(end.log.count(ROLL) / DICE_PER_TURN)


AI = GameAI(
    bots={
        "gentle": bots.gentle,
        "random": None,
        "steady": bots.steady,
        "expert": Lazy(f"{__name__}.expert:expert"),
    },
    ladder=(
        "gentle",
        "random",
        "careless:0.7",
        "careless:0.45",
        "careless:0.2",
        "steady",
        "expert",
    ),
    advisor=Lazy(f"{__name__}.advice:ADVISOR"),
    hindsight=Lazy(f"{__name__}.hindsight:chances_in_hindsight"),
    chance_noun="dice",
    encoder=encoding.ThrottleEncoder,
    history_length=encoding.history_length,
    stepper=Lazy(f"{__name__}.stepper:ThrottleStepper"),
    play_out=Lazy(f"{__name__}.playout:play_out"),
    exact_odds=Lazy(f"{__name__}.duel_odds:duel_odds"),
    statistics=Statistics({"pair_home": "A pair came home"}, turns_in=_turns_in),
    difficulty={
        "gentle": Difficulty(careful=0.53, careless=0.44, blind=0.22, turns=10),
        "box": Difficulty(careful=0.52, careless=0.41, blind=0.16, turns=16),
        "tough": Difficulty(careful=0.52, careless=0.37, blind=0.11, turns=23),
    },
    seconds_per_turn=4.6,
)
