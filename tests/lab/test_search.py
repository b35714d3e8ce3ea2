"""What a search bot needs: sampling a state, keys, and playouts from anywhere."""

import runpy
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import playchest
from playchest import lab
from playchest.core.game import spec_of
from playchest.lab.match import Match, tally_of
from tests.support.games import WITH_KERNEL, drive, hunt, lay, play, playthrough, race

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_sampled_state_fits_the_view_and_every_card_that_fits_is_as_likely():
    view = drive(race(track=3), "green green green purple purple purple").view(0)
    rng = Random(1)
    states = [view.sample_state(rng) for _ in range(1300)]
    assert {state.view(0) for state in states} == {view}
    counts = Counter(state.log[1] for state in states)
    assert len(counts) == 13
    assert not counts.keys() & {"deal red blue", "deal green purple"}
    assert all(65 < count < 135 for count in counts.values())


def test_a_view_with_no_secret_gives_its_own_state():
    state = lay(hunt(), "A0 ES, ogre")
    assert state.view(1).sample_state(Random(1)) == state


def test_keys_are_equal_just_where_the_future_is():
    assert drive(race(), "red blue").key == drive(race(), "blue red").key
    assert drive(race(), "red blue").key != drive(race(), "red red").key
    assert drive(race(), "red").key != drive(race("red green", "blue yellow"), "red").key
    assert (
        play(race(), "roll", "dice red red blue").key
        == play(race(), "roll", "dice red blue blue").key
    )
    assert lay(hunt(), "A0 ES, ogre, B0 EW").key == lay(hunt(), "ogre, A0 ES, B0 EW").key
    assert len({state.key for state in playthrough(playchest.load("treasure"), 1)[:30]}) == 30


@pytest.mark.parametrize("name", WITH_KERNEL)
@pytest.mark.parametrize("bots", [["random", "steady", "careless"], ["steady", "random"]])
def test_the_kernel_plays_on_from_every_moment_as_the_plain_rules_allow(name, bots):
    game = playchest.load(name, players=len(bots))
    notation = spec_of(game).notation
    numbered, in_kernel = notation.choices + notation.outcomes, 0
    for number, start in enumerate(playthrough(game, 5, ["steady"] * len(bots))[:-1]):
        if not (match := Match.playing_on(start, bots, seed=1)).runs_in_kernel:
            continue
        trace = match.play_in_kernel(number, 1, traced_moves=4000).trace
        moves = [numbered[index] for index in trace[1 : trace[0] + 1]]
        has_asked = start.log and start.log[-1] in notation.lead_ins.values()
        end = play(start, *moves[bool(has_asked) :])
        assert end.actor is None
        assert match.play(number, 1)[0] == tally_of(end, 0, start), playchest.write_record(start)
        in_kernel += 1
    assert in_kernel > 40


def test_playouts_keep_their_seats_and_count_each_seats_wins():
    nearly = play(
        drive(race(track=3), "red red red blue blue green"), "roll", "dice blue green purple"
    )
    assert lab.playouts(nearly, ["steady", "random"], games=3000, seed=1) == (3000, 0)
    blind, _ = lab.playouts(nearly, ["random", "steady"], games=500, seed=1)
    assert 250 < blind < 500
    assert lab.playouts(nearly.play("move blue"), ["random"] * 2, games=7) == (7, 0)
    with pytest.raises(playchest.OptionError, match="one bot for each of the 2 seats"):
        lab.playouts(nearly, ["steady"])


@pytest.mark.parametrize("bots", [["steady", "steady"], ["expert", "random"]])
def test_playouts_deal_what_is_missing_and_no_card_that_is_home(bots):
    start = playchest.read_record(
        "game: throttle\ntrack: 3\ncars: red 3, blue 3, green 3, yellow 2"
    )
    for state in (start, start.play("deal red yellow")):
        rows = list(lab.each_game(state, bots, games=40, seed=1, jobs=1))
        assert {row["bot0_seat"] for row in rows} == {0}
        assert all(row["bot0_won"] or row["bot1_won"] for row in rows)


def test_a_bot_in_a_simulation_may_ask_for_playouts_with_bots_of_its_own():
    def first(view):
        return view.moves()[0]

    def searcher(view, rng):
        lab.playouts(view.sample_state(rng), [first, first], games=1, seed=1)
        return first(view)

    assert lab.simulate("throttle", [searcher, "random"], 1, seed=1, jobs=1, track=3).games == 1


@pytest.mark.thorough
def test_the_example_that_searches_beats_steady():
    assert len((EXAMPLES / "search_bot.py").read_text("utf-8").splitlines()) < 80
    # Steady's own share against steady, shared wins included. The manual has a longer run.
    assert runpy.run_path(EXAMPLES / "search_bot.py")["main"](games=100).rate > 0.522


@pytest.mark.thorough
def test_the_example_that_learns_treasure_wins_most_box_games():
    assert runpy.run_path(EXAMPLES / "train_treasure.py")["main"](5, 1) > 0.5
