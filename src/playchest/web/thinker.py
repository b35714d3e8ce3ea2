"""Worker processes for thinking, which in the server's own would slow every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from http import HTTPStatus
from typing import TypeVar

from playchest.tables.refusal import Refusal

T = TypeVar("T")


class Thinker:
    """Each worker starts when it is first needed."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, thought: Callable[[], T]) -> T:
        # Spawned: a fork would copy the database's connection and the listening socket.
        context = multiprocessing.get_context("spawn")
        pool = self._pool = self._pool or ProcessPoolExecutor(self._workers, context, _begin_work)
        try:
            return await asyncio.wrap_future(pool.submit(thought))
        except BrokenExecutor as error:
            if self._pool is pool:
                self._pool = None
            detail = "the process that does the thinking has stopped; try again"
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "busy", detail) from error

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
