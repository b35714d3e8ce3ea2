"""The kernels that step many games, held to the plain rules and to Gymnasium's own vectors."""

import os
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from hypothesis import given, settings
from hypothesis import strategies as st

import playchest
from playchest.adapters import pettingzoo
from playchest.adapters.gymnasium import env, vector_env
from playchest.adapters.policy import to_observation
from playchest.ai.bot import all_levels
from playchest.games import GAMES
from playchest.lab import simulate
from tests.support.agents import blind_actions, digest_of_play
from tests.support.games import WITH_KERNEL, games

ROOT = Path(__file__).parents[2]
each_game = pytest.mark.parametrize("name", GAMES)


def draws_behind(state):
    """Numbers from 0 to 1 with which chance would play this game again."""
    earlier = state.game.start()
    for move in state.log:
        if odds := list(earlier.chances().values()):
            at = earlier.moves().index(move)
            yield float(sum(odds[:at]) + odds[at] / 2)
        earlier = earlier.play(move)


def seen_in_pettingzoo(state, seat):
    """What PettingZoo shows this seat once it has been stepped to this state."""
    zoo = pettingzoo.Environment(state.game)
    zoo._dice = SimpleNamespace(random=draws_behind(state).__next__)
    zoo.reset()
    while len(zoo.game_state.log) < len(state.log):
        zoo.step(zoo.moves.index(state.log[len(zoo.game_state.log)]))
    assert zoo.game_state == state
    return zoo.observe(f"player_{seat}")


@each_game
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_under_any_rules_its_games_are_legal_and_look_as_in_pettingzoo(name, data, seed):
    game, rng = data.draw(games(name)), np.random.default_rng(seed)
    quick = st.sampled_from([each for each in all_levels(game) if each != "expert"])
    opponents = [data.draw(quick) for _ in range(game.players - 1)]
    vector = vector_env(name, 2, opponents=opponents, **game.options)
    vector.reset(seed=seed)
    for _ in range(40):
        seen, rewards, are_over, _, infos = vector.step(blind_actions(vector.action_masks(), rng))
        at = int(are_over.argmax() if are_over.any() else rng.integers(2))
        state, seat = vector.game_state(at), infos["seat"][at]  # replayed by the plain rules
        assert (are_over[at], rewards[at]) == (state.actor is None, seat in state.winners)
        if are_over[at] or rng.random() < 0.3:
            theirs = seen_in_pettingzoo(state, seat)
            assert seen[at].tolist() == theirs["observation"].tolist()
            assert vector.action_masks()[at].tolist() == theirs["action_mask"].tolist()


def test_counts_of_choices_stop_at_the_top_and_spill_into_no_other():
    vector = vector_env("throttle", 8, opponents="gentle", track=15, seat=0)
    seen, most = vector.reset(seed=1)[0], 0
    for _ in range(90):
        driven = vector.unpack(seen)["driven"]  # the furthest car, so that races go on and on
        seen, *_ = vector.step(
            (np.pad(driven, [(0, 0), (0, 1)]) + 2 * vector.action_masks()).argmax(1)
        )
        most = max(most, vector.unpack(seen)["passed_over"].max())
        at = vector.unpack(seen)["passed_over"].max(axis=(1, 2)).argmax()
        assert seen[at].tolist() == to_observation(vector.game_state(at).view(0)).tolist()
    assert most == 1


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.thorough
def test_each_opponent_is_as_strong_as_in_the_laboratory(name):
    """The agent plays blindly, so it stands for `random`."""
    rng, count = np.random.default_rng(1), 4000
    for level in (each for each in all_levels(playchest.load(name)) if each != "expert"):
        vector = vector_env(name, count, opponents=level, preset=next(iter(GAMES[name].presets)))
        vector.reset(seed=1)
        wins, are_playing = 0, np.ones(count, bool)
        while are_playing.any():
            actions = np.zeros(count, int)
            actions[are_playing] = blind_actions(vector.action_masks()[are_playing], rng)
            _, rewards, are_over, _, _ = vector.step(actions)
            wins, are_playing = wins + rewards[are_playing].sum(), are_playing & ~are_over
        expected = simulate(vector.game, ["random", level], count, seed=1, jobs=1).by_bot[0].rate
        assert wins / count == pytest.approx(expected, abs=0.035), level


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.thorough
def test_the_expert_opponent_moves_as_the_expert_bot_would(name):
    vector, rng = vector_env(name, opponents="expert", seat=0), np.random.default_rng(1)
    vector.reset(seed=1)
    while not vector.step(blind_actions(vector.action_masks(), rng))[2][0]:
        pass
    state, losses = vector.game.start(), []
    for move in vector.game_state(0).log:
        if state.actor == 1 and len(state.moves()) > 1:
            chances = playchest.hint(state.view(1)).moves
            losses.append(max(chances.values()) - chances[move])
        state = state.play(move)
    assert len(losses) > 4
    assert max(losses) < 0.02


