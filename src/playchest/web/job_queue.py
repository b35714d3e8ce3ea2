"""The queue of work at the tables, which is done one batch at a time."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, NamedTuple, TypeVar

from playchest.tables.errors import Refusal
from playchest.tables.service import Outcome, Tables
from playchest.tables.storage import StoreError

_MAX_BATCH_SIZE = 64
_MAX_WAITING = 10_000
_LOG_INTERVAL_SECONDS = 5
_STORE_FAILED = "the games cannot be saved or read just now"

_log = logging.getLogger(__name__)

T = TypeVar("T")


class _Job(NamedTuple):
    table_id: str
    job: Callable[[], object]
    answer: asyncio.Future[Any]


class JobQueue:
    """Jobs that arrive while it is busy are done together next, so it gains speed under load."""

    def __init__(self, tables: Tables, on_change: Callable[[str], object], in_thread: bool) -> None:
        """A database on the network needs the thread. For a file it costs more than it saves."""
        self._tables = tables
        self._on_change = on_change
        self._thread = ThreadPoolExecutor(1, "jobs") if in_thread else None
        self._waiting: list[_Job] = []
        self._working: asyncio.Task[None] | None = None
        self._quiet_until = 0.0

    def do(self, job: Callable[[], T], table_id: str = "") -> asyncio.Future[T]:
        """The job's result, once what it wrote is durable. It may raise a Refusal."""
        if len(self._waiting) >= _MAX_WAITING:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy", "the server is overloaded")
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(table_id, job, answer))
        self._working = self._working or asyncio.create_task(self._work())
        return answer

    async def read_memory(self, job: Callable[[], T], table_id: str) -> T:
        """For a job that never uses the store. Without the thread, it need not wait its turn."""
        return await self.do(job, table_id) if self._thread else job()

    async def close(self) -> None:
        if self._working:
            await self._working
        if self._thread:
            self._thread.shutdown()

    async def _work(self) -> None:
        try:
            while self._waiting:
                # In one order everywhere, so that two processes never wait for each other's rows.
                batch = sorted(self._waiting[:_MAX_BATCH_SIZE], key=lambda each: each.table_id)
                del self._waiting[:_MAX_BATCH_SIZE]
                outcomes, changed = await self._run([queued.job for queued in batch])
                for table_id in changed:
                    self._on_change(table_id)
                for queued, (value, error) in zip(batch, outcomes, strict=True):
                    self._answer(queued.answer, value, error)
                await asyncio.sleep(0)  # the answers go out before the next batch begins
        finally:
            self._working = None

    async def _run(self, jobs: list[Callable[[], object]]) -> tuple[list[Outcome], set[str]]:
        if self._thread is None:
            return self._tables.run(jobs)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._tables.run, jobs)

    def _answer(self, answer: asyncio.Future[Any], value: object, error: Exception | None) -> None:
        if isinstance(error, StoreError):
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _LOG_INTERVAL_SECONDS
                _log.error("%s: %s", _STORE_FAILED, error)
            detail = f"{_STORE_FAILED}: {error.public_cause}"
            error = Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "store_failed", detail)
        if answer.cancelled():
            return
        if error:
            answer.set_exception(error)
        else:
            answer.set_result(value)
