from xml.etree import ElementTree

import pytest

import playchest
from playchest.lab import simulate, sweep


def settings_of(found):
    return [tuple(each.game.options[name] for name in found.varied) for each in found.results]


def words_in(svg):
    return {text.strip() for text in ElementTree.parse(svg).getroot().itertext()}


def test_each_combination_is_the_simulation_of_its_own():
    found = sweep("throttle", ["steady", "random"], 200, seed=1, track=[3, 9], players=(2, 3))
    assert settings_of(found) == [(3, 2), (3, 3), (9, 2), (9, 3)]
    alone = simulate("throttle", ["steady", "random", "random"], 200, seed=1, track=9)
    assert (found.results[-1].wins, found.results[-1].steps) == (alone.wins, alone.steps)
    assert found.as_csv().count("game,players") == 1


def test_a_forbidden_combination_is_left_out_but_a_forbidden_value_is_an_error():
    found = sweep("treasure", ["random"], 5, keys=[1, 2], keys_needed=[1, 2])
    assert settings_of(found) == [(1, 1), (2, 1), (2, 2)]
    with pytest.raises(playchest.OptionError, match="keys_needed"):
        sweep("treasure", ["random"], 5, keys=[1, 2], keys_needed=[1, 3])


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"track": 5}, "several values"), ({"track": []}, "needs values"), ({"track": "35"}, "needs")],
)
def test_a_sweep_needs_something_to_vary(options, cause):
    with pytest.raises(playchest.OptionError, match=cause):
        sweep("throttle", ["random"] * 2, **options)


def test_a_plot_has_a_line_for_the_second_option_and_a_panel_for_the_third(tmp_path):
    varied = {"keys_needed": [1, 2], "snacks": [0, 2], "free_discard": [False, True]}
    found = sweep("treasure", ["random"], 20, seed=1, **varied)
    found.plot(tmp_path / "keys.svg")
    assert words_in(tmp_path / "keys.svg") >= {
        "keys_needed",
        "snacks = 0",
        "snacks = 2",
        "free_discard = true",
    }
    found.plot(tmp_path / "turns.PNG", show="turns")
    assert (tmp_path / "turns.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(playchest.OptionError, match=r"\.png"):
        found.plot(tmp_path / "keys.gif")
