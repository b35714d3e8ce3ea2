"""The private networks that this machine is on, and telling one from another. Nothing is sent."""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vm|vbox|u?tun)|virtual|hyper-v", re.IGNORECASE
)
_NEIGHBOUR = re.compile(
    r"(\d+(?:\.\d+){3})\b.*?\b((?:[0-9a-f]{1,2}[:-]){5}[0-9a-f]{1,2})\b", re.IGNORECASE
)
_ARP_SECONDS = 2


class Network(NamedTuple):
    address: str
    """This machine's."""
    router: str = ""
    """Its hardware address, if that is known."""
    is_virtual: bool = False

    def is_same(self, other: "Network") -> bool:
        """Not by the range of addresses, since a café's is often the very same as at home."""
        if self.router and other.router:
            return self.router == other.router
        return self.address == other.address


def private_networks() -> list[Network]:
    """By their IPv4 addresses, the likeliest to reach a tablet first."""
    found, neighbours = set(), hardware_addresses(_arp_table())
    for adapter in ifaddr.get_adapters():
        for each in (each for each in adapter.ips if isinstance(each.ip, str)):
            own = IPv4Interface((each.ip, each.network_prefix))
            if not (own.ip.is_global or own.ip.is_loopback or own.ip.is_link_local):
                # Routers take a network's first address or its last.
                ends = (own.network.network_address + 1, own.network.broadcast_address - 1)
                router = next(filter(None, (neighbours.get(str(end)) for end in ends)), "")
                found.add(Network(str(own.ip), router, bool(_VIRTUAL.search(adapter.nice_name))))
    return sorted(
        found, key=lambda each: (each.is_virtual, not each.address.startswith("192.168."), each)
    )


def hardware_addresses(arp_table: str) -> dict[str, str]:
    """By IP address. Linux lists a neighbour that has not answered with all zeros."""
    return {ip: mac.lower() for ip, mac in _NEIGHBOUR.findall(arp_table) if mac.strip("0:-")}


def _arp_table() -> str:
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/arp").read_text()
        command = ["arp", "-a" if sys.platform == "win32" else "-an"]
        return subprocess.check_output(command, errors="replace", timeout=_ARP_SECONDS)
    return ""
