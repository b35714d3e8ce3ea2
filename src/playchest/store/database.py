"""Connecting to the database, and its transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError

from playchest.store.upgrade import needs_upgrade, upgrade
from playchest.tables.stored import Conflict, StoreError

_LOCK_WAIT_SECONDS = 10


def database_file(location: str) -> Path:
    """The file that a path or a `sqlite:///` URL names."""
    if "://" in location:
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise StoreError("the database URL cannot be read; use sqlite:///FILE") from None
        if url.get_backend_name() != "sqlite":
            raise StoreError(f"{url.get_backend_name()} is not supported; give an SQLite file")
        location = url.database or ""
    if location in ("", ":memory:"):
        raise StoreError("the database must be a file, so that no game is lost")
    return Path(location).expanduser().resolve()


class Database:
    """An SQLite file at today's schema, made or migrated as needed."""

    def __init__(self, file: Path) -> None:
        self._engine = create_engine(
            URL.create("sqlite", database=str(file)),
            connect_args={"timeout": _LOCK_WAIT_SECONDS},
            isolation_level="AUTOCOMMIT",  # `writing` begins its own transactions
            hide_parameters=True,
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _make_durable)
        # SQLite has one writer, and waiting here is fairer and quicker than its retry loop.
        self._writer = threading.Lock()
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            self._prepare()
        except (OSError, StoreError) as error:
            self.close()
            raise StoreError(f"cannot open the database {file}: {error}") from error

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except IntegrityError as error:
            raise Conflict from error
        except DBAPIError as error:
            raise StoreError(str(error.orig)) from error

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self._writer, self.reading() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.exec_driver_sql("COMMIT")
            except BaseException:
                connection.connection.rollback()
                raise

    def _prepare(self) -> None:
        with self.reading() as connection:
            outdated = needs_upgrade(connection)
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if outdated:
            with self.writing() as connection:
                upgrade(connection)


def _make_durable(connection: Any, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
