"""Opening the server to the home network, and closing it again."""

import asyncio
import json
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from playchest.store.data_folder import write_whole
from playchest.web.networks import Network, private_networks
from playchest.web.ports import listen

Serve: TypeAlias = Callable[[socket.socket], Callable[[], Awaitable[None]]]
"""Starts answering on a listener, and gives the function that stops it."""

_REMEMBERED_SECONDS = 12 * 3600
_RECHECK_SECONDS = 5


class Lan:
    """Listens on private addresses beside loopback, and never on a public one."""

    def __init__(self, port: int, reminder: Path, serve: Serve) -> None:
        self._port = port
        self._reminder = reminder
        self._serve = serve
        self._stoppers: dict[str, Callable[[], Awaitable[None]]] = {}
        self._following: asyncio.Task[None] | None = None
        self._opened_on: list[Network] | None = []
        """None stands for every private network."""
        self._is_elsewhere = False

    @property
    def is_open(self) -> bool:
        return self._following is not None and not self._is_elsewhere

    @property
    def urls(self) -> list[str]:
        return [f"http://{address}:{self._port}/" for address in self._stoppers]

    async def open_everywhere(self) -> None:
        await self._open(None)

    async def open_here(self) -> None:
        """On the networks that this machine is on now, and on no other that it joins later."""
        here = await asyncio.to_thread(private_networks)
        with suppress(OSError):
            write_whole(self._reminder, json.dumps(here).encode())
        await self._open(None if self._opened_on is None else here)

    async def reopen(self) -> None:
        """A restart must not strand the tablets."""
        with suppress(OSError, ValueError, TypeError):
            if time.time() - self._reminder.stat().st_mtime < _REMEMBERED_SECONDS:
                await self._open(list(map(Network._make, json.loads(self._reminder.read_bytes()))))

    async def close(self) -> None:
        with suppress(OSError):
            self._reminder.unlink()
        await self.stop_listening()

    async def stop_listening(self) -> None:
        if self._following:
            self._following.cancel()
        self._following, self._opened_on = None, []
        await self._listen_on([])

    async def _open(self, networks: list[Network] | None) -> None:
        self._opened_on = networks
        self._following = self._following or asyncio.create_task(self._follow_networks())
        await self._look_around()

    async def _follow_networks(self) -> None:
        """A laptop that wakes may have a new address, or be somewhere else."""
        while True:
            await asyncio.sleep(_RECHECK_SECONDS)
            await self._look_around()

    async def _look_around(self) -> None:
        present = await asyncio.to_thread(private_networks)
        allowed = present if self._opened_on is None else _among(present, self._opened_on)
        self._is_elsewhere = bool(present) and not allowed
        await self._listen_on([network.address for network in allowed])

    async def _listen_on(self, addresses: list[str]) -> None:
        before, self._stoppers = self._stoppers, {}
        for address in addresses:
            with suppress(OSError):
                stop = before.pop(address, None) or self._serve(listen(address, self._port))
                self._stoppers[address] = stop
        for stop in before.values():
            await stop()


def _among(present: list[Network], known: list[Network]) -> list[Network]:
    """A virtual network travels with the machine, so it does not show where that is."""
    same = [each for each in present if any(map(each.is_same, known))]
    is_there = not all(each.is_virtual for each in same) or all(each.is_virtual for each in known)
    return same if is_there else []
