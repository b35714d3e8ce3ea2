"""A database that does not answer stops nothing else."""

import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx2
import pytest

from playchest.web import job_queue, rooms
from tests.support.programs import wait_until
from tests.support.site import running_site
from tests.support.tables import ADA, BEN, Device

on_postgres = pytest.mark.parametrize("location", ["postgresql"], indirect=True)
with_signals = pytest.mark.skipif(sys.platform == "win32", reason="freezes processes by signal")


@contextmanager
def locked(site):
    with closing(sqlite3.connect(site.app_state.database.file)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        yield


def slow_503(answer):
    assert answer.status_code == 503
    return answer.elapsed.total_seconds() > 1


def test_a_move_waits_for_sqlites_lock_while_all_else_goes_on(site, monkeypatch):
    monkeypatch.setattr(job_queue, "PATIENCE_SECONDS", 60)
    host, tries = Device.open(site.http, "throttle", [ADA, BEN]), []
    before, add = host.look(), site.app_state.jobs._add
    monkeypatch.setattr(site.app_state.jobs, "_add", lambda job: [tries.append(job), add(job)])
    with ThreadPoolExecutor(1) as thread:
        with locked(site):
            move = thread.submit(host.send, "roll", before["version"])
            wait_until(lambda: len(tries) > 3)
            assert site.http.get("/healthz").is_success
            assert host.look() == before
            assert not move.done()
        assert move.result().json()["version"] == before["version"] + 2


def test_a_lock_that_stays_gives_503_and_changes_nothing(site, monkeypatch, caplog):
    monkeypatch.setattr(job_queue, "PATIENCE_SECONDS", 0.05)
    host = Device.open(site.http, "throttle", [ADA, BEN])
    before = host.look()
    with locked(site):
        refused = host.send("roll")
    assert (refused.status_code, refused.json()["code"]) == (503, "store_failed")
    assert "another program has locked the database" in caplog.text
    assert host.look() == before


def test_a_move_that_waits_for_the_lock_gets_its_503_though_the_server_stops(tmp_path, monkeypatch):
    monkeypatch.setattr("playchest.web.server.PATIENCE_SECONDS", 60)  # room for a busy machine
    with ThreadPoolExecutor(1) as thread, ExitStack() as afterwards, running_site(tmp_path) as site:
        http = afterwards.enter_context(
            httpx2.Client(base_url=site.url, trust_env=False, timeout=30)
        )
        host, tries, add = Device.open(http, "throttle", [ADA, BEN]), [], site.app_state.jobs._add
        version = host.look()["version"]
        monkeypatch.setattr(site.app_state.jobs, "_add", lambda job: [tries.append(job), add(job)])
        afterwards.enter_context(locked(site))
        move = thread.submit(host.send, "roll", version)
        afterwards.callback(move.result)
        wait_until(lambda: len(tries) > 3)
    assert move.result().status_code == 503


def test_beats_go_on_without_the_database_and_health_says_that_it_is_gone(site, monkeypatch):
    monkeypatch.setattr(rooms, "BEAT_SECONDS", 0.05)
    host, file = Device.open(site.http, "throttle", [ADA, BEN]), site.app_state.database.file
    with host.live() as live:
        live.next("snapshot")
        elsewhere = file.rename(f"{file}.moved")
        assert site.http.get("/healthz").status_code == 503
        assert "proof" in site.http.get("/healthz?challenge=a").json()
        for _ in range(10):
            live.next("beat")
        elsewhere.rename(file)
        live.next("snapshot", version=host.play("roll")["version"])


@on_postgres
@with_signals
def test_a_frozen_postgres_gives_503_and_the_refused_move_is_never_made(serve, postgres):
    server = serve()
    host = Device.open(server.http, "throttle", [ADA, BEN])
    before = host.look()
    with host.live() as live:
        live.next("snapshot")
        with postgres.frozen():
            assert host.send("roll", before["version"]).status_code == 503
            # Refusals come at once for a moment. Then it waits to connect, and refuses again.
            wait_until(lambda: slow_503(host.send("roll", before["version"])))
            assert server.http.get("/").is_success
            server.prints("has not answered for 3 seconds")
        wait_until(lambda: server.http.get("/healthz").is_success)
        assert host.look() == before
        live.next("snapshot", version=host.play("roll")["version"])


@on_postgres
@with_signals
def test_sigterm_ends_a_server_that_waits_to_connect(launch, location, postgres):
    server = launch("serve", "--no-browser", "--port", 0, "--db", f"{location}?connect_timeout=600")
    with postgres.frozen():
        assert server.http.get("/healthz").status_code == 503
        wait_until(lambda: slow_503(server.http.get("/healthz")))
        server.process.terminate()
        assert server.process.wait(30) == 0
    assert "Traceback" not in server.kill()
