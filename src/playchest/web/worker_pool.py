"""Worker processes for thinking, which in the server's own would slow every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from http import HTTPStatus
from multiprocessing.connection import Connection, wait
from typing import TypeVar

from playchest.accel.cache import do_without_jit
from playchest.tables.errors import Refusal

T = TypeVar("T")

# Spawned: a fork would copy the database's connection and the listening socket.
_CONTEXT = multiprocessing.get_context("spawn")
_MAX_WAITING = 1000


class WorkerPool:
    """Each worker starts when it is first needed, and ends when its pipe to the server breaks."""

    def __init__(self, workers: int, compiles: bool) -> None:
        self._workers = workers
        self._compiles = compiles
        self._pool: ProcessPoolExecutor | None = None
        self._worker_end, self._parent_end = _CONTEXT.Pipe(duplex=False)
        self._waiting = 0

    async def run(self, task: Callable[[], T]) -> T:
        if self._waiting >= _MAX_WAITING:
            raise _unavailable("the server has too much to think about")
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._workers, _CONTEXT, _begin_work, (self._worker_end, self._compiles)
        )
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(task))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            raise _unavailable("the process that does the thinking has stopped") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """At once, even in mid-thought: compiling must not hold up Ctrl-C."""
        self._parent_end.close()
        if self._pool:
            self._pool.shutdown()
        self._worker_end.close()


def _unavailable(cause: str) -> Refusal:
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy", f"{cause}; try again")


def _begin_work(parent: Connection, compiles: bool) -> None:
    def leave_when_it_breaks() -> None:
        wait([parent])
        os._exit(0)

    if not compiles:
        do_without_jit()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=leave_when_it_breaks, daemon=True).start()
