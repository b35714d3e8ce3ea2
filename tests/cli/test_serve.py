import os
import signal
import socket
import sys

import pytest

from playchest.cli import main, serve
from tests.support.forked import PLAYCHEST
from tests.support.programs import free_port
from tests.support.server import QUIET
from tests.support.tables import ADA, BOT, Device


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


def test_a_data_folder_keeps_to_its_port_and_says_what_a_move_costs(launch, run):
    first = launch(*QUIET, "0")
    first.kill()
    again = launch("serve", "--no-browser")
    assert (again.port, "warning" in again.kill()) == (first.port, False)
    with socket.create_server(("127.0.0.1", int(first.port))):
        refused = run("serve", "--no-browser")
        assert (refused.returncode, "children, word lists" in refused.stderr) == (2, True)
        launch(*QUIET, "0").prints(f"To get back to those, use --port {first.port}")


def test_plain_playchest_reuses_the_running_server_and_opens_the_browser(launch, monkeypatch):
    running, opened = launch(*QUIET, "0"), []
    monkeypatch.setattr(serve.webbrowser, "open", opened.append)
    main.app([], standalone_mode=False)
    assert opened == [running.link]


@pytest.mark.skipif(os.name == "nt", reason="BROWSER is quoted differently on Windows")
def test_a_new_server_opens_the_browser_and_stops_on_ctrl_c(launch, monkeypatch):
    monkeypatch.setenv("BROWSER", f"{sys.executable} -c 'import sys; print(sys.argv[1])' %s")
    server = launch("serve", "--port", "0", program=PLAYCHEST)
    server.prints(server.link)
    Device.open(server.http, "throttle", [BOT, BOT, BOT, ADA]).look()  # starts a worker
    before = server.printed
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(30) == 0
    assert server.kill() == before


def test_a_playchest_with_another_database_is_not_reused(launch, run):
    running = launch(*QUIET, "0")
    result = run(*QUIET, running.port, "--db", "other.db")
    assert result.returncode == 2
    assert "another program is using it" in result.stderr


def test_a_bad_database_is_bad_input(run, tmp_path):
    result = run(*QUIET, "0", "--db", tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("playchest: cannot open the database")


def test_settings_come_from_the_environment_too(launch, tmp_path):
    port, key = free_port(), "k" * 32
    settings = {
        "PORT": str(port),
        "DB": str(tmp_path / "elsewhere.db"),
        "NO_BROWSER": "1",
        "OWNER_KEY": key,
        "PUBLIC_URL": "HTTPS://Games.Example:443/play",
        "MAX_NAME_LENGTH": "80",
    }
    server = launch(env={f"PLAYCHEST_{name}": value for name, value in settings.items()})
    network = server.http.get("/api/network", headers={"Authorization": f"Bearer {key}"}).json()
    assert (network["urls"], network["owner"]) == (["https://games.example/play/"], True)
    assert (server.port, (tmp_path / "elsewhere.db").exists()) == (str(port), True)
    assert Device.open(server.http, "treasure", [{"name": "x" * 80}]).look()["held"] == [0]
    server.prints("█")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PUBLIC_URL", "games.example", "must be like https://"),
        ("EXPIRE_DAYS", "nan", "above 0"),
        ("MAX_LIVE", "lots", "PLAYCHEST_MAX_LIVE must be a number"),
        ("RATE_LIMITS", "maybe", "on or off"),
        ("OWNER_KEY", "secret", "32 or more"),
    ],
)
def test_a_bad_setting_is_bad_input(run, name, value, cause):
    result = run(*QUIET, "0", **{f"PLAYCHEST_{name}": value})
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_an_emptied_database_and_a_damaged_key_are_both_told_of(run, launch, data_dir, tmp_path):
    data_dir.mkdir()
    for file in (data_dir / "playchest.db", data_dir / "owner.key", tmp_path / "named.db"):
        file.touch()
    result = run(*QUIET, "0")
    assert (result.returncode, (data_dir / "playchest.db").read_bytes()) == (2, b"")
    assert "owner.key was damaged" in result.stderr
    assert "is damaged (it is empty)" in result.stderr
    launch(*QUIET, "0", "--db", tmp_path / "named.db").prints("named.db was empty")
