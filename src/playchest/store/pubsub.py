"""Messages between the server processes that share a PostgreSQL database: LISTEN and NOTIFY."""

import json
import logging
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, func, select
from sqlalchemy.exc import DBAPIError

from playchest.core.json_type import Json
from playchest.store.database import Database

_NOTIFY = select(func.pg_notify("playchest", bindparam("payload")))
_PAUSE_SECONDS = 0.25

_log = logging.getLogger(__name__)


class PubSub:
    """SQLite has no such channel, so there this does nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._sender = secrets.token_hex(8)
        self.has_others = database.file is None

    def send(self, table_id: str, message: Json | None = None) -> None:
        """No message means that the table has changed. It goes out when its batch is committed."""
        if not self.has_others:
            return
        notice = {"payload": json.dumps([self._sender, table_id, message])}
        if message is None:
            with self._database.batch():
                self._database.write_later(_NOTIFY, [notice])
        else:
            self._database.read(_NOTIFY, notice)

    def listen(
        self,
        hear: Callable[[str, Json | None], object],
        reconnected: Callable[[], object],
        stop: threading.Event,
    ) -> None:
        """Hand on the other processes' messages until stopped. Some may be lost in between."""
        import psycopg

        while not stop.is_set():
            with suppress(DBAPIError, psycopg.Error), self._database.engine.connect() as link:
                link.exec_driver_sql("LISTEN playchest")
                reconnected()
                driver: Any = link.connection.driver_connection
                try:
                    while not stop.is_set():
                        for notice in driver.notifies(timeout=_PAUSE_SECONDS):
                            self._deliver(notice.payload, hear)
                finally:
                    link.invalidate()  # there is nothing to roll back, and perhaps no server
            stop.wait(_PAUSE_SECONDS)

    def _deliver(self, payload: str, hear: Callable[[str, Json | None], object]) -> None:
        try:
            sender, table_id, message = json.loads(payload)
        except (ValueError, TypeError):
            _log.warning("something other than playchest notifies on its channel")
            return
        if sender != self._sender:
            hear(table_id, message)
