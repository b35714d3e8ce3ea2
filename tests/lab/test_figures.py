"""Simulations against figures that were worked out exactly, and against those that are shown."""

from math import sqrt

import pytest

from playchest.games import GAMES
from playchest.lab import simulate


def near(exact, rate):
    """Within three and a half standard errors."""
    return abs(rate.rate - exact) < 3.5 * sqrt(exact * (1 - exact) / rate.games)


def duel(*bots, games=1_000_000):
    return simulate("throttle", bots, games, seed=1)


def test_two_blind_drivers_each_win_25_races_in_42():
    results = duel("random", "random", games=4_000_000)
    assert all(near(25 / 42, each) for each in (*results.by_bot, *results.by_seat))
    assert near(2 * 25 / 42 - 1, results.shared)


def test_steady_against_blind_play():
    assert near(0.90154, duel("steady", "random").by_bot[0])


def test_steady_against_itself_and_the_worth_of_going_first():
    results = duel("steady", "steady")
    assert all(near(0.52233, each) for each in results.by_bot)
    assert near(0.53930, results.by_seat[0])


@pytest.mark.parametrize(
    ("name", "rival", "games", "bound"),
    [
        ("throttle", "random", 2000, 0.90719),
        ("throttle", "steady", 2000, 0.72059),
        ("treasure", "expert", 60, 0.965),
    ],
)
def test_the_expert_does_no_better_than_is_possible_without_cheating(name, rival, games, bound):
    assert 0.5 < simulate(name, ["expert", rival], games, seed=1).by_bot[0].low < bound


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("title", ["gentle", "box", "tough"])
def test_a_preset_is_as_hard_as_it_says(name, title):
    preset = GAMES[name].presets[title]
    careful, blind = (
        simulate(name, [bot, "steady"], 1500, seed=1, **preset.changes)
        for bot in ("steady", "random")
    )
    for claim, found in ((preset.careful, careful.by_bot[0]), (preset.blind, blind.by_bot[0])):
        assert found.low - 0.015 < claim < found.high + 0.015
    assert careful.turns.mean == pytest.approx(preset.turns, abs=0.8)
