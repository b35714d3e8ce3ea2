"""Where the games are played: here, in threads, in processes, or on a Dask cluster."""

import logging
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

import loky

from playchest.accel.cache import has_compiled
from playchest.core.errors import OptionError, quote
from playchest.extras import extra
from playchest.lab.match import Match

T = TypeVar("T")

MAX_JOBS = 4096
_CONNECT_SECONDS = 10


class Workers(NamedTuple):
    executor: Executor
    jobs: int


@contextmanager
def workers_for(match: Match, jobs: int | None, executor: Executor | None) -> Iterator[Workers]:
    """The caller's executor, or else one that suits the match and is shut down afterwards."""
    jobs = jobs or loky.cpu_count()  # which heeds a container's limits
    if executor:
        yield Workers(executor, jobs)
        return
    match.prepare()  # once here, so that each worker need not compile
    if jobs == 1:
        yield Workers(_ThisThread(), 1)
    elif match.runs_in_kernel and has_compiled():
        # Kernels release the interpreter's lock, and threads start at once.
        with ThreadPoolExecutor(jobs) as threads:
            yield Workers(threads, jobs)
    else:
        # Loky's, since it can send a bot from a notebook, and needs no `__main__` guard.
        jobs = min(jobs, 4 * loky.cpu_count())
        processes = loky.ProcessPoolExecutor(jobs, initializer=_leave_ctrl_c_to_the_parent)
        try:
            yield Workers(processes, jobs)
        finally:
            processes.shutdown(kill_workers=True)


@contextmanager
def dask_cluster(address: str, jobs: int | None) -> Iterator[Workers]:
    with extra("dask"):
        from distributed import Client

    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OptionError(f"cannot reach a Dask scheduler at {quote(address)}: {error}") from None
    with client:
        jobs = jobs or sum(client.nthreads().values())
        if not jobs:
            raise OptionError("the Dask cluster has no workers; give --jobs to wait for some")
        yield Workers(client.get_executor(pure=False), jobs)


class _ThisThread(Executor):
    """With one job, a debugger and Ctrl-C reach a user's bot directly."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
