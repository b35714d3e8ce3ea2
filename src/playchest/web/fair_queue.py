"""Deciding whose work a pool of workers takes next."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from playchest.tables.thinking import Priority


class FairQueue:
    """A semaphore that admits by priority, and within one priority each address in turn."""

    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: dict[Priority, dict[str, deque[asyncio.Future[None]]]] = {
            priority: {} for priority in sorted(Priority)
        }

    @asynccontextmanager
    async def turn(self, priority: Priority, address: str = "") -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        self._waiting[priority].setdefault(address, deque()).append(admitted)
        self._admit()
        try:
            await admitted
            yield
        finally:
            if not admitted.cancelled():
                self._free += 1
                self._admit()

    def _admit(self) -> None:
        for by_address in self._waiting.values():
            while self._free and by_address:
                address = next(iter(by_address))
                waiters = by_address.pop(address)
                admitted = waiters.popleft()
                if waiters:
                    by_address[address] = waiters  # behind the other addresses now
                if not admitted.cancelled():
                    self._free -= 1
                    admitted.set_result(None)
