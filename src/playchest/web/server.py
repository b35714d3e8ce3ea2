"""Running the server."""

import socket
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import SystemRandom

import uvicorn

from playchest.store.database import Database
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.web.app import create_app
from playchest.web.ports import identity


def run(listener: socket.socket, file: Path, owner_key: str, on_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    with closing(Database(file)) as database:
        tables = Tables(SqlStore(database), time.time, SystemRandom(), owner_key)
        app = create_app(tables, identity(owner_key, str(file)))
        config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=2)
        on_ready()  # the listener already queues connections
        uvicorn.Server(config).run([listener])
