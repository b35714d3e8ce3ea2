"""The parts of a running server, joined up."""

import asyncio
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from functools import partial

from starlette.requests import HTTPConnection

from playchest.core.json_type import Json
from playchest.store.sql import SqlStore
from playchest.tables.api import operations
from playchest.tables.errors import Refusal
from playchest.tables.service import Tables
from playchest.web.advice_scheduler import AdviceScheduler
from playchest.web.bot_scheduler import BotScheduler
from playchest.web.daemon_thread import in_daemon_thread
from playchest.web.job_queue import JobQueue
from playchest.web.lan import Lan
from playchest.web.rate_limits import RateLimits
from playchest.web.rooms import Rooms
from playchest.web.settings import Settings
from playchest.web.worker_pool import Workers

_DAY_SECONDS = 24 * 3600
_SWEEP_SECONDS = 3600


class AppState:
    def __init__(self, tables: Tables, store: SqlStore, lan: Lan, settings: Settings) -> None:
        self.tables = tables
        self.operations = operations(settings.limits.name_length)
        self.lan = lan
        self.settings = settings
        self.rate_limits = RateLimits(settings.limits)
        self.rooms = Rooms(self._tell_others)
        self.database = store.database
        watchdog = None if self.database.file else self.database.watchdog
        self.jobs = JobQueue(tables, self.rooms.changed, watchdog)
        self.workers = Workers()
        self.bots = BotScheduler(tables.playing, self.jobs, self.workers, settings.own_bots)
        self.advice = AdviceScheduler(self.workers)
        self._pubsub = store.pubsub
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        stop, listening = threading.Event(), None
        if self._pubsub.has_others:
            soon: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
            hear, recheck = partial(soon, self.rooms.hear), partial(soon, self.rooms.recheck)
            listening = in_daemon_thread(partial(self._pubsub.listen, hear, recheck, stop))
        if self.settings.expire_days:
            self._start(self._sweep(self.settings.expire_days * _DAY_SECONDS))
        self._start(self.workers.compile())
        try:
            with self.database.without_waiting():
                yield
        finally:
            stop.set()
            await self.lan.stop_listening()
            for task in self._tasks:
                task.cancel()
            self.bots.close()
            await self.jobs.close()
            self.workers.close()
            if listening:
                await asyncio.wait([listening], timeout=1)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _tell_others(self, table_id: str, message: Json) -> None:
        async def send() -> None:
            with suppress(Refusal):
                await self.jobs.do(partial(self._pubsub.send, table_id, message), table_id)

        if self._pubsub.has_others:
            self._start(send())

    async def _sweep(self, idle_seconds: float) -> None:
        while True:
            with suppress(Refusal):
                while await self.jobs.do(partial(self.tables.hosting.expire, idle_seconds)):
                    pass
            await asyncio.sleep(min(_SWEEP_SECONDS, idle_seconds))


def app_state_of(client: HTTPConnection) -> AppState:
    app_state: AppState = client.app.state.app_state
    return app_state
