"""The parts of a running server, joined up."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial

from starlette.requests import HTTPConnection

from playchest.accel.cache import is_warm
from playchest.ai.warmup import warm_up
from playchest.core.json_type import Json
from playchest.store.relay import Relay
from playchest.tables.refusal import Refusal
from playchest.tables.service import Tables
from playchest.web.bots import Bots
from playchest.web.clerk import Clerk
from playchest.web.lan import Lan
from playchest.web.rations import Rations
from playchest.web.rooms import Rooms
from playchest.web.settings import Settings
from playchest.web.thinker import Thinker

_DAY_SECONDS = 24 * 3600
_SWEEP_SECONDS = 3600
_THINKERS = 2


class House:
    def __init__(self, tables: Tables, relay: Relay, lan: Lan, settings: Settings) -> None:
        self.tables = tables
        self.lan = lan
        self.settings = settings
        self.rations = Rations(settings.limits)
        self.rooms = Rooms(self._tell_others)
        self.clerk = Clerk(tables, self.rooms.changed, in_thread=relay.has_others)
        self.thinker = Thinker(_THINKERS, compiles=False)
        self.expert_thinker = Thinker(_THINKERS, compiles=True)
        """Apart, so that its compiling holds up no other bot."""
        self.bots = Bots(tables.playing, self.clerk, self.thinker, self.expert_thinker)
        self._relay = relay
        self._chores: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop = threading.Event()
        if self._relay.has_others:
            soon: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
            hear, recheck = partial(soon, self.rooms.hear), partial(soon, self.rooms.recheck)
            self._start(asyncio.to_thread(self._relay.listen, hear, recheck, stop))
        if self.settings.expire_days:
            self._start(self._sweep(self.settings.expire_days * _DAY_SECONDS))
        if not is_warm():
            self._start(self._warm_up())
        try:
            yield
        finally:
            stop.set()
            await self.lan.stop_listening()
            for chore in self._chores:
                chore.cancel()
            self.bots.close()
            await self.clerk.close()
            self.thinker.close()
            self.expert_thinker.close()

    def _start(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)

    def _tell_others(self, table_id: str, message: Json) -> None:
        async def send() -> None:
            with suppress(Refusal):
                await self.clerk.do(partial(self._relay.send, table_id, message), table_id)

        if self._relay.has_others:
            self._start(send())

    async def _warm_up(self) -> None:
        """So that the first hint after installing need not wait for the compiler."""
        with suppress(Refusal):
            await self.expert_thinker.think(warm_up)

    async def _sweep(self, idle_seconds: float) -> None:
        while True:
            with suppress(Refusal):
                while await self.clerk.do(partial(self.tables.hosting.expire, idle_seconds)):
                    pass
            await asyncio.sleep(min(_SWEEP_SECONDS, idle_seconds))


def house_of(client: HTTPConnection) -> House:
    house: House = client.app.state.house
    return house
