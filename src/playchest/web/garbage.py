"""Keeping a server's memory level, with no long pause for Python's garbage collector.

A full collection visits every table and connection, and stalls them all. So closed connections
leave no reference cycles, and only young objects are looked at while anyone plays.
"""

import gc
import time
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_FULL_IF_QUIET_SECONDS = 3600
_FULL_AT_LATEST_SECONDS = 24 * 3600
_QUIET_SECONDS = 60


class HttpProtocol(AutoHTTPProtocol):  # type: ignore[valid-type,misc]
    def handle_websocket_upgrade(self, *request: Any) -> None:
        super().handle_websocket_upgrade(*request)
        self.parser = None  # uvicorn does this only for a connection that ends as HTTP


class WebSocketProtocol(WebSocketsSansIOProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # a generator that never ends, and holds its owner


class Collector:
    """It stands in for the automatic one, in a process that does nothing but serve."""

    def __init__(self) -> None:
        self._requests = 0
        self._busy_at = self._full_at = time.monotonic()

    def collect(self, requests_so_far: int) -> None:
        """To be called ten times a second, so that each pause is short."""
        now = time.monotonic()
        if requests_so_far != self._requests:
            self._requests, self._busy_at = requests_so_far, now
        is_quiet = now - self._busy_at >= _QUIET_SECONDS
        if now - self._full_at >= (_FULL_IF_QUIET_SECONDS if is_quiet else _FULL_AT_LATEST_SECONDS):
            self._full_at = now
            gc.collect()
        else:
            gc.collect(1)
