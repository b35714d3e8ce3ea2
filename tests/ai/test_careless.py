"""The model of a small child."""

from itertools import accumulate, pairwise
from math import sqrt

import pytest

import playchest
from playchest.ai.registry import ai_of
from playchest.core.game import position_of
from playchest.lab import simulate
from playchest.lab.match import Match
from tests.support.games import TO_SNACK, WITH_KERNEL, draw, hunt, lay, ogres, playthrough, traced


def slips_in(states, share):
    """How many moves `steady` would not have made, and how many such are to be expected."""
    seen = expected = 0
    for state, after in pairwise(states):
        if not isinstance(state.actor, int) or len(state.moves()) == 1:
            continue
        view, ai = state.view(state.actor), ai_of(state.game)
        allowed = ai.moves_among_people(position_of(view), view.moves())
        liked = ai.bots["steady"](position_of(view), view.moves(), view.log)
        assert after.log[-1] in allowed
        seen += after.log[-1] not in liked
        expected += share * (1 - len(liked) / len(allowed))
    return seen, expected


def in_the_kernel(game, seed, levels):
    moves = traced(Match(game, tuple(levels), seed), 0)
    return list(accumulate(moves, playchest.State.play, initial=game.start()))


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.parametrize("play", [playthrough, in_the_kernel])
@pytest.mark.parametrize(
    ("level", "share"), [("careless", 0.25), ("careless:0.6", 0.6), ("careless:0", 0)]
)
@pytest.mark.thorough
def test_it_leaves_steadys_choice_as_often_as_its_share_says(name, play, level, share):
    game = playchest.load(name)
    counts = [slips_in(play(game, seed, [level] * 2), share) for seed in range(100)]
    seen, expected = map(sum, zip(*counts, strict=True))
    assert abs(seen - expected) <= 3.5 * sqrt(expected)


def test_it_lies_between_blind_play_and_steady():
    levels = ("random", "careless:0.6", "careless", "steady")
    for name in WITH_KERNEL:
        wins = [simulate(name, [each, "steady"], 2000, seed=1).by_bot[0] for each in levels]
        assert all(worse.high < better.low for worse, better in pairwise(wins))


def test_it_gives_the_snack_in_time():
    state = draw(ogres(lay(hunt(), TO_SNACK), 7), "ogre")
    view = state.view(state.actor)
    assert {playchest.bot(state.game, "careless:1", seed).choose(view) for seed in range(20)} == {
        "feed"
    }


@pytest.mark.parametrize("share", ["", "1.5", "-0.1", "0.1234", "40%", "0,4", "0.4\n"])
def test_a_faulty_share_is_named(share):
    with pytest.raises(playchest.OptionError, match="a share from 0 to 1"):
        playchest.bot(playchest.load("throttle"), f"careless:{share}")
    with pytest.raises(playchest.OptionError, match="a share from 0 to 1"):
        simulate("throttle", [f"careless:{share}", "steady"], 10)
