"""Running the server."""

import asyncio
import copy
import gc
import signal
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import uvicorn
from uvicorn.lifespan.off import LifespanOff

from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.tables.storage import PATIENCE_SECONDS
from playchest.web.app import create_app
from playchest.web.app_state import AppState
from playchest.web.garbage import Collector, HttpProtocol, WebSocketProtocol
from playchest.web.lan import Lan
from playchest.web.settings import Settings

_MAX_LIVE_MESSAGE_BYTES = 4096
_IDLE_CONNECTION_SECONDS = 75
"""Longer than HTTP libraries and proxies keep one, or it may close just as they use it again."""
_EVENT_LOOP = "playchest.web.proactor:new_event_loop" if sys.platform == "win32" else "auto"
_STOP_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")


def _nothing() -> None:
    pass


class Server(uvicorn.Server):
    """Serves a loopback listener, and the home network's while that is open."""

    def __init__(
        self,
        listener: socket.socket,
        tables: Tables,
        store: SqlStore,
        settings: Settings,
        data_folder: Path,
    ) -> None:
        self._listener = listener
        port = listener.getsockname()[1]
        lan = Lan(port, data_folder / f"open-{port}.txt", self._serve_too)
        self.app_state = AppState(tables, store, lan, settings)
        self._collector = Collector()
        self._wants_lan = False
        self._on_ready: Callable[[], object] = _nothing
        config = uvicorn.Config(
            create_app(self.app_state),
            loop=_EVENT_LOOP,
            http=HttpProtocol,
            ws=WebSocketProtocol,
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=PATIENCE_SECONDS + 1,  # so a waiting move gets its answer
            timeout_keep_alive=_IDLE_CONNECTION_SECONDS,
            ws_max_size=_MAX_LIVE_MESSAGE_BYTES,
            ws_per_message_deflate=False,  # it would cost each connection some 300 KB
        )
        super().__init__(config)

    def run_until_stopped(
        self, lan: bool = False, on_ready: Callable[[], object] = _nothing
    ) -> None:
        self._wants_lan, self._on_ready = lan, on_ready
        self.run([self._listener])

    def stop_on_signals(self) -> None:
        """By default they end the process before it can close its database."""

        def stop(*_: object) -> None:
            self.should_exit = True

        for name in _STOP_SIGNALS:
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is signal.SIG_DFL:  # `nohup` keeps its say
                signal.signal(number, stop)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        lan = self.app_state.lan
        await (lan.open_everywhere() if self._wants_lan else lan.reopen())
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if not gc.isenabled():
            self._collector.collect(self.server_state.total_requests)
        return await super().on_tick(counter)

    def _serve_too(self, listener: socket.socket) -> Callable[[], Awaitable[None]]:
        config = copy.copy(self.config)
        config.lifespan_class = LifespanOff
        lan_server = _LanServer(config)
        serving = asyncio.create_task(lan_server.serve([listener]))

        async def stop() -> None:
            lan_server.should_exit = True
            await serving

        return stop


class _LanServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # Ctrl-C is the main server's to handle


def tune_process() -> None:
    """For a process that does nothing but serve."""
    gc.freeze()
    gc.disable()  # the server's `Collector` then takes over
    try:
        import resource
    except ImportError:  # Windows, which has no such limit
        return
    # Each live connection is an open file, and macOS allows only 256 unless asked.
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(10_240, hard)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
