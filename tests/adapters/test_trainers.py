"""What standard trainers expect of the Gymnasium environments."""

import pickle
import runpy
import sys
from copy import deepcopy
from types import SimpleNamespace

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers import RecordEpisodeStatistics, TimeLimit, vector

from playchest import OptionError, write_record
from playchest.adapters.gymnasium import env, vector_env
from playchest.adapters.policy import to_observation
from playchest.lab import BotError
from tests.support.games import TO_F6, draw, drive, hunt, lay, play, race

NEARLY = write_record(draw(lay(hunt(players=1), f"{TO_F6}, F7 NE"), "straight"))


def blind(view, rng):
    return rng.choice(view.moves())


def failing(view):
    raise RuntimeError


def test_masks_in_the_infos_feed_sampling_through_wrappers():
    one = RecordEpisodeStatistics(gymnasium.make("playchest/Treasure-v0"))
    many = vector.RecordEpisodeStatistics(gymnasium.make_vec("playchest/Treasure-v0", 3))
    (_, info), (_, infos) = one.reset(seed=1), many.reset(seed=1)
    for _ in range(10):
        assert (info["action_mask"] == one.get_wrapper_attr("action_masks")()).all()
        *_, info = one.step(one.action_space.sample(info["action_mask"]))
        *_, infos = many.step(many.action_space.sample(tuple(infos["action_mask"])))
        assert not any([info["illegal_action"], *infos["illegal_action"]])


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("record", [None, write_record(drive(race(track=3), "red red red"))])
def test_a_step_limit_and_a_record_work_as_in_gymnasiums_own_vector(mode, record):
    ours = gymnasium.make_vec(
        "playchest/Throttle-v0", 5, max_episode_steps=7, track=3, autoreset_mode=mode
    )
    theirs = SyncVectorEnv(
        [lambda: TimeLimit(env("throttle", track=3), 7)] * 5, autoreset_mode=mode
    )
    options, seen = {"record": record}, set()
    assert data_equivalence(
        ours.reset(seed=4, options=options), theirs.reset(seed=4, options=options)
    )
    for _ in range(40):
        actions = ours.action_masks().argmax(1)
        (*own, infos), (*other, _) = ours.step(actions), theirs.step(actions)
        assert data_equivalence(own, other)
        seen |= set(zip(own[2].tolist(), own[3].tolist(), strict=True))
        assert mode is AutoresetMode.SAME_STEP or not infos["action_mask"][own[3]].any()
    assert seen >= {(True, False), (False, True)}


def test_a_record_is_where_one_episode_starts():
    one = env("treasure", players=1)
    observation, info = one.reset(seed=1, options={"record": NEARLY})
    assert write_record(one.game_state) == NEARLY
    assert (observation == to_observation(one.game_state.view(0))).all()
    assert one.step(info["action_mask"].argmax())[1:3] == (1, True)
    one.reset()
    assert len(one.game_state.log) == 7

    second = env("throttle")
    record = write_record(play(drive(race(), "red red red"), "roll", "dice red blue green"))
    assert {
        second.reset(seed=seed, options={"record": record})[1]["seat"] for seed in range(9)
    } == {1}
    with pytest.raises(OptionError, match="the record is of treasure with 1 players"):
        second.reset(options={"record": NEARLY})


@pytest.mark.parametrize("make", [env, vector_env])
def test_a_misspelt_option_is_named_and_a_generator_that_was_set_is_used(make):
    games = make("treasure")
    with pytest.warns(UserWarning, match="no option 'recrod'"):
        games.reset(seed=1, options={"recrod": NEARLY})
    seen = []
    for seed in (5, 6, 5):
        games.np_random = np.random.default_rng(seed)
        seen.append(games.reset()[0].tobytes())
    assert seen[0] == seen[2] != seen[1]


def test_a_vector_answers_for_each_game_and_frames_are_collected():
    many = gymnasium.make_vec("playchest/Throttle-v0", 2, render_mode="rgb_array_list")
    many.reset(seed=1)
    assert np.array_equal(many.call("action_masks"), many.action_masks())
    assert many.get_attr("game_state") == (many.game_state(0), many.game_state(1))
    assert many.get_attr("action_space") == (many.single_action_space,) * 2
    many.step(many.action_masks().argmax(1))
    assert [len(frames) for frames in many.render()] == [2, 2]

    one = gymnasium.make("playchest/Throttle-v0", render_mode="rgb_array_list")
    one.step(one.reset(seed=1)[1]["action_mask"].argmax())
    assert ([frame.ndim for frame in one.render()], one.render()) == ([3, 3], [])


@pytest.mark.parametrize("make", [env, vector_env])
def test_after_an_opponent_fails_a_reset_is_needed(make):
    games = make("throttle", opponents=failing, seat=0)
    games.reset(seed=1)

    def play_on():
        for _ in range(50):
            games.step(games.action_masks().argmax(-1))

    with pytest.raises(BotError):
        play_on()
    with pytest.raises(ResetNeeded):
        play_on()


def test_no_action_is_legal_after_a_truncation():
    one = env("throttle")
    one.reset(seed=1)
    *_, truncated, info = [one.step(6) for _ in range(100)][-1]
    assert (truncated, info["action_mask"].any(), one.action_masks().any()) == (True, False, False)


def test_a_copy_beside_a_users_bot_plays_the_same_game_on_its_own():
    original = env("throttle", opponents=blind)
    original.reset(seed=1)
    logs = []
    for each in (deepcopy(original), pickle.loads(pickle.dumps(original)), original):
        for _ in range(9):
            each.step(each.action_masks().argmax())
        logs.append(each.game_state.log)
    assert logs[0] == logs[1] == logs[2]


class VecEnv:
    """As much of Stable-Baselines3's base class as ours uses. The real one would need PyTorch."""

    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs, self._seeds, self._options = num_envs, [1], [{}]

    _reset_seeds = _reset_options = lambda self: None

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else indices


def test_stable_baselines_gets_last_observations_and_masks(monkeypatch):
    monkeypatch.setitem(
        sys.modules, "stable_baselines3.common.vec_env", SimpleNamespace(VecEnv=VecEnv)
    )
    games = runpy.run_module("playchest.adapters.sb3")["vec_env"](
        "throttle", 3, max_episode_steps=2
    )
    games.reset()
    for is_last in (False, True):
        games.step_async(np.stack(games.env_method("action_masks")).argmax(1))
        observations, _, ended, infos = games.step_wait()
        assert ended.tolist() == [is_last] * 3
    assert infos[0]["TimeLimit.truncated"]
    assert not np.array_equal(infos[0]["terminal_observation"], observations[0])
