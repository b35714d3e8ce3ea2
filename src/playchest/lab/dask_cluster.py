"""Playing on a Dask cluster."""

import logging
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from playchest.ai.own_bots import REFERENCE, BotError
from playchest.core.errors import OptionError, quote
from playchest.extras import extra
from playchest.lab.workers import Workers

_CONNECT_SECONDS = 10
_LOGGERS = ("distributed", "tornado", "asyncio")
"""They tell of a lost scheduler at length, where one line will do."""

_log = logging.getLogger(__name__)


@contextmanager
def dask_cluster(address: str, jobs: int | None, bots: Iterable[str]) -> Iterator[Workers]:
    with extra("dask"):
        from distributed import Client

    _check_address(address)
    for name in list(logging.root.manager.loggerDict):
        if name.startswith(_LOGGERS):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise OptionError(f"cannot reach a Dask scheduler at {quote(address)}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())
        if not (jobs or threads):
            raise OptionError("the Dask cluster has no workers; give --jobs to wait for some")
        if not threads:
            _log.warning("The Dask cluster has no workers yet. Waiting for some; Ctrl-C stops.")
        own = sorted(set(filter(REFERENCE.fullmatch, bots)))
        for module in {bot.partition(":")[0] for bot in own}:
            _supply(client, module.partition(".")[0])
        with _telling_of_lost_workers(own):
            yield Workers(client.get_executor(pure=False), jobs or threads)


@contextmanager
def _telling_of_lost_workers(own_bots: list[str]) -> Iterator[None]:
    from distributed import KilledWorker

    try:
        yield
    except ValueError as error:
        # Dask's executor takes a result for an error if its worker leaves just as it arrives.
        if type(error) is ValueError and "values to unpack" in str(error):
            raise BrokenExecutor from error
        raise
    except KilledWorker as error:
        if not own_bots:
            raise BrokenExecutor from error
        raise BotError(
            f"each Dask worker that played {' and '.join(own_bots)} died; "
            "run without --scheduler to get the bot's name and its game"
        ) from error


def _check_address(address: str) -> None:
    from distributed.comm.addressing import get_address_host_port

    try:
        host, port = get_address_host_port(address)
    except (ValueError, AssertionError, NotImplementedError):
        host, port = "", 0
    if not host or any(map(str.isspace, host)) or not 0 < port < 2**16:
        raise OptionError(f"--scheduler must be like tcp://host:8786, not {quote(address)}")


def _supply(client: Any, module: str) -> None:
    """A single file in the working folder is sent. Anything else the workers must have."""
    found = client.run(_is_installed, module).values()
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "").resolve()
    if file.parent == Path.cwd().resolve() and not (found and all(found)):
        try:
            client.upload_file(str(file))
        except ImportError as error:  # of a file that this one imports
            raise _lack_of(error.name or module) from None
    elif not all(found):
        raise _lack_of(module)


def _lack_of(module: str) -> OptionError:
    return OptionError(f"the Dask workers lack the module {quote(module)}; install it there")


def _is_installed(module: str, dask_worker: Any) -> bool:
    """A copy that an earlier run sent may be out of date, and does not count."""
    spec = find_spec(module)
    return spec is not None and not str(spec.origin).startswith(dask_worker.local_directory)
