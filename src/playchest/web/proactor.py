"""An event loop for Windows, whose listeners outlive a connection that breaks off.

The usual one takes that connection's error for the listener's, and closes it (CPython issue 93821).
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_ERROR_NETNAME_DELETED = 64


async def accept_next(accept: Callable[[], Awaitable[T]]) -> T:
    """The first connection that is still there when it is accepted."""
    while True:
        try:
            return await accept()
        except OSError as error:
            is_gone = getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED
            if not (is_gone or isinstance(error, ConnectionError)):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_next(partial(super().accept, listener)))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
