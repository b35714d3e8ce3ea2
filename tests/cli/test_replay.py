import json

import pytest

from playchest import write_record
from tests.support.games import TO_F6, drive, hunt, lay, race


@pytest.mark.parametrize(
    ("state", "outcome"),
    [
        (lay(hunt(), f"{TO_F6}, F7 NE, END EW"), ["treasure", True, [0, 1]]),
        (race().play("roll"), ["throttle", False, []]),
    ],
)
def test_json(run, tmp_path, state, outcome):
    (tmp_path / "game.txt").write_text(write_record(state), "utf-16")
    told = json.loads(run("replay", "game.txt", "--json").stdout)
    assert [told["game"], told["over"], told["winners"]] == outcome


def test_the_turns_the_board_and_the_winner_are_shown(run, tmp_path):
    record = write_record(drive(race(track=3), "red red red blue blue blue"))
    (tmp_path / "game.txt").write_text("# seats: Ada, steady\n" + record)
    shown = run("replay", "game.txt").stdout
    assert "Bot steady: roll, dice blue blue blue, move blue, roll" in shown
    assert shown.endswith("Ada wins!\n")
    assert run("replay", "game.txt", "--boards").stdout.count("[R]") == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"game: throttle\n\ndeal red \x1b[2J", "line 3"),
        (b"#" * 1_000_001, "1 MB"),
        (None, "game.txt: No such file"),
    ],
    ids=["faulty", "large", "missing"],
)
def test_bad_input(run, tmp_path, content, cause):
    if content:
        (tmp_path / "game.txt").write_bytes(content)
    result = run("replay", "game.txt")
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert result.stderr.strip().isprintable()


def test_what_is_doubtful_is_named_on_standard_error_and_the_record_opens(run, tmp_path):
    (tmp_path / "game.txt").write_text("Our\x07 hunt\ngame: treasure\nput_aside: ogre")
    result = run("replay", "game.txt", "--json")
    assert (result.returncode, json.loads(result.stdout)["game"]) == (0, "treasure")
    title, position = result.stderr.splitlines()
    assert title.startswith("playchest: warning: game.txt: line 1: 'our\\x07 hunt' is left out")
    assert position.startswith("playchest: warning: game.txt: line 3: an Ogre card is never")
