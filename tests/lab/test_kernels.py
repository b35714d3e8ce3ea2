"""Games played in the kernels, replayed move by move through the plain rules and the plain bots."""

import json
import os
import subprocess
import sys
from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playchest
from playchest.ai.bot import levels
from playchest.ai.registry import ai_of
from playchest.core.game import position_of
from playchest.lab import simulate
from playchest.lab.match import Match, tally_of
from tests.support.games import WITH_KERNEL, games, traced

pytestmark = pytest.mark.parametrize("name", WITH_KERNEL)


def favourites(state, level):
    """Every move that the plain bot of this level might make."""
    view, strategy = state.view(state.actor), ai_of(state.game).bots[level]
    if strategy is None or len(state.moves()) == 1:
        return state.moves()
    return strategy(position_of(view), view.moves(), view.log)


def replay(match, number):
    state = match.game.start()
    for move in traced(match, number):
        if isinstance(state.actor, int):
            level = match.bots[(number + state.actor) % match.game.players]
            assert move in favourites(state, level), playchest.write_record(state)
        state = state.play(move)
    assert state.actor is None
    assert match.play(number, 1)[0] == tally_of(state, number)


@settings(max_examples=150)
@given(data=st.data(), number=st.integers(0, 10**12))
def test_blind_games_follow_the_rules(name, data, number):
    game = data.draw(games(name))
    replay(Match(game, ("random",) * game.players, seed=1), number)


@settings(max_examples=50)
@given(data=st.data(), number=st.integers(0, 10**12))
def test_any_bots_follow_the_rules_and_choose_as_they_do_at_a_table(name, data, number):
    game = data.draw(games(name))
    bots = tuple(data.draw(st.sampled_from(levels(game))) for _ in range(game.players))
    replay(Match(game, bots, seed=2), number)


def test_chance_and_blind_choices_fall_at_the_odds_of_the_plain_rules(name):
    lavish = {"treasure": {"snacks": 2, "free_discard": True}}.get(name, {})
    match = Match(playchest.load(name, **lavish), ("random",) * 2, seed=3)
    seen, expected = Counter(), Counter()
    for number in range(400):
        state = match.game.start()
        for move in traced(match, number):
            moves, chances = state.moves(), state.chances()
            seen[move] += 1
            expected.update({each: float(chances.get(each, 1 / len(moves))) for each in moves})
            state = state.play(move)
    common = [move for move, times in expected.items() if times >= 10]
    chi_square = sum((seen[move] - expected[move]) ** 2 / expected[move] for move in common)
    assert len(common) > 80
    assert chi_square < len(common) + 4 * sqrt(2 * len(common))


WITHOUT_NUMBA = """
import json, sys
from playchest.lab import simulate
bots = ["steady", "random", "careless"]
print(json.dumps(simulate(sys.argv[1], bots, 12, seed=4, jobs=2).as_json()))
assert "numba" not in sys.modules
"""


def test_a_seed_gives_the_same_games_without_numba(name):
    env = os.environ | {"PLAYCHEST_JIT": "off"}
    plain = json.loads(
        subprocess.check_output([sys.executable, "-c", WITHOUT_NUMBA, name], env=env)
    )
    compiled = simulate(name, ["steady", "random", "careless"], 12, seed=4).as_json()
    assert plain | {"seconds": 0} == compiled | {"seconds": 0}
