"""The home network is played by other loopback addresses, which only Linux has."""

import os
import sys
from types import SimpleNamespace

import httpx2
import pytest

from playchest.cli import main
from playchest.web import lan, networks
from playchest.web.networks import Network
from tests.support.programs import wait_until
from tests.support.server import QUIET
from tests.support.tables import ADA, OWNER_KEY, Device

OWNER = {"Authorization": f"Bearer {OWNER_KEY}"}
AT_HOME = (
    sys.executable,
    "-c",
    "import os; from playchest.web import lan; router = os.environ.get('ROUTER', 'home');"
    "lan.private_networks = lambda: [lan.Network('127.0.0.2', router)];"
    "from playchest.cli.main import main; main()",
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")


def answers(url):
    try:
        return httpx2.get(f"{url}healthz", trust_env=False).is_success
    except httpx2.TransportError:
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
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=24) for ip in ips]
        )
        for name, ips in addresses.items()
    ]
    monkeypatch.setattr(networks.ifaddr, "get_adapters", lambda: adapters)
    table = "192.168.1.7 1:1:1:1:1:7\n192.168.1.254 1:1:1:1:1:a\n10.0.0.1 1:1:1:1:1:b"
    monkeypatch.setattr(networks, "_arp_table", lambda: table)
    assert networks.private_networks() == [
        ("192.168.1.20", "1:1:1:1:1:a", False),
        ("10.0.0.7", "1:1:1:1:1:b", False),
        ("192.168.56.1", "", True),
        ("172.17.0.1", "", True),
    ]


@pytest.mark.parametrize(
    ("table", "router"),
    [
        (
            "10.0.0.1  0x1  0x2  a4:0b:cc:01:02:03  *  wlan0\n10.0.0.9 0x1 0x0 00:00:00:00:00:00",
            ":0b:",
        ),
        (
            "? (10.0.0.1) at a4:b:cc:1:2:3 on en0 ifscope\n? (10.0.0.9) at (incomplete) on en0",
            ":b:",
        ),
        ("Interface: 10.0.0.7 --- 0xb\r\n  10.0.0.1     A4-0B-CC-01-02-03     dynamic", "-0b-"),
    ],
    ids=["linux", "macos", "windows"],
)
def test_each_systems_table_of_neighbours_is_read(table, router):
    [(address, hardware)] = networks.hardware_addresses(table).items()
    assert (address, hardware.startswith(f"a4{router}cc")) == ("10.0.0.1", True)


@on_linux
@pytest.mark.parametrize(
    ("home", "cafe"),
    [
        (Network("127.0.0.2", "home"), Network("127.0.0.2", "cafe")),
        (Network("127.0.0.2", "home"), Network("127.0.0.3")),
        (Network("127.0.0.2"), Network("127.0.0.3")),
    ],
)
def test_the_button_opens_it_on_that_network_alone(site, monkeypatch, home, cafe):
    docker = Network("127.0.0.4", is_virtual=True)
    present = [home, docker]
    monkeypatch.setattr(lan, "private_networks", lambda: list(present))
    monkeypatch.setattr(lan, "_RECHECK_SECONDS", 0.02)
    opened = site.http.put("/api/network", json={"open": True}, headers=OWNER).json()
    present[0] = cafe
    wait_until(lambda: not site.http.get("/api/network").json()["open"])
    wait_until(lambda: not answers(opened["urls"][0]))
    assert site.http.get("/api/network").json()["urls"] == []
    assert not answers(f"{site.url}/".replace("127.0.0.1", cafe.address))
    present[0] = home
    wait_until(lambda: answers(opened["urls"][0]))


@on_linux
def test_the_owner_opens_it_and_it_follows_a_new_address_until_closed(site, monkeypatch):
    present = [Network("127.0.0.2", "home")]
    monkeypatch.setattr(lan, "private_networks", lambda: list(present))
    monkeypatch.setattr(lan, "_RECHECK_SECONDS", 0.02)
    old, new = (f"{site.url}/".replace("0.0.1", last) for last in ("0.0.2", "0.0.3"))
    assert site.http.put("/api/network", json={"open": True}).status_code == 401
    assert not answers(old)

    assert site.http.put("/api/network", json={"open": True}, headers=OWNER).json()["urls"] == [old]
    tablet = httpx2.Client(base_url=old, trust_env=False)
    with tablet, Device.open(tablet, "treasure", [ADA]).live() as live:
        live.next("snapshot")
    present[:] = [Network("127.0.0.3", "home")]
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
@pytest.mark.thorough
def test_a_running_server_is_opened_and_stays_so_over_a_restart_there_that_day(launch, data_dir):
    server = launch(*QUIET, "0", program=AT_HOME)
    url = f"http://127.0.0.2:{server.port}/"
    main.app([*QUIET, server.port, "--lan"], standalone_mode=False)
    assert answers(url)
    server.kill()
    server = launch(*QUIET, server.port, program=AT_HOME)
    assert answers(url)
    server.kill()
    server = launch(*QUIET, server.port, program=AT_HOME, env={"ROUTER": "cafe"})
    assert not answers(url)
    server.kill()
    os.utime(data_dir / f"open-{server.port}.txt", (0, 0))
    launch(*QUIET, server.port, program=AT_HOME)
    assert not answers(url)
