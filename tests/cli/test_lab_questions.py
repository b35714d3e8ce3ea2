"""The laboratory's commands with a record, other rules or bots, and users' bots that go wrong."""

import json
import os
import subprocess

import psutil
import pytest

from playchest import read_record, write_record
from tests.support.forked import PLAYCHEST
from tests.support.games import drive, play, race
from tests.support.programs import is_alive, wait_until

BOTS = """
import os, pathlib, time

def leaver(view):
    return os._exit(3) if len(view.log) > 20 else view.moves()[0]

def sleeper(view):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    time.sleep(300)
"""


def test_simulate_plays_on_from_a_record(run, tmp_path):
    nearly = play(
        drive(race(track=3), "red red red blue blue green"), "roll", "dice blue green purple"
    )
    (tmp_path / "race.txt").write_text(write_record(nearly), "utf-8")
    found = run("simulate", "throttle", "--record", "race.txt", "--games", 50, "--json")
    assert json.loads(found.stdout)["wins"] == [50, 0]
    assert run("simulate", "treasure", "--record", "race.txt").returncode == 2
    assert "begun" in run("simulate", "throttle", "--record", "race.txt", "--set", "track=5").stderr


def test_exact_figures_other_rules_and_other_bots(run):
    assert (
        "Player 1, steady, wins 5"
        in run("simulate", "throttle", "--exact", "--set", "track=3").stdout
    )
    compared = run("compare", "throttle", "--versus-set", "track=4", "--games", 20).stdout
    assert "track is 9 first, and 4 second." in compared
    swept = run("sweep", "throttle", "--vary", "bot1=random,careless:0.5", "--games", 20, "--json")
    assert [each["bots"][1] for each in json.loads(swept.stdout)["results"]] == [
        "random",
        "careless:0.5",
    ]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("bot", "said"), [("leaver", "ended its process"), ("sleeper", "gave no answer within 2 s")]
)
def test_a_bot_that_hangs_or_ends_its_worker_is_named_and_its_game_kept(
    run, tmp_path, data_dir, bot, said
):
    (tmp_path / "mine.py").write_text(BOTS)
    limit = {"PLAYCHEST_BOT_SECONDS": "2"} if bot == "sleeper" else {}
    done = run("simulate", "throttle", "--bots", f"mine:{bot},steady", "--jobs", 2, **limit)
    assert (done.returncode, f"mine:{bot} as player" in done.stderr, said in done.stderr) == (
        2,
        True,
        True,
    )
    [record] = (data_dir / "records").iterdir()
    assert len(read_record(record.read_bytes()).moves()) > 1


@pytest.mark.thorough
def test_a_sweep_guards_against_a_bot_in_any_of_its_settings(run, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    done = run("sweep", "throttle", "--vary", "bot0=steady,mine:leaver", "--games", 20, "--jobs", 2)
    assert (done.returncode, "mine:leaver as player" in done.stderr) == (2, True)


@pytest.mark.thorough
@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_no_worker_outlives_the_command(tmp_path, stop):
    (tmp_path / "mine.py").write_text(BOTS)
    command = [*PLAYCHEST, "simulate", "throttle", "--bots", "mine:sleeper,steady", "--jobs", "2"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as running:
        wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
        workers = [psutil.Process(int(file.stem)) for file in tmp_path.glob("*.pid")]
        getattr(running, stop)()
    wait_until(lambda: not any(map(is_alive, workers)))
