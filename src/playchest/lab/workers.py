"""Where the games are played: here, in threads, in processes, or on a Dask cluster."""

import copy
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

import loky
from loky.backend import get_context

from playchest.accel.cache import has_compiled
from playchest.lab.match import Match
from playchest.lab.stuck_bots import Watch, keep_notes_in

T = TypeVar("T")

MAX_JOBS = 4096


class Workers(NamedTuple):
    executor: Executor
    jobs: int
    watch: Watch | None = None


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
        with TemporaryDirectory(prefix="playchest-", ignore_cleanup_errors=True) as folder:
            watch = Watch(folder)
            processes = loky.ProcessPoolExecutor(
                jobs, context=_watched_by(watch), initializer=_begin_work, initargs=(folder,)
            )
            try:
                yield Workers(processes, jobs, watch)
            finally:
                processes.shutdown(kill_workers=True)


def _watched_by(watch: Watch) -> Any:
    """A pool does not tell which of its processes died, so the watch gets each as it is made."""
    context = copy.copy(get_context())
    make = context.Process

    def make_watched(*args: Any, **kwargs: Any) -> Any:
        watch.workers.append(worker := make(*args, **kwargs))
        return worker

    context.Process = make_watched
    return context


class _ThisThread(Executor):
    """With one job, a debugger and Ctrl-C reach a user's bot directly."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def _begin_work(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    keep_notes_in(folder)
    threading.Thread(target=_leave_with, args=(os.getppid(),), daemon=True).start()


def _leave_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)
