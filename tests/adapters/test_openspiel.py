# ruff: noqa: E402 (these imports need OpenSpiel)
import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest

import playchest
from playchest.games import GAMES
from tests.support.programs import need_library

need_library("pyspiel")

import pyspiel
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver

import playchest.adapters.openspiel
from benchmarks.searchers import play_one, searcher


def after(game, *moves):
    state = pyspiel.load_game(game).new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize(
    "game",
    [
        *(f"playchest_{name}" for name in GAMES),
        "playchest_throttle(players=4,track=3,open_cards=True)",
        "playchest_treasure(players=1,keys=2,snacks=2,free_discard=True)",
    ],
)
def test_openspiels_own_test_passes(game):
    pyspiel.random_sim_test(pyspiel.load_game(game), num_sims=2, serialize=True, verbose=False)


def test_parameters_are_the_options():
    loaded = pyspiel.load_game("playchest_treasure", {"keys": 2, "ogre_steps": 5})
    assert loaded.game == playchest.load("treasure", keys=2, ogre_steps=5)
    assert pickle.loads(pickle.dumps(loaded)).game == loaded.game
    with pytest.raises(playchest.OptionError, match="track"):
        pyspiel.load_game("playchest_throttle(track=99)")


def test_chance_is_explicit_and_has_the_exact_odds():
    state = after("playchest_throttle", "deal red blue", "deal red green")
    odds = {state.action_to_string(action): p for action, p in state.chance_outcomes()}
    assert odds == pytest.approx({m: float(p) for m, p in state.game_state.chances().items()})
    assert odds["dice red blue green"] == pytest.approx(6 / 216)


def test_an_illegal_action_is_refused():
    state = after("playchest_throttle", "deal red blue", "deal red green", "dice red red red")
    with pytest.raises(playchest.IllegalMove):
        state.apply_action(1)
    assert state.legal_actions() == [0]


def test_resampling_keeps_the_information_state_and_deals_the_rest_evenly():
    moves = ("deal red blue", "deal red green", "dice red red green", "move red", "dice red blue")
    state, rng = after("playchest_throttle", *moves), Random(1)
    guesses = [state.resample_from_infostate(0, rng.random) for _ in range(700)]
    assert {each.information_state_string(0) for each in guesses} == {
        state.information_state_string(0)
    }
    assert "deal red green" not in state.information_state_string(0)
    dealt = Counter(each.game_state.log[1] for each in guesses)
    assert len(dealt) == 14
    assert 25 < min(dealt.values()) <= max(dealt.values()) < 80


@pytest.mark.parametrize("name", ["throttle", "treasure"])
def test_openspiels_searches_play_a_whole_game_with_our_bots(name):
    end = play_one(name, ["search", "steady"], simulations=3, number=1)
    assert end.actor is None
    assert playchest.read_record(playchest.write_record(end)) == end


def test_the_information_state_tensor_recalls_the_order_and_hides_a_rivals_card():
    def tensor(rivals_card, first, second):
        moves = (f"dice {first} {first} {first}", f"move {first}")
        moves += (f"dice {second} {second}", f"move {second}")
        state = after("playchest_throttle", "deal red blue", f"deal {rivals_card}", *moves)
        return state.information_state_tensor(0), state.observation_tensor(0)

    usual, swapped = tensor("red green", "red", "blue"), tensor("red green", "blue", "red")
    assert usual == tensor("yellow purple", "red", "blue")
    assert usual[1] == swapped[1]
    assert usual[0] != swapped[0]


def test_information_set_search_finds_the_move_that_wins():
    throws = ("red red red", "red red", "red", "blue blue blue", "blue blue")
    moves = [move for throw in throws for move in (f"dice {throw}", f"move {throw.split()[0]}")]
    moves += ["dice green", "move green", "dice blue green yellow"]
    state = after("playchest_throttle(track=3)", "deal red blue", "deal red green", *moves)
    chosen = searcher(state.get_game(), simulations=60, seed=1).step(state)
    assert state.child(chosen).returns() == [1, 0]


def test_algorithms_that_sample_the_tree_come_to_an_end():
    np.random.seed(1)
    solver = OutcomeSamplingSolver(game := pyspiel.load_game("playchest_throttle(track=3)"))
    solver.iteration()
    episode = rl_environment.Environment(game)
    episode.seed(1)
    step = episode.reset()
    while not step.last():
        seat = step.observations["current_player"]
        assert len(step.observations["info_state"][seat]) == game.information_state_tensor_size()
        odds = solver.average_policy().action_probabilities(episode.get_state)
        step = episode.step([max(odds, key=odds.get)])
    assert max(step.rewards) == 1
