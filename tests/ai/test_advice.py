"""What hints and reviews promise in every game, under any house rules."""

import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playchest
from playchest.ai.hint import advisor_for, hint_as_json, suggestions
from playchest.ai.treasure import solver
from tests.support.games import WITH_EXPERT, playthrough, playthroughs

pytestmark = pytest.mark.parametrize("name", WITH_EXPERT)


@pytest.fixture(autouse=True, scope="module")
def with_the_plain_builds_effort():
    """These promises hold at any effort. `treasure/test_chances.py` tries the full one."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(solver, "EFFORT", solver.PLAIN_EFFORT)
        yield


def choices_in(states):
    return [state for state in states if isinstance(state.actor, int)]


@settings(max_examples=25)
@given(data=st.data())
def test_a_hint_rates_every_legal_move_best_first(name, data):
    for state in choices_in(data.draw(playthroughs(name)))[-40:]:
        advice = playchest.hint(state.view(state.actor))
        assert sorted(advice.moves) == sorted(state.moves())
        assert 1 >= advice.moves[advice.best] == max(advice.moves.values())
        assert min(advice.moves.values()) >= 0
        assert advice.reason == advisor_for(playchest.load(name)).reasons[advice.code].format(
            **advice.facts
        )
        winning = [move for move in state.moves() if state.actor in state.play(move).winners]
        if winning:
            assert (advice.best in winning, advice.moves[advice.best]) == (True, pytest.approx(1))


def test_a_hint_is_only_for_the_seat_on_turn(name):
    states = playthrough(playchest.load(name), 1)
    for view in (states[0].view(0), choices_in(states)[0].view(1), states[-1].view(0)):
        with pytest.raises(ValueError, match=r"on turn|over"):
            playchest.hint(view)


@settings(max_examples=8)
@given(data=st.data())
def test_a_review_adds_up_and_judges_by_what_was_known(name, data):
    states = data.draw(playthroughs(name))
    reviews = playchest.review(states[-1])
    assert sorted(seat for side in reviews for seat in side.seats) == [
        *range(states[0].game.players)
    ]
    assert sum(len(side.moments) for side in reviews) == len(choices_in(states))
    for side in reviews:
        assert side.result == (side.seats[0] in states[-1].winners)
        assert side.start + side.luck - side.cost == pytest.approx(side.result)
        assert (len(side.chances), side.chances[-1]) == (len(states), side.result)
        assert side.verdict_code.startswith("won" if side.result else "lost")
        if swing := side.key_moment:
            assert (swing.after > swing.before) == bool(side.result)
            assert (swing.cause == "chance") == (states[swing.index].actor is playchest.CHANCE)
        assert all(moment.cost < 0.02 and moment.gain > 0 for moment in side.best_choices)
        for moment in side.turning_points:
            advice = playchest.hint(states[moment.index].view(moment.seat))
            assert moment.move == states[-1].log[moment.index] != moment.best == advice.best
            assert moment.cost >= 0.02


def test_a_review_finds_more_to_mend_in_blind_play_than_in_the_experts(name):
    def cost(level):
        ends = (playthrough(playchest.load(name), seed, [level] * 2)[-1] for seed in range(4))
        return sum(side.cost for end in ends for side in playchest.review(end))

    assert 5 * cost("expert") < cost("random")


def test_the_expert_at_a_table_is_not_steady_in_disguise(name):
    game = playchest.load(name)
    states = (state for seed in range(5) for state in playthrough(game, seed, ["expert"] * 2))
    views = [state.view(state.actor) for state in choices_in(states)]
    expert = playchest.bot(game, "expert", seed=1)
    assert sum(expert.choose(view) not in suggestions(view) for view in views) >= 5


REVIEW_WITHOUT_NUMBA = """
import sys, playchest
for side in playchest.review(playchest.read_record(sys.stdin.read())):
    print(side.careful_wins, side.careless_wins)
"""


@pytest.mark.thorough
def test_a_reviews_two_shares_are_the_same_without_numba(name):
    *_, end = playthrough(playchest.load(name, preset="gentle"), 3, ["careless"] * 2)
    command = [sys.executable, "-c", REVIEW_WITHOUT_NUMBA]
    env = os.environ | {"PLAYCHEST_JIT": "off"}
    plain = subprocess.check_output(command, input=playchest.write_record(end), env=env, text=True)
    ours = [f"{side.careful_wins} {side.careless_wins}" for side in playchest.review(end)]
    assert plain.splitlines() == ours


WITHOUT_NUMBA = """
import json, sys, playchest
from playchest.ai.hint import hint_as_json
from playchest.ai.treasure import search
search.EFFORT = 40
views = map(playchest.read_view, json.load(sys.stdin))
print(json.dumps([hint_as_json(playchest.hint(view)) for view in views]))
assert "numba" not in sys.modules and "numpy" not in sys.modules
"""


@pytest.mark.thorough
def test_the_kernels_give_the_same_answers_as_plain_python(name):
    states = playthrough(playchest.load(name), 2, ["steady"] * 2)
    states = [state for state in choices_in(states) if len(state.moves()) > 2][-2:]
    records = json.dumps(list(map(playchest.write_record, states)))
    command, env = [sys.executable, "-c", WITHOUT_NUMBA], os.environ | {"PLAYCHEST_JIT": "off"}
    plain = json.loads(subprocess.check_output(command, input=records, env=env, text=True))
    assert len(plain) == 2
    for state, theirs in zip(states, plain, strict=True):
        ours = hint_as_json(playchest.hint(state.view(state.actor)))
        chances = [{each["move"]: each["win"] for each in one["moves"]} for one in (ours, theirs)]
        assert chances[0] == pytest.approx(chances[1], abs=0.003)
