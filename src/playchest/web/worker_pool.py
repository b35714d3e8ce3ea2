"""Worker processes for thinking, which in the server's own would slow every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from playchest.accel.cache import do_without_jit, is_warm
from playchest.ai.warmup import warm_up
from playchest.tables.errors import Refusal
from playchest.web.fair_queue import FairQueue

T = TypeVar("T")

# Spawned: a fork would copy the database's connection and the listening socket.
_CONTEXT = multiprocessing.get_context("spawn")
_WORKERS = 2


class WorkerPool:
    """Each worker starts when it is first needed, and ends when its pipe to the server breaks."""

    def __init__(self, workers: int, compiles: bool) -> None:
        self.queue = FairQueue(workers)
        """Take a turn here before each `run`, so that no work piles up out of order."""
        self._workers = workers
        self._compiles = compiles
        self._pool: ProcessPoolExecutor | None = None
        self._worker_end, self._parent_end = _CONTEXT.Pipe(duplex=False)

    async def run(self, task: Callable[[], T]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, _CONTEXT, _begin_work, (self._worker_end, self._compiles)
        )
        try:
            return await asyncio.wrap_future(pool.submit(task))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            detail = "the process that does the thinking has stopped; try again"
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy", detail) from error

    def close(self) -> None:
        """At once, even in mid-thought: compiling must not hold up Ctrl-C."""
        self._parent_end.close()
        if self._pool:
            self._pool.shutdown()
        self._worker_end.close()


class Workers:
    """The expert has a pool of its own. Until that has compiled, the plain one does its work."""

    def __init__(self) -> None:
        self._plain = WorkerPool(_WORKERS, compiles=False)
        self._compiling = WorkerPool(_WORKERS, compiles=True)
        self._has_compiled = is_warm()

    def pool(self, for_expert: bool) -> WorkerPool:
        return self._compiling if for_expert and self._has_compiled else self._plain

    async def compile(self) -> None:
        if not self._has_compiled:
            with suppress(Refusal):
                await self._compiling.run(warm_up)
                self._has_compiled = True

    def close(self) -> None:
        self._plain.close()
        self._compiling.close()


def _begin_work(parent: Connection, compiles: bool) -> None:
    def leave_when_it_breaks() -> None:
        wait([parent])
        os._exit(0)

    if not compiles:
        do_without_jit()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=leave_when_it_breaks, daemon=True).start()
