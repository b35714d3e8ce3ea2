import os
import signal
import subprocess

import pytest

from playchest import read_record, write_record
from playchest.games import GAMES
from tests.support.games import TO_F6, draw, hunt, lay, race
from tests.support.server import PLAYCHEST

COLOUR = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "NO_COLOR": ""}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_by_numbers(run, game, data_dir):
    result = run("play", game, "--seed", 1, typed="1\n" * 300)
    [record] = (data_dir / "records").iterdir()
    assert (result.returncode, result.stderr) == (0, "")
    assert read_record(record.read_bytes()).actor is None
    assert " win" in result.stdout.splitlines()[-2]


def test_bots_can_play_alone_under_house_rules(run, file):
    run("play", "throttle", "--seats", "steady,Random,steady", "--set", "track=3", "--save", file)
    state = read_record(file.read_bytes())
    assert (state.actor, state.game.players, state.game.options["track"]) == (None, 3, 3)


def test_end_of_input_loses_nothing_and_resuming_keeps_the_seats(run, file):
    stopped = run("play", "treasure", "--seats", "Ada,steady", "--save", file, typed="\n")
    before = read_record(file.read_bytes()).log
    assert (stopped.returncode, before[-1].verb) == (0, "card")
    assert "--resume" in stopped.stdout
    resumed = run("play", "treasure", "--resume", file, typed="1\nq\n")
    after = read_record(file.read_bytes()).log
    assert (after[: len(before)], len(after)) == (before, len(before) + 4)
    assert "Bot steady: draw" in resumed.stdout


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_loses_nothing(file):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*PLAYCHEST, "play", "throttle", "--save", file], text=True, **pipes
    ) as game:
        print(file=game.stdin, flush=True)
        thrown = next(line.strip() for line in game.stdout if line.startswith("  dice"))
        game.send_signal(signal.SIGINT)
        assert (game.wait(30), game.stderr.read()) == (0, "")
    assert read_record(file.read_bytes()).log[-1] == thrown


def test_resuming_keeps_what_was_typed_in_the_record(run, file):
    file.write_text("# Sunday, with Zoë\r\n" + write_record(race()).upper(), "utf-16", newline="")
    run("play", "throttle", "--resume", file, "--seats", "Ada,steady", typed="roll\n")
    assert "# Sunday, with Zoë\nGAME: THROTTLE" in file.read_text("utf-8")
    assert len(read_record(file.read_bytes()).log) == 4


def test_a_card_shows_only_on_the_alternate_screen_after_a_warning(run, file):
    file.write_text(write_record(race()))
    shown = run("play", "throttle", "--resume", file, "--seats", "Ada,Ben", typed="\n\n", **COLOUR)
    before, secret, after = shown.stdout.replace("\x1b[?1049l", "\x1b[?1049h").split("\x1b[?1049h")
    assert "Only Ada may look" in before
    assert "[blue]" in secret
    assert "[blue]" not in before + after
    assert "[yellow]" not in shown.stdout


def test_a_bots_card_is_never_shown(run):
    shown = run("play", "throttle").stdout
    assert shown.count("deal ? ?") == shown.count("Bot steady: face down") == 1


def test_wrong_answers_get_a_reason_and_a_ruinous_move_a_warning(run, file):
    file.write_text(write_record(draw(lay(hunt(), TO_F6), "straight")))
    shown = run("play", "treasure", "--resume", file, typed="9\nplace a0 ns\n²\n").stdout
    assert "winning becomes impossible" in shown
    assert "Type a number from 1 to 1" in shown
    assert "that square is taken" in shown


def test_colour_is_used_unless_no_color_is_set(run):
    assert "\x1b[3" in run("play", "treasure", **COLOUR).stdout
    assert "\x1b" not in run("play", "treasure", **COLOUR | {"NO_COLOR": "1"}).stdout


def test_names_stay_text(run):
    shown = run("play", "treasure", "--seats", "[red]Ada\x1b[2J:smile:").stdout
    assert "[red]Ada\\x1b[2J:smile:" in shown


def test_a_console_without_unicode_gets_plain_lines(run, file):
    file.write_text(write_record(lay(hunt(), TO_F6)))
    shown = run("play", "treasure", "--resume", file, PYTHONIOENCODING="cp1252").stdout
    assert "0 ----." in shown


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["chess"], "throttle or treasure"),
        (["throttle", "--set", "track"], "OPTION=VALUE"),
        (["throttle", "--set", "track=99"], "3 to 15"),
        (["throttle", "--set", "players=3", "--seats", "A,B"], "for 3 players"),
        (["throttle", "--seats", "A,,B"], "empty seat"),
        (["throttle", "--save", "game.txt"], "already exists"),
        (["throttle", "--save", "nowhere/game.txt"], "cannot save"),
        (["throttle", "--resume", "game.txt", "--set", "track=4"], "cannot change"),
        (["treasure", "--resume", "game.txt"], "a game of throttle"),
    ],
)
def test_bad_input(run, file, args, cause):
    file.write_text(write_record(race()))
    result = run("play", *args)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
    assert file.read_text() == write_record(race())
