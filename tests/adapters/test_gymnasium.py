"""The environment for one agent."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import playchest
from playchest.adapters.gymnasium import env
from playchest.ai.step_arrays import MAX_ILLEGAL
from playchest.games import GAMES
from tests.support.agents import blind_actions

each_game = pytest.mark.parametrize("name", GAMES)


def first_move(view):
    return view.moves()[0]


each_way = pytest.mark.parametrize("opponents", ["steady", first_move], ids=["kernel", "own bot"])


def play_out(environment, rng):
    """The rewards of one game."""
    rewards, is_over = [], False
    while not is_over:
        _, reward, is_over, _, _ = environment.step(blind_actions(environment.action_masks(), rng))
        rewards.append(reward)
    return rewards


@each_game
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check_passes(name):
    check_env(env(name))
    made = gymnasium.make(f"playchest/{name.capitalize()}-v0", players=3)
    assert made.unwrapped.game == playchest.load(name, players=3)


@each_way
def test_a_win_on_a_rivals_move_reaches_the_learner(opponents):
    race, rng, by_rival = env("throttle", opponents=opponents, track=4), np.random.default_rng(1), 0
    for seed in range(60):
        seat = race.reset(seed=seed)[1]["seat"]
        *before, last = play_out(race, rng)
        end = race.game_state
        assert (any(before), last) == (False, seat in end.winners)
        last_mover = playchest.read_record(playchest.write_record(end).rpartition("move")[0]).actor
        by_rival += last and last_mover != seat
    assert by_rival > 3


@each_way
def test_the_seat_is_drawn_for_each_game_unless_it_is_given(opponents):
    def seats(**given):
        race = env("throttle", opponents=opponents, players=3, **given)
        race.reset(seed=1)
        return {(race.reset()[1]["seat"], race.game_state.actor) for _ in range(30)}

    assert seats() == {(0, 0), (1, 1), (2, 2)}
    assert seats(seat=np.int64(2)) == {(2, 2)}


@each_way
def test_an_illegal_action_changes_nothing_and_an_endless_run_of_them_is_cut_short(opponents):
    race = env("throttle", opponents=opponents)
    seen, roll = race.reset(seed=1)[0], race.moves.index("roll")
    for count in range(1, MAX_ILLEGAL + 1):
        again, reward, is_over, is_cut_short, info = race.step(roll)
        assert (again == seen).all()
        assert (reward, is_over, info["illegal_action"]) == (0, False, True)
        assert is_cut_short == (count == MAX_ILLEGAL)
    with pytest.raises(gymnasium.error.ResetNeeded):
        race.step(roll)


@pytest.mark.parametrize(("action", "strict"), [(6, True), (7, False), (-1, False), (0.0, False)])
def test_what_is_no_action_raises_and_so_does_an_illegal_one_when_strict(action, strict):
    race = env("throttle", strict=strict)
    race.reset(seed=1)
    before = race.game_state
    with pytest.raises(playchest.IllegalMove):
        race.step(action)
    assert race.game_state == before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"opponents": "stedy"}, "there is no bot 'stedy'"),
        ({"opponents": ["steady"], "players": 3}, "one for each other seat, so 2"),
        ({"seat": 2}, "seat must be"),
        ({"seat": True}, "seat must be"),
        ({"preset": "nope"}, "no preset"),
        ({"render_mode": "svg"}, "render_mode must be"),
    ],
)
def test_bad_settings_are_named(given, cause):
    with pytest.raises(playchest.OptionError, match=cause):
        env("throttle", **given)


def test_a_seat_that_never_gets_a_move_is_named_instead_of_dealt_for_ever():
    few = {"straights": 1, "bends": 0, "forks": 0, "ogre_cards": 0}
    with pytest.raises(playchest.OptionError, match="earlier seat"):
        env("treasure", opponents="random", players=4, seat=3, **few).reset(seed=1)


@each_game
def test_a_pickled_copy_goes_on_alike(name):
    original = env(name)
    original.reset(seed=1)
    copy = pickle.loads(pickle.dumps(original))
    for each in (original, copy):
        play_out(each, np.random.default_rng(1))
    assert original.game_state == copy.game_state


@each_game
def test_the_picture_keeps_its_size_and_follows_the_game(name):
    shown = env(name, render_mode="rgb_array")
    shown.reset(seed=1)
    first = shown.render()
    play_out(shown, np.random.default_rng(1))
    last = shown.render()
    assert (first.dtype, first.shape[2], first.shape) == (np.uint8, 3, last.shape)
    assert (first != last).any()
