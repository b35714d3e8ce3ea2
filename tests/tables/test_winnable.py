import pytest

from tests.support.tables import ADA, Device

SHORT_OF_CARDS = {"straights": 8, "bends": 6, "forks": 0}


@pytest.mark.parametrize(
    ("game", "options", "winnable"),
    [
        ("throttle", {}, True),
        ("treasure", {}, True),
        ("treasure", SHORT_OF_CARDS, True),
        ("treasure", {"straights": 3, "bends": 3, "forks": 3}, False),
        ("treasure", {"straights": 20, "bends": 0, "forks": 0}, False),
    ],
)
def test_rules_are_tried_before_anyone_plays_by_them(http, game, options, winnable):
    answer = http.post("/api/rules", json={"game": game, "options": options})
    assert answer.json() == {"winnable": winnable}


def test_a_set_up_from_which_nobody_could_win_is_rolled_again(http):
    tables = [Device.open(http, "treasure", [ADA], options=SHORT_OF_CARDS) for _ in range(20)]
    assert {table.look()["view"]["hopeless"] for table in tables} == {False}
