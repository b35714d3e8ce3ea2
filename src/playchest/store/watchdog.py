"""Ending a wait for a frozen PostgreSQL. Its machine still answers, so TCP notices nothing."""

import socket
import time
from contextlib import suppress

from playchest.tables.storage import PATIENCE_SECONDS


class Watchdog:
    """One thread uses the connection, and another may cut it."""

    def __init__(self) -> None:
        self.waiting_since: float | None = None
        self.has_cut = False
        self._socket: socket.socket | None = None

    def watch(self, descriptor: int | None) -> None:
        """It keeps a duplicate, whose number cannot pass to another connection meanwhile."""
        if self._socket:
            self._socket.close()
        self._socket = None if descriptor is None else socket.socket(fileno=socket.dup(descriptor))

    def cut_if_stuck(self) -> bool:
        since, link = self.waiting_since, self._socket
        if since is None or time.monotonic() - since < PATIENCE_SECONDS:
            return False
        self.has_cut = True
        if link:
            with suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)
        return True
