"""Comparing rules, varying bots, exact figures, and showing what was found."""

import pytest

import playchest
from playchest import lab
from tests.support.games import TO_F6, hunt, lay, race


def test_two_sets_of_rules_meet_the_same_cards():
    found = lab.compare(
        "treasure", ["steady"], ["steady"], 300, seed=1, second_options={"ogre_steps": 7}
    )
    assert (found.by_bot[0].only_second, found.by_bot[0].only_first > 20) == (0, True)
    assert "ogre_steps is 8 first, and 7 second." in str(found)


def test_fewer_keys_need_fewer_in_a_loaded_game_too():
    bots, fewer = ["random"] * 2, {"keys": 2}
    found = lab.compare(playchest.load("treasure"), bots, bots, 2, seed=1, second_options=fewer)
    assert [each.game.options["keys_needed"] for each in (found.first, found.second)] == [3, 2]


def test_a_bot_is_varied_like_an_option_and_a_sweep_is_a_table_of_rows():
    swept = lab.sweep(
        "throttle", ["steady"] * 2, 300, seed=1, bot0=["random", "steady"], track=[3, 5]
    )
    rows = list(swept)
    assert [(row["bot0"], row["track"]) for row in rows] == [
        ("random", 3),
        ("random", 5),
        ("steady", 3),
        ("steady", 5),
    ]
    assert rows[1]["bot0_wins_high"] < rows[3]["bot0_wins_low"]
    assert "bot0 wins" in str(swept)
    with pytest.raises(playchest.OptionError, match="there is no bot2"):
        lab.sweep("throttle", ["steady"] * 2, 1, bot2=["random"])


@pytest.mark.parametrize("settings", [["gentle", "box"], [{"keys_needed": 2}, {"snacks": 2}]])
def test_unrelated_settings_get_a_row_each_and_no_line(settings):
    [axes] = lab.sweep("treasure", ["random"], 20, seed=1, settings=settings).plot().axes
    assert len(axes.get_yticklabels()) == 2
    assert {line.get_linestyle() for line in axes.lines} == {"None"}


@pytest.mark.parametrize("bots", [["steady", "random"], ["gentle", "careless"]])
def test_exact_figures_agree_with_many_games(bots):
    start = playchest.load("throttle", track=4).start()
    wins = lab.playouts(start, bots, 200_000, seed=1)
    assert lab.exact("throttle", bots, track=4) == pytest.approx(
        [each / 200_000 for each in wins], abs=0.004
    )


@pytest.mark.thorough
def test_the_first_players_edge_in_the_box_game():
    first, second = lab.exact("throttle", ["steady", "steady"])
    assert (round(first, 5), round((first + second) / 2, 5)) == (0.5393, 0.52233)


@pytest.mark.parametrize(("game", "bots"), [("treasure", 1), ("throttle", 3)])
def test_a_game_that_is_too_large_says_so(game, bots):
    with pytest.raises(playchest.OptionError, match="exactly"):
        lab.exact(game, ["steady"] * bots)


def test_a_state_prints_as_its_board_and_advice_shows_in_a_notebook():
    assert "Player 2" in str(race())
    assert str(race().view(0)) != str(race())
    ruined = lay(hunt(free_discard=True), f"{TO_F6}, F7 NW")
    assert "Better was place F7 NE" in playchest.review(ruined)._repr_html_()
    assert "<td>draw</td>" in playchest.hint(hunt().view(0))._repr_html_()
