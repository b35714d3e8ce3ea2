"""The queue of work at the tables, which is done one batch at a time."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from playchest.store.watchdog import Watchdog
from playchest.tables.errors import Refusal
from playchest.tables.service import Outcome, Tables
from playchest.tables.storage import PATIENCE_SECONDS, Locked, NoAnswer, StoreError
from playchest.web.daemon_thread import in_daemon_thread

_MAX_BATCH_SIZE = 64
_MAX_WAITING = 10_000
_LOG_INTERVAL_SECONDS = 5
_WATCH_SECONDS = 0.25
_SHORTEST_PAUSE_SECONDS = 0.005
_STORE_FAILED = "the games cannot be saved or read just now"

_log = logging.getLogger(__name__)

T = TypeVar("T")


class _Job(NamedTuple):
    table_id: str
    job: Callable[[], object]
    answer: asyncio.Future[Any]
    asked_at: float


class JobQueue:
    """Jobs that arrive while it is busy are done together next, so it gains speed under load."""

    def __init__(
        self, tables: Tables, on_change: Callable[[str], object], watchdog: Watchdog | None
    ) -> None:
        """A database on the network has a watchdog, and is used in a thread.

        For a file, a thread costs more than it saves.
        """
        self._tables = tables
        self._on_change = on_change
        self._watchdog = watchdog
        self._waiting: list[_Job] = []
        self._working: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    def do(self, job: Callable[[], T], table_id: str = "") -> asyncio.Future[T]:
        """The job's result, once what it wrote is durable. It may raise a Refusal."""
        if len(self._waiting) >= _MAX_WAITING:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy", "the server is overloaded")
        answer = asyncio.get_running_loop().create_future()
        self._add(_Job(table_id, job, answer, time.monotonic()))
        return answer

    async def read_memory(self, job: Callable[[], T], table_id: str) -> T:
        """For a job that never uses the store. Without the thread, it need not wait its turn."""
        return await self.do(job, table_id) if self._watchdog else job()

    async def close(self) -> None:
        """A thread that still waits to connect is left behind. It has written nothing."""
        if self._working:
            await asyncio.wait([self._working], timeout=PATIENCE_SECONDS + 2 * _WATCH_SECONDS)

    def _add(self, queued: _Job) -> None:
        self._waiting.append(queued)
        self._working = self._working or asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while self._waiting:
                # In one order everywhere, so that two processes never wait for each other's rows.
                batch = sorted(self._waiting[:_MAX_BATCH_SIZE], key=lambda each: each.table_id)
                del self._waiting[:_MAX_BATCH_SIZE]
                outcomes, changed = await self._run(batch)
                for table_id in changed:
                    self._on_change(table_id)
                for queued, (value, error) in zip(batch, outcomes, strict=True):
                    self._answer(queued, value, error)
                await asyncio.sleep(0)  # the answers go out before the next batch begins
        finally:
            self._working = None

    async def _run(self, batch: list[_Job]) -> tuple[list[Outcome], set[str]]:
        jobs = [queued.job for queued in batch]
        if self._watchdog is None:
            return self._tables.run(jobs)
        running = in_daemon_thread(partial(self._tables.run, jobs))
        is_stuck = False
        while not (await asyncio.wait([running], timeout=_WATCH_SECONDS))[0]:
            if is_stuck := is_stuck or self._watchdog.cut_if_stuck():
                refused, self._waiting = batch + self._waiting, []
                for queued in refused:
                    self._answer(queued, None, NoAnswer())
        return running.result()

    def _answer(self, queued: _Job, value: object, error: Exception | None) -> None:
        if queued.answer.done():
            return
        if error is None:
            queued.answer.set_result(value)
            return
        waited = time.monotonic() - queued.asked_at
        if isinstance(error, Locked) and waited < PATIENCE_SECONDS:
            pause = max(_SHORTEST_PAUSE_SECONDS, waited / 4)
            asyncio.get_running_loop().call_later(pause, self._add, queued)
        else:
            queued.answer.set_exception(self._refusal(error))

    def _refusal(self, error: Exception) -> Exception:
        if not isinstance(error, StoreError):
            return error
        if time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + _LOG_INTERVAL_SECONDS
            _log.error("%s: %s", _STORE_FAILED, error)
        detail = f"{_STORE_FAILED}: {error.public_cause}"
        return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "store_failed", detail)
