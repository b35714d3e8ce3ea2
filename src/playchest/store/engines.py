"""What differs between SQLite and PostgreSQL in connecting."""

import os
from typing import Any

from sqlalchemy import URL, Engine, NullPool, create_engine, event

from playchest.extras import extra
from playchest.store.location import file_of
from playchest.tables.storage import StoreError

BUSY_SECONDS = _TIMEOUT_SECONDS = 5

_SQLITE_ARGUMENTS = {"timeout": BUSY_SECONDS, "check_same_thread": False}
_SQLITE_SETTINGS = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # on macOS, a plain fsync leaves the data in the drive's cache
    "PRAGMA foreign_keys = ON",
    "PRAGMA secure_delete = ON",  # or an erased name would linger in the file's free space
)

# A server that has vanished, or a frozen process that holds a lock, must give an error in time.
_POSTGRES_ARGUMENTS = {
    "keepalives_idle": 2 * _TIMEOUT_SECONDS,
    "keepalives_interval": _TIMEOUT_SECONDS,
    "tcp_user_timeout": 2000 * _TIMEOUT_SECONDS,
    "client_encoding": "utf8",
}
IN_USE = "hashtext('playchest in ' || current_schema())"
"""The advisory lock that every connection to PostgreSQL shares, and that a restore takes alone."""
_POSTGRES_SETTINGS = (
    f"SET lock_timeout = '{2 * _TIMEOUT_SECONDS}s'",
    f"SET idle_in_transaction_session_timeout = '{_TIMEOUT_SECONDS}s'",
    f"SELECT pg_advisory_lock_shared({IN_USE})",
)


def make_engine(url: URL) -> Engine:
    is_file = file_of(url) is not None
    try:
        with extra("postgres"):
            engine = create_engine(
                url.set(query={}),  # the settings go to libpq as they are
                connect_args=_SQLITE_ARGUMENTS if is_file else _postgres_arguments(url),
                isolation_level="AUTOCOMMIT",  # `Database` begins its own transactions
                hide_parameters=True,
                poolclass=NullPool,
            )
    except ImportError as error:
        raise StoreError(str(error)) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        for setting in _SQLITE_SETTINGS if is_file else _POSTGRES_SETTINGS:
            connection.execute(setting)

    return engine


def _postgres_arguments(url: URL) -> dict[str, Any]:
    """An argument would override what the user has set outside the URL."""
    has_service = "service" in url.query or "PGSERVICE" in os.environ
    ours: dict[str, Any] = {"client_encoding": "utf8"} if has_service else dict(_POSTGRES_ARGUMENTS)
    if not (has_service or "PGCONNECT_TIMEOUT" in os.environ):
        ours["connect_timeout"] = _TIMEOUT_SECONDS
    return ours | dict(url.query)
