"""Opening the server to the home network, and closing it again."""

import asyncio
import re
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import TypeAlias

import ifaddr

from playchest.store.data_folder import write_whole
from playchest.web.ports import listen

Serve: TypeAlias = Callable[[socket.socket], Callable[[], Awaitable[None]]]
"""Starts answering on a listener, and gives the function that stops it."""

_REMEMBERED_SECONDS = 12 * 3600
_RECHECK_SECONDS = 5
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vm|vbox|u?tun)|virtual|hyper-v", re.IGNORECASE
)


def home_addresses() -> list[str]:
    """This machine's private IPv4 addresses, the likeliest to reach a tablet first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name))
        for text in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            address = ip_address(text)
            if not (address.is_global or address.is_loopback or address.is_link_local):
                ranked.append((is_virtual, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(set(ranked))]


class Lan:
    """Listens on each home address beside loopback, and never on a public one."""

    def __init__(self, port: int, reminder: Path, serve: Serve) -> None:
        self._port = port
        self._reminder = reminder
        self._serve = serve
        self._stoppers: dict[str, Callable[[], Awaitable[None]]] = {}
        self._following: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._following is not None

    @property
    def urls(self) -> list[str]:
        return [f"http://{address}:{self._port}/" for address in self._stoppers]

    def was_left_open(self) -> bool:
        """A restart must not strand the tablets, nor may next week's café find the door open."""
        try:
            return time.time() - self._reminder.stat().st_mtime < _REMEMBERED_SECONDS
        except OSError:
            return False

    async def open(self, remember: bool) -> None:
        if remember:
            with suppress(OSError):
                write_whole(self._reminder, b"The owner opened playchest to the home network.\n")
        self._following = self._following or asyncio.create_task(self._follow_addresses())
        await self._listen_on(home_addresses())

    async def close(self) -> None:
        with suppress(OSError):
            self._reminder.unlink()
        await self.stop_listening()

    async def stop_listening(self) -> None:
        if self._following:
            self._following.cancel()
            self._following = None
        await self._listen_on([])

    async def _follow_addresses(self) -> None:
        """A laptop that wakes, or joins the Wi-Fi late, may have a new address."""
        while True:
            await asyncio.sleep(_RECHECK_SECONDS)
            await self._listen_on(await asyncio.to_thread(home_addresses))

    async def _listen_on(self, addresses: list[str]) -> None:
        before, self._stoppers = self._stoppers, {}
        for address in addresses:
            with suppress(OSError):
                stop = before.pop(address, None) or self._serve(listen(address, self._port))
                self._stoppers[address] = stop
        for stop in before.values():
            await stop()
