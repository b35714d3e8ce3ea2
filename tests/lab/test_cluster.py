"""A real Dask cluster, on loopback and with no dashboard."""

import json
import subprocess

import psutil
import pytest
from distributed import Client, LocalCluster

from playchest.lab import dask_cluster, simulate
from tests.support.forked import PLAYCHEST
from tests.support.programs import free_port, wait_until

# Its first choice in each process waits until the test has killed one of them.
BOT = """
import os, pathlib, time

def hesitant(view):
    here = pathlib.Path(__file__).parent
    (here / f"{os.getpid()}.pid").touch()
    for _ in range(3000):
        if (here / "go").exists():
            return view.moves()[0]
        time.sleep(0.02)
"""
NOTING_BOT = """
import pathlib

def bot(view):
    pathlib.Path({!r}).touch()
    return view.moves()[0]
"""


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    (tmp_path / "cluster_bots.py").write_text(BOT)
    monkeypatch.syspath_prepend(tmp_path)
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        local_directory=tmp_path / "dask",
    ) as running:
        yield running


@pytest.mark.thorough
def test_a_killed_worker_costs_no_game_and_changes_no_count(cluster, tmp_path):
    bots = ["cluster_bots:hesitant", "steady"]
    command = ["simulate", "throttle", "--bots", ",".join(bots), "--games", "60", "--seed", "3"]
    with subprocess.Popen(
        [*PLAYCHEST, *command, "--json", "--scheduler", cluster.scheduler_address],
        stdout=subprocess.PIPE,
        cwd=tmp_path,
    ) as running:
        busy = int(wait_until(lambda: next(tmp_path.glob("*.pid"), None)).stem)
        assert busy in [nanny.pid for nanny in cluster.workers.values()]
        psutil.Process(busy).kill()
        (tmp_path / "go").touch()
        there = json.loads(running.communicate(timeout=120)[0])
    here = simulate("throttle", bots, 60, seed=3, jobs=1).as_json()
    assert there | {"seconds": 0} == here | {"seconds": 0, "complete": True}

    with Client(cluster, set_as_default=False) as client:
        compiled = simulate("treasure", ["random"], 5000, seed=1, executor=client.get_executor())
    assert compiled.steps == simulate("treasure", ["random"], 5000, seed=1).steps


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(dask_cluster, "_CONNECT_SECONDS", 0.2)
    address = f"tcp://127.0.0.1:{free_port()}"
    with (
        pytest.raises(ValueError, match="cannot reach"),
        dask_cluster.dask_cluster(address, None, ()),
    ):
        pass


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "tcp://", "tcp://127.0.0.1:x", "foo://127.0.0.1:1", "127.0.0.1:99999"]
)
def test_a_malformed_address_is_refused_at_once(address):
    with pytest.raises(ValueError, match="must be like"), dask_cluster.dask_cluster(address, 1, ()):
        pass


@pytest.mark.thorough
def test_a_bot_in_the_working_folder_is_sent_and_a_lost_scheduler_takes_one_line(cluster, tmp_path):
    folder = tmp_path / "work"
    (folder / "kit").mkdir(parents=True)
    for file in ("mine.py", "kit/__init__.py"):
        (folder / file).write_text(NOTING_BOT.format(str(folder / "began")))

    def start(bot, games):
        flags = [
            "--bots",
            f"{bot},steady",
            "--games",
            games,
            "--scheduler",
            cluster.scheduler_address,
        ]
        pipes = dict.fromkeys(["stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(
            [*PLAYCHEST, "simulate", "throttle", *flags], cwd=folder, text=True, **pipes
        )

    with start("kit:bot", "5") as lacking:
        assert "workers lack the module 'kit'" in lacking.communicate(timeout=60)[1]
    (folder / "uses.py").write_text("from kit import bot")
    with start("uses:bot", "5") as lacking:
        [said] = lacking.communicate(timeout=60)[1].splitlines()
        assert "workers lack the module 'kit'" in said
    with start("mine:bot", "10000000") as running:
        wait_until((folder / "began").exists)
        cluster.close()
        said = running.communicate(timeout=120)[1]
    assert (running.returncode, len(said.splitlines())) == (1, 1), said
