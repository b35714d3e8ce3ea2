"""A game that has only its rules works wherever it can, and is refused plainly elsewhere."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.forked import PLAYCHEST
from tests.support.server import QUIET
from tests.support.tables import ADA, Device
from tests.support.third_game import PIG, environment_with_pig

ROOT = Path(__file__).parents[2]


@pytest.fixture
def env(tmp_path):
    return environment_with_pig(tmp_path)


@pytest.fixture
def run(env):
    def run_command(*command, typed="", status=0):
        done = subprocess.run(
            command, input=typed, capture_output=True, text=True, cwd=ROOT, env=os.environ | env
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run_command


@pytest.mark.thorough
def test_it_passes_every_test_that_all_games_share(run):
    folders = ("adapters", "ai", "cli", "games", "lab", "pyodide_backend", "tables", "web")
    pytest_ = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    printed = run(*pytest_, "-k", "pig or catalogues", *(f"tests/{each}" for each in folders))
    assert int(re.search(r"(\d+) passed", printed)[1]) >= 30


def test_it_is_played_replayed_and_simulated_in_the_terminal(run, tmp_path):
    record = tmp_path / "pig.txt"
    shown = run(*PLAYCHEST, "play", "pig", "--seed", "1", "--save", record, typed="1\n2\n" * 200)
    assert "Bot random: roll" in shown
    assert "A score has reached the goal." in shown
    assert json.loads(run(*PLAYCHEST, "replay", record, "--json"))["over"]
    assert "scores: [" in run(*PLAYCHEST, "replay", record)
    results = json.loads(run(*PLAYCHEST, "simulate", "pig", "--games", "50", "--json"))
    assert (results["bots"], sum(results["wins"])) == (["random", "random"], 50)
    assert "goal" in run(*PLAYCHEST, "sweep", "pig", "--vary", "goal=10,20", "--games", "20")


def test_advice_is_refused_with_the_reason(run, env, launch, tmp_path):
    record = tmp_path / "pig.txt"
    record.write_text("game: pig\nroll\ndie 4")
    for command in (["hint", record], ["replay", record, "--review"]):
        assert "pig has no expert" in run(*PLAYCHEST, *command, status=2)
    host = Device.open(launch(*QUIET, "0", env=env).http, "pig", [ADA, {"bot": "random"}])
    assert {host.request("GET", path).json()["code"] for path in ("/hint", "/review")} == {
        "no_expert"
    }


def test_the_page_on_adding_a_game_shows_this_one():
    page = (ROOT / "docs/new-game.md").read_text("utf-8")
    shown = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[:3]
    assert len(shown) == 3
    assert all(part in PIG.read_text("utf-8") for part in shown)
