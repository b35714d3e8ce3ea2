import shutil
import signal
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import httpx2
import psutil
import pytest

from tests.support.forked import PLAYCHEST
from tests.support.programs import wait_until
from tests.support.server import QUIET
from tests.support.tables import ADA, BEN, BOT, REMOTE, Device, on_both_databases

on_postgres = pytest.mark.parametrize("location", ["postgresql"], indirect=True)


class Player:
    """Plays with a bot, game after game, and remembers all that the server has shown."""

    def __init__(self, game):
        self.game, self.device, self.seen = game, None, None
        self.moved = threading.Semaphore(0)

    def play_until_killed(self, http):
        with suppress(httpx2.TransportError):
            for _ in range(10_000):
                if self.device is None or self.seen["over"]:
                    self.device, self.seen = None, {"over": False, "log": [], "moves": []}
                    self.device = Device.open(http, self.game, [ADA, {"bot": "random"}, BOT])
                device = self.device.via(http)
                moves = self.seen["moves"]
                self.seen = device.play(moves[0]) if moves else device.look()
                self.moved.release()

    def check_nothing_is_lost(self, http):
        if self.device:
            now = self.device.via(http).look()
            seen = [(at, move) for at, move in enumerate(self.seen["log"]) if "?" not in move]
            assert [(at, now["log"][at]) for at, _ in seen] == seen
            self.seen = now


@pytest.mark.thorough
def test_fifty_kills_lose_no_move_reroll_no_die_and_strand_no_bot(serve):
    rng, players = Random(1), [Player("throttle"), Player("treasure")]
    for _ in range(50):
        server = serve(RATE_LIMITS="off")
        threads = []
        for player in players:
            player.check_nothing_is_lost(server.http)
            player.moved = threading.Semaphore(0)
            threads.append(threading.Thread(target=player.play_until_killed, args=(server.http,)))
        for thread in threads:
            thread.start()
        counted = rng.choice(players)
        for _ in range(rng.randint(1, 12)):
            assert counted.moved.acquire(timeout=30)
        assert "Traceback" not in server.kill()
        for thread in threads:
            thread.join()

    server = serve()
    for player in players:
        player.check_nothing_is_lost(server.http)
        assert player.device is None or player.device.via(server.http).finish()["over"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_full_disk_is_reported_and_play_resumes(serve):
    server = serve()
    host = Device.open(server.http, "throttle", [ADA, BEN])
    before, process = host.look(), psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_FSIZE, (1, psutil.RLIM_INFINITY))
    refused = host.send("roll")
    assert (refused.status_code, refused.json()["code"]) == (503, "store_failed")
    assert "disk full" in refused.json()["detail"]
    assert host.look() == before
    server.prints("cannot be saved")

    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
    rolled = host.play("roll")
    server.kill()
    assert host.via(serve().http).look()["log"] == rolled["log"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_a_stop_on_a_full_disk_says_that_the_file_is_not_whole(launch, data_dir):
    server = launch(*QUIET, "0")
    host = Device.open(server.http, "throttle", [ADA, BEN])
    rolled = host.play("roll")
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (5000, psutil.RLIM_INFINITY))
    server.process.terminate()
    assert server.process.wait(30) == 2
    assert f"the newest are only in {data_dir / 'playchest.db-wal'}" in server.kill()
    assert host.via(launch(*QUIET, "0").http).look()["log"] == rolled["log"]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
def test_a_lost_file_is_reported_and_play_resumes(serve, location):
    host = Device.open(serve().http, "throttle", [ADA, BEN])
    elsewhere = Path(location).rename(f"{location}.moved")
    refused = host.send("roll", 2)
    assert (refused.status_code, "file is missing" in refused.json()["detail"]) == (503, True)
    elsewhere.rename(location)
    assert host.send("roll", 2).status_code == 200


@on_postgres
def test_a_lost_postgres_is_reported_and_play_resumes_across_processes(serve, postgres):
    server = serve()
    host = Device.open(server.http, "throttle", [ADA, REMOTE])
    guest = host.invite(1).via(serve().http)
    rolled = host.play("roll")
    postgres.crash()
    try:
        for _ in ("on the old connection", "on connecting anew", "before the next try"):
            refused = host.send(rolled["moves"][0], rolled["version"])
            assert (refused.status_code, refused.json()["code"]) == (503, "store_failed")
            assert refused.json()["detail"].endswith(": the database does not answer")
        server.prints("cannot be saved")
    finally:
        postgres.start()
    wait_until(lambda: host.request("GET").is_success and guest.request("GET").is_success)
    with guest.live() as live:
        live.next("snapshot", version=rolled["version"])
        live.next("snapshot", version=host.play(rolled["moves"][0])["version"])


