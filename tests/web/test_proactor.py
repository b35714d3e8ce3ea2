"""Windows' errors are imitated here, so these run anywhere."""

import asyncio
import errno
import runpy
import socket
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import AsyncMock

import pytest

from playchest.web import proactor
from playchest.web.proactor import accept_next


def run(coroutine):
    with ThreadPoolExecutor(1) as thread:  # a browser test may have left a loop running in this one
        return thread.submit(asyncio.run, coroutine).result()


def test_connections_that_broke_off_are_passed_over():
    name_deleted = OSError(errno.EINVAL, "the network name is no longer available")
    name_deleted.winerror = 64
    errors = [name_deleted, ConnectionResetError(), ConnectionAbortedError()]
    assert run(accept_next(AsyncMock(side_effect=[*errors, "tablet"]))) == "tablet"


def test_the_loop_for_windows_accepts_in_that_way(monkeypatch):
    class WindowsProactor:
        accept = AsyncMock(side_effect=[ConnectionResetError(), "tablet"])

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(asyncio, "IocpProactor", WindowsProactor, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", lambda proactor: proactor, raising=False)
        its_proactor = runpy.run_path(proactor.__file__)["new_event_loop"]()

    async def accept():
        return await its_proactor.accept("listener")

    assert run(accept()) == "tablet"
    WindowsProactor.accept.assert_awaited_with("listener")


def test_the_listeners_own_error_is_raised():
    with pytest.raises(OSError, match="closed"):
        run(accept_next(AsyncMock(side_effect=[OSError(errno.EBADF, "closed"), "tablet"])))


def test_a_server_answers_after_many_aborted_connections(site):
    abort_on_close = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", site.http.base_url.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, abort_on_close)
    assert site.http.get("/healthz").is_success
