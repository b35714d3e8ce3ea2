"""A row for each game, and two line-ups on the same dice."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

import playchest
from playchest.lab import compare, each_game, simulate
from playchest.lab.comparison import paired
from playchest.lab.estimates import difference
from playchest.lab.match import Match
from tests.support.games import WITH_KERNEL, traced
from tests.support.own_bots import first


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.parametrize("rival", ["random", first], ids=["kernel", "own bot"])
def test_the_rows_add_up_to_the_simulation(name, rival):
    bots, games = ["steady", rival, "random"], 301 if rival == "random" else 7
    with ThreadPoolExecutor(2) as threads:
        rows = list(each_game(name, bots, games, seed=1, executor=threads))
    results = simulate(name, bots, games, seed=1, jobs=1)
    assert [row["number"] for row in rows] == list(range(games))
    assert sum(row["steps"] for row in rows) == results.steps
    assert sum(row["turns"] for row in rows) / games == pytest.approx(results.turns.mean)
    assert Counter(row["ending"] for row in rows) == Counter(
        {ending: each.count for ending, each in results.endings.items()}
    )
    for bot, by_seat in enumerate(results.by_bot_and_seat):
        won = Counter(row[f"bot{bot}_seat"] for row in rows if row[f"bot{bot}_won"])
        assert [won[seat] for seat in range(3)] == [each.count for each in by_seat]


def test_rows_come_before_the_run_is_over_and_bad_input_before_the_first():
    rows = each_game("throttle", ["random"] * 2, 10**11, jobs=1)
    assert len(list(islice(rows, 3))) == 3
    rows.close()
    with pytest.raises(playchest.OptionError, match="track"):
        each_game("throttle", ["random"] * 2, track=1)


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.parametrize("other", ["careless", "random", first])
def test_both_line_ups_get_the_same_dice_and_cards(name, other):
    pair = paired(*(Match.arrange(name, [each, "steady"], {}, 1) for each in ("steady", other)))
    by_chance = ("deal", "dice", "hide", "card")
    for number in range(10):
        logs = [
            traced(each, number) if each.runs_in_kernel else each.play_plainly(number).log
            for each in pair
        ]
        outcomes = [[move for move in log if move.startswith(by_chance)] for log in logs]
        shorter = min(map(len, outcomes))
        assert outcomes[0][:shorter] == outcomes[1][:shorter]


def test_pairing_narrows_the_interval_of_the_difference():
    found = compare("throttle", ["steady"] * 2, ["careless", "steady"], 5000, seed=1, jobs=1)
    gap, own, other = found.by_bot[0], found.first.by_bot[0], found.second.by_bot[0]
    assert gap.difference == pytest.approx(own.rate - other.rate)
    assert 0 < gap.low < gap.difference < gap.high
    assert gap.high - gap.low < 0.85 * (2**0.5 * (own.high - own.low))
    assert found.by_bot[1].high < 0


def test_a_line_up_never_differs_from_itself():
    gap = compare("treasure", ["steady"], ["steady"], 200, seed=1, jobs=1).by_bot[0]
    assert (gap.only_first, gap.only_second) == (0, 0)
    assert gap.low < 0 < gap.high


def test_the_interval_covers_the_truth_95_times_in_100():
    import numpy as np

    samples = np.random.default_rng(1).multinomial(200, [0.15, 0.05, 0.8], 4000)
    gaps = [difference(one, other, 200) for one, other, _ in samples.tolist()]
    assert sum(each.low < 0.1 < each.high for each in gaps) / 4000 == pytest.approx(0.95, abs=0.012)


def test_line_ups_of_two_sizes_are_refused():
    with pytest.raises(playchest.OptionError, match="equally many"):
        compare("treasure", ["steady"], ["steady"] * 2)
