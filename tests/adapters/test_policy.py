import numpy as np
import pytest

import playchest
from playchest.adapters.gymnasium import env
from playchest.adapters.policy import PolicyBot, to_action, to_mask, to_move, to_observation
from playchest.games import GAMES
from playchest.lab import BotError, simulate
from tests.support.agents import blind_actions
from tests.support.games import play, race

VIEW = play(race(), "roll", "dice red green green").view(0)


@pytest.mark.parametrize("name", GAMES)
def test_a_view_gives_the_observation_that_the_agent_was_trained_on(name):
    environment, rng, is_over = env(name), np.random.default_rng(1), False
    seen, info = environment.reset(seed=2)
    while not is_over:
        view = environment.game_state.view(info["seat"])
        assert to_observation(view).tolist() == seen.tolist()
        assert to_mask(view).tolist() == environment.action_masks().tolist()
        action = blind_actions(to_mask(view), rng)
        assert to_action(view.game, to_move(view.game, action).upper()) == action
        seen, _, is_over, _, _ = environment.step(action)


@pytest.mark.parametrize("answer", [2, np.array(2), np.array([2]), [0, 9, 5, 9, 9, 9, 9]])
def test_a_policy_gives_an_action_or_scores(answer):
    assert PolicyBot(lambda _seen, _mask: answer).choose(VIEW) == "move green"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(1, "its mask rules out"), (7, "from 0 to 6"), (2.0, "from 0 to 6"), ([1, 2], "from 0 to 6")],
)
def test_a_bad_answer_is_named_in_the_laboratory(answer, cause):
    with pytest.raises(BotError, match=cause):
        simulate("throttle", [PolicyBot(lambda *_: answer), "random"], 5, seed=1, jobs=1)


def test_a_policy_says_when_it_is_seated_at_a_game_that_it_never_learnt():
    bot = PolicyBot(lambda *_: 0, playchest.load("throttle", players=3))
    with pytest.raises(ValueError, match="throttle with 3 players, not throttle with 2"):
        bot.choose(VIEW)


def test_a_state_with_its_secrets_is_not_taken_for_a_view():
    with pytest.raises(TypeError, match="needs a view"):
        to_observation(race())
