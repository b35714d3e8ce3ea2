import json
from xml.etree import ElementTree

import numpy as np
import pytest

import playchest
from playchest.games import GAMES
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


def test_a_list_of_settings_is_played_as_given_and_combined_with_what_varies():
    splits = [{"straights": 9, "bends": 18, "forks": 0}, {"straights": 0, "bends": 9, "forks": 18}]
    found = sweep("treasure", ["random"], 20, seed=1, settings=iter(splits), snacks=np.arange(2))
    assert settings_of(found) == [(9, 18, 0, 0), (9, 18, 0, 1), (0, 9, 18, 0), (0, 9, 18, 1)]
    assert json.loads(json.dumps(found.as_json()))["settings"][3] == splits[1] | {"snacks": 1}
    with pytest.raises(playchest.OptionError, match=r"in the setting .*99.*bends"):
        sweep("treasure", ["random"], 20, settings=[*splits, {"bends": 99}])


def test_presets_are_swept_by_name_and_plotted_without_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    presets = GAMES["treasure"].presets
    found = sweep("treasure", ["random"], 20, seed=1, preset=list(presets))
    games = [playchest.load("treasure", players=1, **each) for each in presets.values()]
    assert [each.game for each in found.results] == games
    figure = found.plot()
    labels = [label.get_text() for label in figure.axes[0].get_yticklabels()]
    assert labels == [f"preset = {name}" for name in presets]
    assert figure._repr_png_().startswith(b"\x89PNG")
    assert list(tmp_path.iterdir()) == []


def test_settings_that_two_options_tell_apart_make_a_heat_map():
    splits = [{"straights": 18, "bends": 0}, {"straights": 0, "bends": 18}]
    found = sweep("treasure", ["steady"], 40, seed=1, settings=splits)
    straight, bent = (each.by_bot[0].rate for each in found.results)
    assert found.plot().axes[0].images[0].get_array().tolist() == [[None, straight], [bent, None]]
