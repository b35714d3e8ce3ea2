import json

import pytest

import playchest
from tests.support.games import TO_F6, draw, hunt, lay, ogres

AT_A_REAL_BOARD = "game: throttle\ndeal red blue\nDeal ? ?\ndice green yellow red\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "game.txt").write_text(text)
        return "game.txt"

    return write


def test_a_hint_for_a_real_board_needs_only_ones_own_card(run, file):
    advice = json.loads(run("hint", file(AT_A_REAL_BOARD), "--json").stdout)
    assert (advice["seat"], advice["best"], advice["code"]) == (0, "move red", "own")
    assert sorted(each["move"] for each in advice["moves"]) == [
        "move green",
        "move red",
        "move yellow",
    ]
    assert all(0 < each["win"] < 1 for each in advice["moves"])
    known = playchest.read_record(AT_A_REAL_BOARD.replace("? ?", "orange purple"))
    assert playchest.read_view(AT_A_REAL_BOARD) == known.view(0)


def test_a_hint_as_text_shows_the_board_the_reason_and_the_chances(run, file):
    text = run("hint", file(playchest.write_record(draw(lay(hunt(), TO_F6), "bend")))).stdout
    assert "try place F7 NE: every other way would leave us stuck." in text
    assert "0.0%  place F7 NW" in text


def all_but_red_home():
    cars = ("blue", "green", "yellow", "orange", "purple")
    turns = [f"dice {f'{car} ' * dice}\nmove {car}\n" for car in cars for dice in (3, 2, 1)]
    return (
        "game: throttle\ntrack: 3\nplayers: 6\n"
        + "deal ? ?\n" * 5
        + "deal red blue\n"
        + "".join(turns)
    )


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ("game: throttle\ndeal ? ?\ndeal red blue", "line 3: seat 0 is on turn, so its own card"),
        ("game: throttle\ndeal red blue", "line 2: nobody is on turn until chance has moved"),
        (
            AT_A_REAL_BOARD + "deal ? ?",
            "line 5: cannot play 'deal ? ?': everyone already has a card",
        ),
        (playchest.write_record(ogres(hunt(), 8)), "the game is over"),
        (all_but_red_home(), "someone must have won already"),
    ],
    ids=["own card", "chance", "late deal", "over", "impossible"],
)
def test_a_record_with_nobody_to_advise_is_bad_input(run, file, record, cause):
    result = run("hint", file(record))
    assert (result.returncode, result.stdout, cause in result.stderr) == (2, "", True)


def test_a_review_as_text_and_as_json(run, file):
    name = file(playchest.write_record(lay(hunt(free_discard=True), f"{TO_F6}, F7 NW")))
    text = run("replay", name, "--review").stdout
    assert "You could have won: with these cards, careful play wins 10 of 10 games." in text
    assert "Better was place F7 NE" in text
    (side,) = json.loads(run("replay", name, "--review", "--json").stdout)["review"]
    assert side["start"] + side["luck"] - side["cost"] == pytest.approx(0)
    assert side["turning_points"][-1] == side["moments"][-1]["index"]


def test_with_an_empty_cache_a_hint_and_a_review_compile_nothing(run, file, tmp_path):
    empty = {"PLAYCHEST_CACHE_DIR": str(tmp_path / "cache")}
    assert "move red" in run("hint", file(AT_A_REAL_BOARD), **empty).stdout
    known = file(AT_A_REAL_BOARD.replace("? ?", "orange purple") + "move green\n")
    assert json.loads(run("replay", known, "--review", "--json", **empty).stdout)["review"]
    assert not (tmp_path / "cache").exists()