@each_game
@pytest.mark.parametrize("mode", AutoresetMode, ids=lambda mode: mode.value)
def test_it_gives_what_gymnasiums_vector_of_single_games_gives(name, mode):
    ours = vector_env(name, 3, autoreset_mode=mode)
    theirs = SyncVectorEnv([lambda: env(name)] * 3, autoreset_mode=mode)
    rng, ended = np.random.default_rng(1), np.zeros(3, int)
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    for _ in range(250):
        assert (ours.action_masks() == theirs.call("action_masks")).all()
        actions = blind_actions(ours.action_masks(), rng)
        actions[2] = ours.action_masks()[2].argmin()  # which is illegal, and is cut short
        stepped = ours.step(actions)
        assert data_equivalence(stepped, theirs.step(actions), exact=True)
        ended += (have_ended := stepped[2] | stepped[3])
        if mode is AutoresetMode.DISABLED and have_ended.any():
            resets = (each.reset(options={"reset_mask": have_ended}) for each in (ours, theirs))
            assert data_equivalence(*resets, exact=True)
    assert ended.all()


def test_it_is_made_by_name_and_takes_gymnasiums_wrappers():
    made = gymnasium.make_vec("playchest/Throttle-v0", 4, track=3)
    wrapped, rng = gymnasium.wrappers.vector.RecordEpisodeStatistics(made), np.random.default_rng(1)
    wrapped.reset(seed=[4, 3, 2, 1])
    for _ in range(40):
        wrapped.step(blind_actions(made.action_masks(), rng))
    assert set(wrapped.return_queue) == {0, 1}


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0], "must be 2 integers"),
        ([0.0, 1.0], "must be 2 integers"),
        ([0, 7], "in game 1: an action is a whole number from 0 to 6"),
        ([-1, 0], "in game 0"),
        (np.array([0, 2**64 - 1], np.uint64), "in game 1"),
    ],
)
def test_one_bad_action_moves_no_game(actions, cause):
    vector = vector_env("throttle", 2)
    vector.reset(seed=1)
    before = [vector.game_state(at) for at in range(2)]
    with pytest.raises(playchest.IllegalMove, match=cause):
        vector.step(actions)
    assert [vector.game_state(at) for at in range(2)] == before


def test_what_it_has_given_out_does_not_change_later():
    vector, rng = vector_env("throttle", 8, autoreset_mode="SameStep"), np.random.default_rng(1)
    vector.reset(seed=1)
    given = []
    for _ in range(60):
        masks = vector.action_masks()
        given.append((arrays := (masks, vector.step(blind_actions(masks, rng))), repr(arrays)))
    assert all(repr(arrays) == as_given for arrays, as_given in given)


def test_without_numba_it_plays_the_same_games():
    program = f"from tests.support.agents import *; print(*map(digest_of_play, {WITH_KERNEL}))"
    plain = os.environ | {"PLAYCHEST_JIT": "off"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=plain, cwd=ROOT)
    assert printed.decode().split() == list(map(digest_of_play, WITH_KERNEL))


@pytest.mark.thorough
def test_the_example_learns_to_beat_steady_and_can_then_be_seated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(ROOT / "examples/train_agent.py")
    assert example["main"](rounds=12, races_each=8) > 0.53
    assert simulate("throttle", [example["Trained"], "random"], 40, seed=1, jobs=1).wins[0] > 26
