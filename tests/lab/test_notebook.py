"""What people meet who study the games from a notebook."""

from concurrent.futures import Executor, Future
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

import playchest
from playchest.games import GAMES
from playchest.lab import compare, match, simulate, sweep
from tests.support.games import playthrough, race

BOTS = ["steady", "random"]


def test_numpys_integers_are_whole_numbers():
    given = {"games": np.int32(50), "seed": np.uint64(1), "jobs": np.int8(1), "track": np.int64(5)}
    results = simulate("throttle", BOTS, **given)
    plain = simulate("throttle", BOTS, **{name: int(each) for name, each in given.items()})
    assert replace(results, seconds=0).as_json() == replace(plain, seconds=0).as_json()
    game = playchest.load("throttle", track=np.int64(5))
    assert "track: 5\n" in playchest.write_record(game.start())
    assert game.start().view(np.int64(1)) == game.start().view(1)


@pytest.mark.parametrize("value", [True, np.True_, 5.0, np.float32(5)])
@pytest.mark.parametrize("name", ["games", "seed", "jobs", "track"])
def test_truth_values_and_fractions_are_not(name, value):
    with pytest.raises(playchest.OptionError, match=name):
        simulate("throttle", BOTS, **{name: value})


@pytest.mark.parametrize("name", GAMES)
def test_every_state_and_view_shows_a_picture(name):
    states = playthrough(playchest.load(name), 1)
    pictures = [each._repr_svg_() for state in states for each in (state, state.view(0))]
    assert {ElementTree.fromstring(each).tag.rpartition("}")[2] for each in pictures} == {"svg"}
    assert len(set(pictures)) > 5


def test_a_views_picture_keeps_a_rivals_secret():
    one, other = race("red blue", "red green"), race("red blue", "yellow purple")
    assert one.view(0)._repr_svg_() == other.view(0)._repr_svg_()
    assert one.view(1)._repr_svg_() != other.view(1)._repr_svg_()


def test_findings_print_as_tables_in_which_a_name_stays_text():
    def bot(view):
        return view.moves()[0]

    bot.__name__, given = "<b>\x1b[2J", {"games": 4, "seed": 1, "jobs": 1}
    for found in (
        simulate("throttle", [bot, "random"], **given),
        sweep("throttle", [bot, "random"], track=[3, 4], **given),
        compare("throttle", [bot, "random"], BOTS, **given),
    ):
        assert str(found).startswith("Hit the Throttle!  4 games")
        assert "<b>" in str(found)
        assert "\x1b" not in str(found)
        assert "&lt;b&gt;" in found._repr_html_().partition("<table>")[2]


def test_workers_with_and_without_numba_are_not_mixed_where_an_expert_plays(monkeypatch):
    class Mixed(Executor):
        has_numba = False

        def submit(self, function, *args):
            self.has_numba = not self.has_numba
            monkeypatch.setattr(match, "has_compiled", lambda: self.has_numba)
            (future := Future()).set_result(function(*args))
            return future

    assert simulate("throttle", BOTS, 50, executor=Mixed()).compiled_expert is None
    with pytest.raises(playchest.OptionError, match="some workers have Numba"):
        simulate("throttle", ["expert", "random"], 50, executor=Mixed())
