import os
import signal
import sys

import pytest

from playchest.cli import main, serve
from playchest.web import ports
from tests.support.tables import ADA, BOT, Device

QUIET = ("serve", "--no-browser", "--port")


def test_a_killed_server_resumes_on_its_port_or_a_new_one(launch, data_dir):
    first = launch(*QUIET, "0")
    host = Device.open(first.http, "throttle", [ADA, BOT])
    acknowledged = host.play("roll")
    first.kill()
    assert not any(host.token.encode() in file.read_bytes() for file in data_dir.iterdir())

    for port in (first.port, "0"):
        again = launch(*QUIET, port)
        for token in (host.token, again.owner_key):
            assert Device(again.http, host.id, token).look()["log"] == acknowledged["log"]
        again.kill()


def test_plain_playchest_reuses_the_running_server_and_opens_the_browser(launch, monkeypatch):
    running, opened = launch(*QUIET, "0"), []
    monkeypatch.setattr(ports, "HOME_PORT", int(running.port))
    monkeypatch.setattr(serve.webbrowser, "open", opened.append)
    main.app([], standalone_mode=False)
    assert opened == [running.link]


@pytest.mark.skipif(os.name == "nt", reason="BROWSER is quoted differently on Windows")
def test_a_new_server_opens_the_browser_and_stops_on_ctrl_c(launch, monkeypatch):
    monkeypatch.setenv("BROWSER", f"{sys.executable} -c 'import sys; print(sys.argv[1])' %s")
    server = launch("serve", "--port", "0")
    assert "Ctrl-C" in server.process.stdout.readline()
    assert server.process.stdout.readline().strip() == server.link
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert server.kill() == ""


def test_a_playchest_with_another_database_is_not_reused(launch, run):
    running = launch(*QUIET, "0")
    result = run(*QUIET, running.port, "--db", "other.db")
    assert result.returncode == 2
    assert "another program is using it" in result.stderr


def test_a_bad_database_is_bad_input(run, tmp_path):
    result = run(*QUIET, "0", "--db", tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("playchest: cannot open the database")
