"""Compiling the experts ahead of time."""

from random import Random

from playchest.accel.cache import mark_warm
from playchest.ai.bot import bot
from playchest.ai.policy import EXPERT
from playchest.ai.registry import ai_named
from playchest.ai.review import review
from playchest.games import GAMES, load


def warm_up() -> None:
    """Have all that experts, hints and reviews use compiled and cached, by playing a short game."""
    for name in (name for name in GAMES if ai_named(name).advisor):
        easiest = next(iter(GAMES[name].presets.values()), {})
        state, rng = load(name, **easiest).start(), Random(1)
        expert = bot(state.game, EXPERT, seed=0)
        while (seat := state.actor) is not None:
            move = expert.choose(state.view(seat)) if isinstance(seat, int) else state.sample(rng)
            state = state.play(move)
        review(state)
    mark_warm()


if __name__ == "__main__":
    warm_up()