@on_postgres
def test_players_on_two_processes_play_on_when_one_is_killed(serve):
    first, second = serve(), serve()
    host = Device.open(first.http, "treasure", [ADA, REMOTE, BOT])
    guest = host.via(second.http).invite(1)
    with host.live() as hosts, guest.live() as guests:
        for live in (hosts, guests):
            live.next("presence", seats=[0, 1])
        guests.say(point="B2")
        hosts.next("point", seat=1, at="B2")
        host.play(host.play("draw")["moves"][0])
        assert guests.next("snapshot", actor=1)["moves"] == ["draw"]
        drawn = guest.play("draw")
        assert hosts.next("snapshot", version=drawn["version"])["log"] == drawn["log"]

        second.kill()
        guest = guest.via(first.http)
        assert guest.look()["log"] == drawn["log"]
        guest.play(drawn["moves"][0])
        hosts.next("snapshot", actor=0)


@on_postgres
def test_a_token_revoked_in_one_process_is_cut_off_in_the_other(serve):
    host = Device.open(serve().http, "throttle", [ADA, REMOTE])
    with host.invite(1).via(serve().http).live() as live:
        live.next("snapshot")
        host.reseat(1, **REMOTE)
        assert live.next("refused")["status"] == 401


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET setup = '{' WHERE id = ?",
        "UPDATE tables SET setup = '[]' WHERE id = ?",
        "UPDATE tables SET setup = json_set(setup, '$.seats[0]', 7) WHERE id = ?",
        "UPDATE events SET kind = 'reseat', seat = 0, text = '1' WHERE table_id = ?",
        "UPDATE events SET text = 'deal red blue' WHERE table_id = ?",
        "UPDATE events SET kind = 'take_back' WHERE table_id = ?",
    ],
)
def test_one_unreadable_table_stops_no_other(serve, location, damage):
    server = serve()
    broken, sound = (Device.open(server.http, "throttle", [ADA, BEN]) for _ in range(2))
    server.kill()
    with closing(sqlite3.connect(location)) as database, database:
        database.execute(damage, [broken.id])

    server = serve()
    refused = broken.via(server.http).request("GET")
    assert refused.json()["code"] == "unreadable_table"
    assert sound.via(server.http).play("roll")["version"] == 4
    shelf = server.http.post("/api/shelf", json={"tokens": [server.owner_key]}).json()["tables"]
    assert ["unreadable" in table for table in shelf] == [False, True]
    assert "red blue" not in refused.text + server.kill()


@on_both_databases
def test_abandoned_tables_expire_but_never_the_owners(serve):
    server = serve()
    strangers = Device.open(server.http, "treasure", [ADA])
    body = {"game": "treasure", "seats": [ADA]}
    owner = {"Authorization": f"Bearer {server.owner_key}"}
    own = strangers.admitted(server.http.post("/api/tables", json=body, headers=owner))
    server.kill()

    http = serve("--expire-days", "0.000001").http
    wait_until(lambda: strangers.via(http).request("GET").status_code == 401)
    assert own.via(http).look()["version"] == 5


@pytest.mark.skipif(sys.platform == "win32", reason="these signals cannot be sent there")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.usefixtures("hangups_heeded")
@pytest.mark.thorough
def test_every_orderly_stop_leaves_one_whole_file(launch, data_dir, name):
    server = launch(*QUIET, "0", program=PLAYCHEST)  # a fork inherits no signal from this test
    host = Device.open(server.http, "throttle", [ADA, BEN])
    rolled = host.play("roll")
    server.process.send_signal(getattr(signal, name))
    assert server.process.wait(30) == 0
    assert [file.name for file in data_dir.glob("playchest.db*")] == ["playchest.db"]
    assert host.via(launch(*QUIET, "0").http).look()["log"] == rolled["log"]


@pytest.mark.skipif(sys.platform == "win32", reason="terminating is killing there")
def test_the_file_is_whole_even_if_another_program_has_it_open(serve, location, tmp_path):
    server = serve()
    with closing(sqlite3.connect(location)) as viewer:
        viewer.execute("SELECT * FROM tables").fetchall()
        Device.open(server.http, "throttle", [ADA, BEN])
        server.process.terminate()
        server.process.wait(30)
        with closing(sqlite3.connect(shutil.copy(location, tmp_path / "copy.db"))) as copy:
            assert copy.execute("SELECT count(*) FROM tables").fetchall() == [(1,)]


@pytest.fixture
def hangups_heeded():
    """Under `nohup`, the server would inherit the signal as ignored."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)
