"""Simulations against figures that were worked out exactly, and against those that are shown."""

from math import sqrt
from typing import NamedTuple

import pytest

from playchest.ai.registry import ai_named
from playchest.games import GAMES
from playchest.lab import simulate


def near(exact, found):
    """Within three and a half standard errors."""
    return abs(found.rate - exact) < 3.5 * sqrt(exact * (1 - exact) / found.games)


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


class Standard(NamedTuple):
    """A share of wins that `steady` does not reach, and one that only cheating could."""

    name: str
    rivals: list[str]
    games: int
    floor: float
    ceiling: float

    def play(self, level, **options):
        return simulate(self.name, [level, *self.rivals], self.games, seed=1, **options).by_bot[0]

    def is_met_by(self, wins):
        return self.floor < wins.rate and wins.high < self.ceiling


STANDARDS = [
    Standard("throttle", ["steady"], 4000, floor=0.61, ceiling=0.72059),
    Standard("treasure", [], 600, floor=0.84, ceiling=0.965),
]


@pytest.mark.parametrize("standard", STANDARDS, ids=lambda each: each.name)
@pytest.mark.thorough
def test_the_expert_does_better_than_steady_and_no_better_than_is_possible(standard):
    assert standard.is_met_by(standard.play("expert"))


@pytest.mark.parametrize("standard", STANDARDS, ids=lambda each: each.name)
def test_steady_does_not_meet_the_experts_standard(standard):
    assert not standard.is_met_by(standard.play("steady"))


def test_an_expert_that_sees_its_rivals_card_is_too_good_for_the_standard():
    standard = STANDARDS[0]
    cheat = standard.play("expert", open_cards=True)
    assert cheat.rate > standard.floor
    assert not standard.is_met_by(cheat)


@pytest.mark.thorough
def test_the_expert_loses_nothing_against_blind_play_and_does_not_beat_the_best_possible():
    wins = duel("expert", "random", games=10_000).by_bot[0]
    assert 0.89 < wins.rate < 0.90719 + 3 * (wins.high - wins.rate) / 2


@pytest.mark.parametrize(
    ("name", "title"), [(name, title) for name in GAMES for title in ai_named(name).difficulty]
)
@pytest.mark.thorough
def test_a_preset_is_as_hard_as_it_says(name, title):
    preset = ai_named(name).difficulty[title]
    careful, careless, blind = (
        simulate(name, [bot, "steady"], 1500, seed=1, **GAMES[name].presets[title])
        for bot in ("steady", "careless", "random")
    )
    claims = ((preset.careful, careful), (preset.careless, careless), (preset.blind, blind))
    for claim, results in claims:
        found = results.by_bot[0]
        assert found.low - 0.015 < claim < found.high + 0.015
    assert careful.turns.mean == pytest.approx(preset.turns, abs=0.8)
