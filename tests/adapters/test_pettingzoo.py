import importlib
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, seed_test

import playchest
from playchest.adapters import _numbers as numbers
from playchest.adapters.pettingzoo import env
from playchest.games import GAMES
from tests.support.games import WITH_EXPERT, drive, games, race

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize("name", GAMES)


def step_blindly(environment, rng):
    legal = np.flatnonzero(environment.last()[0]["action_mask"])
    environment.step(rng.choice(legal) if len(legal) else None)


@each_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # it would rather see no dict of arrays
@pytest.mark.parametrize("size", ["low", "high"])
def test_pettingzoos_own_tests_pass(name, size):
    players = max(2, getattr(GAMES[name].options[0], size))
    api_test(env(name, players=players), num_cycles=200)
    seed_test(lambda: env(name, players=players))


@each_game
@settings(max_examples=20)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_under_any_rules_the_mask_is_the_legal_moves_and_the_winners_are_paid(name, data, seed):
    environment, rng, paid = env(name, **data.draw(games(name)).options), Random(seed), set()
    environment.reset(seed)
    for agent in environment.agent_iter():
        seen, reward, *_ = environment.last()
        legal = {environment.moves[action] for action in np.flatnonzero(seen["action_mask"])}
        assert environment.observation_space(agent).contains(seen)
        assert seen["action_mask"].dtype == np.int8
        assert legal == set(environment.game_state.moves())
        assert legal not in [{move} for move in GAMES[name].notation.lead_ins.values()]
        paid |= {environment.possible_agents.index(agent)} if reward else set()
        step_blindly(environment, rng)
    assert paid == environment.game_state.winners


@each_game
def test_a_deep_copy_keeps_the_position_and_goes_its_own_way(name):
    original = env(name, render_mode="ansi")
    original.reset(seed=1)
    for _ in range(7):
        step_blindly(original, Random(1))
    copy, picture = deepcopy(original), original.render()
    assert copy.render() == picture
    step_blindly(copy, Random(2))
    assert original.render() == picture != copy.render()
    step_blindly(original, Random(2))
    assert original.game_state == copy.game_state


def test_an_observation_tells_nothing_of_a_rivals_card():
    states = [drive(race("red blue", card), "red green") for card in ("red green", "yellow purple")]
    mine, theirs = (
        [numbers.observe(state.view(seat)).tolist() for state in states] for seat in (0, 1)
    )
    assert mine[0] == mine[1]
    assert theirs[0] != theirs[1]


def test_the_state_for_a_critic_shows_every_card():
    environment = env("throttle", players=3)
    environment.reset(seed=1)
    whole, own = environment.state(), environment.observe("player_0")["observation"]
    assert environment.state_space.contains(whole)
    assert environment.unpack(whole)["cards"].sum(axis=1).tolist() == [2, 2, 2]
    assert environment.unpack(own)["cards"].sum(axis=1).tolist() == [2, 0, 0]


@pytest.mark.parametrize("action", [-1, 7, 6, 0.0, None, "move red"])
def test_an_illegal_action_raises_and_changes_nothing(action):
    environment = env("throttle")
    environment.reset(seed=1)
    before = environment.game_state
    with pytest.raises(playchest.IllegalMove):
        environment.step(action)
    assert environment.game_state == before


@pytest.mark.parametrize("name", WITH_EXPERT)
def test_the_docs_list_every_part_of_an_observation(name):
    page = (ROOT / "docs/agents.md").read_text("utf-8")
    for part, sizes in numbers.shapes_of(playchest.load(name, players=5)).items():
        shape = ", ".join(map(str, sizes)).replace("5", "players")
        assert f"| `{part}` | {shape} |" in page


@pytest.mark.parametrize(
    ("adapter", "library"), [("pettingzoo",) * 2, ("gymnasium",) * 2, ("openspiel", "pyspiel")]
)
def test_a_missing_extra_is_named_with_its_command(monkeypatch, adapter, library):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"playchest.adapters.{adapter}", raising=False)
    with pytest.raises(ImportError, match=rf'pip install "playchest\[{adapter}\]"'):
        importlib.import_module(f"playchest.adapters.{adapter}")
