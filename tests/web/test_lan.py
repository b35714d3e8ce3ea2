"""The home network is played by other loopback addresses, which only Linux has."""

import os
import sys
from types import SimpleNamespace

import httpx2
import pytest

from playchest.cli import main
from playchest.web import lan
from tests.support.programs import wait_until
from tests.support.server import QUIET
from tests.support.tables import ADA, OWNER_KEY, Device

OWNER = {"Authorization": f"Bearer {OWNER_KEY}"}
AT_HOME = (
    sys.executable,
    "-c",
    "from playchest.web import lan; lan.home_addresses = lambda: ['127.0.0.2'];"
    "from playchest.cli.main import main; main()",
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


def answers(url):
    try:
        return httpx2.get(f"{url}healthz", trust_env=False).is_success
    except httpx2.ConnectError:
        return False


def test_only_private_addresses_count_and_the_wifi_comes_first(monkeypatch):
    addresses = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "eth0": ["93.184.216.34", "169.254.3.3", "10.0.0.7"],
        "VirtualBox Host-Only Ethernet Adapter": ["192.168.56.1"],
        "wlan0": ["192.168.1.20"],
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in addresses.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.home_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


@on_linux
def test_the_owner_opens_it_and_it_follows_a_new_address_until_closed(site, monkeypatch):
    addresses = ["127.0.0.2"]
    monkeypatch.setattr(lan, "home_addresses", lambda: addresses)
    monkeypatch.setattr(lan, "_RECHECK_SECONDS", 0.02)
    old, new = (f"{site.url}/".replace("0.0.1", last) for last in ("0.0.2", "0.0.3"))
    assert site.http.put("/api/network", json={"open": True}).status_code == 401
    assert not answers(old)

    assert site.http.put("/api/network", json={"open": True}, headers=OWNER).json()["urls"] == [old]
    tablet = httpx2.Client(base_url=old, trust_env=False)
    with tablet, Device.open(tablet, "treasure", [ADA]).live() as live:
        live.next("snapshot")
    addresses[:] = ["127.0.0.3"]
    wait_until(lambda: answers(new) and not answers(old))
    site.http.put("/api/network", json={"open": False}, headers=OWNER)
    assert (answers(new), answers(f"{site.url}/")) == (False, True)


@on_linux
def test_the_flag_prints_the_address_and_a_qr_code(launch):
    server = launch(*QUIET, "0", "--lan", program=AT_HOME)
    server.prints(f"open http://127.0.0.2:{server.port}/")
    server.prints("█▀▀▀▀▀▀▀█")
    assert answers(f"http://127.0.0.2:{server.port}/")


@on_linux
def test_a_running_server_is_opened_and_stays_so_over_a_restart_but_not_for_days(launch, data_dir):
    server = launch(*QUIET, "0", program=AT_HOME)
    url = f"http://127.0.0.2:{server.port}/"
    main.app([*QUIET, server.port, "--lan"], standalone_mode=False)
    assert answers(url)
    server.kill()
    server = launch(*QUIET, server.port, program=AT_HOME)
    assert answers(url)
    server.kill()
    os.utime(data_dir / f"open-{server.port}.txt", (0, 0))
    launch(*QUIET, server.port, program=AT_HOME)
    assert not answers(url)
