import csv
import json
import signal
import subprocess
import sys

import pytest

import playchest
from playchest.lab import compare, each_game, simulate
from tests.support.forked import PLAYCHEST
from tests.support.programs import wait_until

MY_BOTS = """
import pathlib

def first(view):
    return view.moves()[0]

def broken(view):
    raise KeyError("\\x1b[2Jgone")

class Counting:
    games = 0

    def __init__(self):
        Counting.games += 1
        if Counting.games == 200:
            pathlib.Path("busy").touch()

    def choose(self, view):
        return view.moves()[0]
"""


@pytest.fixture(autouse=True)
def _my_bots(tmp_path):
    (tmp_path / "mine.py").write_text(MY_BOTS)


def test_json_has_the_counts_that_python_gives(run):
    command = "simulate throttle --bots steady,random --games 999 --seed 4 --set track=5 --json"
    done = run(*command.split())
    data, ours = (
        json.loads(done.stdout),
        simulate("throttle", ["steady", "random"], 999, seed=4, track=5),
    )
    assert (data["games"], data["wins"], data["steps"]) == (999, list(ours.wins), ours.steps)
    assert data["seconds"] > 0
    assert (done.returncode, done.stderr) == (0, "")


def test_the_table_tells_how_treasure_games_were_lost(run):
    shown = run("simulate", "treasure", "--bots", "random", "--games", 500, "--seed", 1).stdout
    cut_off = simulate("treasure", ["random"], 500, seed=1).endings["cut_off"]
    line = next(line for line in shown.splitlines() if "cut off" in line)
    assert line.split()[-5:] == [
        str(cut_off.count),
        *f"{cut_off.rate:.1%} {cut_off.low:.1%} to {cut_off.high:.1%}".split(),
    ]


def test_a_sweep_prints_csv_and_draws(run, tmp_path):
    command = "sweep throttle --vary track=3..5,9 --games 100 --csv --plot track.svg"
    rows = [row.split(",") for row in run(*command.split()).stdout.splitlines()]
    assert {row[rows[0].index("track")] for row in rows[1:]} == {"3", "4", "5", "9"}
    assert "</svg>" in (tmp_path / "track.svg").read_text("utf-8")


def test_a_sweep_takes_its_settings_from_a_spreadsheet(run, tmp_path):
    (tmp_path / "rules.csv").write_bytes("Track;Open cards\r\n3;yes\r\n\r\n9;\r\n".encode("utf-16"))
    done = run("sweep", "throttle", "--settings", "rules.csv", "--games", 10, "--json")
    assert json.loads(done.stdout)["settings"] == [
        {"track": 3, "open_cards": True},
        {"track": 9, "open_cards": False},
    ]


def test_each_game_is_a_row_of_csv(run):
    done = run("simulate", "throttle", "--games", 99, "--seed", 4, "--each-game")
    ours = each_game("throttle", ["steady"] * 2, 99, seed=4, jobs=1)
    assert list(csv.DictReader(done.stdout.splitlines())) == [
        {name: str(value).lower() for name, value in row.items()} for row in ours
    ]


def test_two_line_ups_are_compared(run):
    command = "compare throttle --bots steady,steady --versus random,steady --games 999 --seed 4"
    gap = compare("throttle", ["steady"] * 2, ["random", "steady"], 999, seed=4, jobs=1).by_bot[0]
    assert f"{100 * gap.low:+.1f} to {100 * gap.high:+.1f}" in run(*command.split()).stdout


def test_a_failing_bot_is_blamed_and_its_game_is_kept(run, data_dir):
    done = run("simulate", "throttle", "--bots", "mine:broken,steady", "--jobs", 2)
    assert done.returncode == 2
    assert "mine.py, line 8" in done.stderr
    assert "Traceback" not in done.stderr
    assert "\x1b" not in done.stderr
    (record,) = data_dir.glob("records/*")
    assert playchest.read_record(record.read_bytes()).actor is not None


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is no signal there")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_prints_what_there_is(tmp_path, jobs):
    command = "simulate throttle --bots mine:Counting,random --games 99999999 --json --jobs"
    with subprocess.Popen(
        [*PLAYCHEST, *command.split(), jobs],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as running:
        try:
            wait_until((tmp_path / "busy").exists, 60)
        finally:
            running.send_signal(signal.SIGINT)
        printed, complaint = running.communicate(timeout=60)
    data = json.loads(printed)
    assert (running.returncode, data["complete"]) == (130, False)
    assert complaint == f"playchest: interrupted after {data['games']:,} of 99,999,999 games\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("simulate throttle --bots steady,,random", "empty place"),
        ("simulate throttle --bots mine:missing,random", "has no attribute 'missing'"),
        ("simulate throttle --json --csv", "one of --json and --csv"),
        ("sweep throttle --vary track=2..4", "from 3 to 15"),
        ("sweep throttle --vary track=3,4 --set track=5", "both --set and --vary"),
        ("sweep throttle --vary track=3,4 --plot nowhere/a.png", "no folder"),
        (f"sweep throttle --vary track=3,4 --plot {'a' * 300}.png", "cannot write the plot"),
    ],
)
def test_bad_input_is_one_line(run, command, cause):
    done = run(*command.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("missing", "extra", "use"),
    [
        ("matplotlib", "plot", "sweep throttle --vary track=3,4 --plot a.png"),
        ("distributed", "dask", "simulate throttle --scheduler tcp://127.0.0.1:1"),
    ],
)
def test_a_missing_extra_is_named_with_its_command(run, tmp_path, missing, extra, use):
    (tmp_path / "sitecustomize.py").write_text(f"import sys; sys.modules['{missing}'] = None")
    done = run(*use.split(), PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f'pip install "playchest[{extra}]"' in done.stderr
