import csv
import io
import json
import random
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import playchest
from playchest.lab import BotError, simulate
from playchest.lab.estimates import rate


def counts(results):
    return results.as_json() | {"seconds": None}


@pytest.mark.parametrize(("name", "games"), [("throttle", 30_001), ("treasure", 301)])
@pytest.mark.thorough
def test_a_seed_gives_the_same_counts_however_the_work_is_shared(name, games):
    def run(seed=5, **how):
        return counts(simulate(name, ["steady", "random", "random"], games, seed=seed, **how))

    alone = run(jobs=1)
    assert alone == run() == run(jobs=7)
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert alone == run(executor=processes)
    assert alone["steps"] != run(seed=6)["steps"]


def test_the_bots_take_turns_to_start_and_the_figures_add_up():
    results = simulate("throttle", ["steady", "random", "gentle"], 3000, seed=1, track=5)
    assert results.game == playchest.load("throttle", players=3, track=5)
    assert {each.games for row in results.by_bot_and_seat for each in row} == {1000}
    assert results.wins == tuple(sum(e.count for e in row) for row in results.by_bot_and_seat)
    assert results.wins == tuple(sorted(results.wins, reverse=True))
    assert sum(each.count for each in results.by_seat) == sum(results.wins)
    assert 0 < results.shared.count <= sum(results.wins) - 3000
    turns = results.turns
    assert turns.shortest <= turns.median <= turns.longest
    assert turns.low < turns.mean < turns.high


def test_every_treasure_game_has_one_ending():
    results = simulate("treasure", ["random", "steady"], 400, seed=1)
    assert sum(each.count for each in results.endings.values()) == 400
    assert results.endings["treasure"].count == results.wins[0] == results.wins[1]
    assert all(results.endings[loss].count for loss in ("ogre", "cut_off", "too_few_keys"))


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (29, 29, 0.8830, 1)],
)
def test_intervals_match_newcombes_published_examples(count, games, low, high):
    found = rate(count, games)
    assert (found.low, found.high) == pytest.approx((low, high), abs=5e-5)


def test_memory_does_not_grow_with_the_number_of_games():
    class Enough(Exception):
        pass

    def stop_after_a_while(so_far):
        if so_far.games > 2_000_000:
            raise Enough

    simulate("throttle", ["random"] * 2, 1)
    tracemalloc.start()
    try:
        with pytest.raises(Enough):
            simulate("throttle", ["random"] * 2, 10**15, jobs=2, progress=stop_after_a_while)
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_json_and_csv_hold_the_same_figures():
    results = simulate("treasure", ["steady", "random"], 50, seed=2, free_discard=True)
    data = json.loads(json.dumps(results.as_json()))
    rows = list(csv.DictReader(io.StringIO(results.as_csv())))
    assert [int(row["count"]) for row in rows if row["measure"] == "bot_wins"] == data["wins"]
    endings = {row["name"]: int(row["count"]) for row in rows if row["measure"] == "ending"}
    assert endings == {ending: each["count"] for ending, each in data["endings"].items()}
    assert {(row["game"], row["free_discard"], row["seed"]) for row in rows} == {
        ("treasure", "true", "2")
    }


@pytest.mark.parametrize(
    ("bots", "more", "cause"),
    [
        ("steady,random", {}, "must be a list"),
        (["steady"], {}, "one bot for each player"),
        (["steady", "clever"], {}, "no bot 'clever'.*module:name"),
        (["steady"] * 2, {"players": 3}, "there are 2 bots"),
        (["steady"] * 2, {"games": 0}, "games must be"),
        (["steady"] * 2, {"games": 1e3}, "games must be"),
        (["steady"] * 2, {"jobs": True}, "jobs must be"),
        (["steady"] * 2, {"seed": "7"}, "seed must be"),
        (["steady"] * 2, {"trak": 5}, "trak"),
    ],
)
def test_bad_input_names_its_cause(bots, more, cause):
    with pytest.raises(playchest.OptionError, match=cause):
        simulate("throttle", bots, **more)


def first(view):
    assert isinstance(view, playchest.View)
    assert "deal ? ?" in view.log
    return view.moves()[0]


def with_rng(view, rng):
    return rng.choice(view.moves())


def with_global_random(view):
    return str(random.choice(view.moves())).upper()


class Wrapped:
    def __init__(self, game, seed):
        self.inner = playchest.bot(game, "steady", seed)

    def choose(self, view):
        return self.inner.choose(view)


@pytest.mark.parametrize("bot", [first, with_rng, with_global_random, Wrapped])
def test_a_users_bot_of_any_shape_repeats_its_games(bot):
    before = random.getstate()
    alone = simulate("throttle", [bot, "random"], 30, seed=1, jobs=1)
    with ThreadPoolExecutor(2) as threads:
        shared = simulate("throttle", [bot, "random"], 30, seed=1, executor=threads)
    assert counts(alone) == counts(shared)
    assert alone.bots == (bot.__name__, "random")
    assert random.getstate() == before


def test_a_bot_typed_at_a_prompt_plays_in_other_processes():
    bots = [lambda view: view.moves()[-1], "steady"]
    alone, shared = (simulate("throttle", bots, 20, seed=1, jobs=jobs) for jobs in (1, 2))
    assert counts(alone) == counts(shared)


def test_a_bots_name_cannot_become_a_formula():
    def bot(view):
        return view.moves()[0]

    bot.__name__ = "=1+1"
    assert ",'=1+1," in simulate("throttle", [bot, "random"], 2, jobs=1).as_csv()


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view: 1 / 0, r"raised ZeroDivisionError.*test_simulate.py, line \d+"),
        (lambda view: "fly", "chose badly.*fly"),
        (lambda view: None, "chose badly"),
    ],
)
def test_a_failing_bot_is_reported_with_the_game_so_far(bot, cause):
    with pytest.raises(BotError, match=cause) as caught:
        simulate("throttle", [bot, "random"], 5, seed=1, jobs=1)
    assert playchest.read_record(caught.value.record).actor == 0


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("nowhere:bot", "No module named 'nowhere'"),
        ("mine.py:bot", "Leave out '.py'"),
        ("json:nothing", "has no attribute"),
        ("my bots/a:b", "module:name"),
        (7, "must be a function"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named(bot, cause):
    with pytest.raises(BotError, match=cause):
        simulate("throttle", [bot, "random"])
