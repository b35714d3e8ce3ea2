"""Bots, advice and observations for Race to the Treasure!"""

from playchest.ai.spec import Difficulty, GameAI, Lazy
from playchest.ai.treasure import encoding, snack, statistics

AI = GameAI(
    bots={
        "random": None,
        "steady": Lazy(f"{__name__}.bots:steady"),
        "expert": Lazy(f"{__name__}.bots:expert"),
    },
    moves_among_people=snack.save_the_snack,
    advisor=Lazy(f"{__name__}.advice:ADVISOR"),
    encoder=encoding.TreasureEncoder,
    history_length=encoding.history_length,
    stepper=Lazy(f"{__name__}.stepper:TreasureStepper"),
    play_out=Lazy(f"{__name__}.playout:play_out"),
    statistics=statistics.STATISTICS,
    difficulty={
        "gentle": Difficulty(careful=0.99, careless=0.97, blind=0.74, turns=20),
        "box": Difficulty(careful=0.80, careless=0.64, blind=0.12, turns=24),
        "tough": Difficulty(careful=0.39, careless=0.24, blind=0.01, turns=24),
    },
    seconds_per_turn=2.7,
)
