"""A user's bot in the terminal and in the laboratory."""

import json
import shutil

import pytest

import playchest
from tests.support import own_bots

ANY_MOVE = "1\n" * 300


@pytest.fixture(autouse=True)
def _my_bots(tmp_path):
    shutil.copy(own_bots.__file__, tmp_path / "mine.py")


def play(run, bot, *flags, **env):
    seats = f"Ada,mine:{bot}"
    return run("play", "throttle", "--seats", seats, "--seed", 1, *flags, typed=ANY_MOVE, **env)


def test_it_plays_a_whole_game_and_what_it_prints_is_kept_apart(run, tmp_path):
    done = play(run, "chatty", "--save", "race.txt")
    assert playchest.read_record((tmp_path / "race.txt").read_bytes()).actor is None
    assert "mine:chatty: move" in done.stdout
    assert "compiled library" in done.stderr
    assert "compiled library" not in done.stdout


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("raising", "raised KeyError"),
        ("crashing", "ended its process, with status 3"),
        ("hanging", "gave no answer within 0.2 s"),
        ("cheating", "chose badly"),
    ],
)
def test_a_fault_is_named_and_the_game_can_go_on(run, tmp_path, bot, cause):
    seconds = "0.2" if bot == "hanging" else "50"
    done = play(run, bot, "--save", "race.txt", PLAYCHEST_BOT_SECONDS=seconds)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert f"--resume race.txt --seats Ada,mine:{bot}" in done.stderr
    assert playchest.read_record((tmp_path / "race.txt").read_bytes()).actor == 1


def test_a_record_cannot_have_code_imported(run, tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w')")
    (tmp_path / "race.txt").write_text("# seats: Ada,trap:bot\ngame: throttle\n")
    assert "--seats Ada,trap:bot" in run("play", "throttle", "--resume", "race.txt").stdout
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize(
    ("bot", "cause"), [("exiting", "raised SystemExit"), ("numbering", "type ndarray")]
)
def test_the_laboratory_names_a_fault(run, bot, cause):
    done = run("simulate", "throttle", "--bots", f"mine:{bot},random", "--jobs", 1)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr


@pytest.mark.parametrize("jobs", [1, 2])
def test_printing_does_not_spoil_json(run, jobs):
    command = f"simulate throttle --bots mine:chatty,random --games 4 --json --jobs {jobs}"
    done = run(*command.split())
    assert json.loads(done.stdout)["games"] == 4
    assert "thinking" in done.stderr


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("mine:first", "NAME=module:name"),
        ("Expert=mine:first", "already a bot called"),
        ("<b>=mine:first", "a bot's name is"),
        ("Mine=mine:missing", "has no attribute 'missing'"),
    ],
)
def test_the_server_does_not_start_with_a_bad_bot(run, flag, cause):
    done = run("serve", "--no-browser", "--port", 0, "--bot", flag)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
