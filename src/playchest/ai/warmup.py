"""Compiling the experts ahead of time."""

from playchest.accel.cache import mark_warm
from playchest.ai.bot import EXPERT, bot
from playchest.ai.registry import ai_named
from playchest.ai.review import review
from playchest.games import GAMES, load


def warm_up() -> None:
    """Have all that experts, hints and reviews use compiled and cached, by playing an opening."""
    for name in (name for name in GAMES if ai_named(name).advisor):
        state = load(name).start()
        expert = bot(state.game, EXPERT, seed=0)
        for _ in range(20):
            seat, move = state.actor, state.moves()[-1]
            state = state.play(expert.choose(state.view(seat)) if isinstance(seat, int) else move)
        review(state)
    mark_warm()


if __name__ == "__main__":
    warm_up()
