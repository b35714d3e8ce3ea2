"""The connection to the database, and its transactions."""

import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from sqlalchemy import URL, Connection, Executable, Row, text
from sqlalchemy.exc import DBAPIError, IntegrityError

from playchest.store.damage import check_size, damaged, log_of
from playchest.store.engines import BUSY_SECONDS, IN_USE, make_engine
from playchest.store.location import describe, file_of
from playchest.store.upgrade import needs_upgrade, upgrade
from playchest.store.watchdog import Watchdog
from playchest.tables.storage import Conflict, Locked, NoAnswer, StoreError

_RECONNECT_SECONDS = 0.5
_text = cache(text)  # every batch begins and commits
_BEFORE_MIGRATING_POSTGRES = (
    # Loading Alembic can take a slow machine longer than any other transaction may.
    "SET LOCAL idle_in_transaction_session_timeout = '5min'",
    "SET LOCAL lock_timeout = '5min'",
    "SELECT pg_advisory_xact_lock(hashtext('playchest schema'))",
)


class Database:
    """One connection to a database at today's schema, which is made or migrated as needed."""

    def __init__(self, url: URL) -> None:
        self.file = file_of(url)
        """None for PostgreSQL."""
        self.engine = make_engine(url)
        self.watchdog = Watchdog()
        self._begin = "BEGIN IMMEDIATE" if self.file else "BEGIN"
        self._lock = threading.RLock()
        self._connection: Connection | None = None
        self._in_batch = self._has_begun = False
        self._put_off: dict[Executable, list[Any]] = {}
        self._inode: int | None = None
        self._unreachable = (0.0, StoreError(""))
        try:
            self._prepare()
        except (OSError, StoreError) as error:
            self.close()
            raise StoreError(f"cannot open the database {describe(url)}: {error}") from error

    def close(self) -> None:
        """The next use connects anew. What was not committed is dropped."""
        if self._connection is None:
            return  # without the lock, which a thread that waits to connect may hold for long
        with self._lock, suppress(DBAPIError):
            connection, self._connection = self._connection, None
            self.watchdog.watch(None)
            if connection:
                connection.invalidate()  # no goodbyes: the server may be gone
                connection.close()

    def check(self) -> None:
        """Raises StoreError unless the games can be read."""
        self.plain("SELECT id FROM tables LIMIT 1")

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """While another program has SQLite's lock, `Locked` is raised at once."""
        self._wait_for_locks(0)
        try:
            yield
        finally:
            self._wait_for_locks(BUSY_SECONDS)

    def _wait_for_locks(self, seconds: int) -> None:
        if self.file:
            self.plain(f"PRAGMA busy_timeout = {1000 * seconds}")

    def checkpoint(self) -> None:
        """Move all games from SQLite's log into its file, which can then be copied alone.

        Closing tries that too, but not while another program has the file open, and says nothing.
        """
        if self.file is None:
            return
        self._check_file()
        try:
            if self.plain("PRAGMA wal_checkpoint(FULL)")[0].busy:
                raise StoreError("another program is using it")
        except StoreError as error:
            raise StoreError(
                f"no game is lost, but the newest are only in {log_of(self.file)} ({error}). Keep "
                f"that file beside {self.file.name}, and copy neither alone. Once that is mended, "
                "start playchest and stop it again."
            ) from error

    @contextmanager
    def batch(self) -> Iterator[None]:
        """One transaction, which begins at its first write. An inner batch joins the outer."""
        with self._lock:
            if self._in_batch:
                yield
                return
            self._check_file()
            self._in_batch = True
            try:
                yield
                if self._has_begun:
                    self.plain("COMMIT")
            except BaseException:
                self._put_off = {}
                self._roll_back()
                raise
            finally:
                self._in_batch = self._has_begun = False

    @contextmanager
    def sole_batch(self) -> Iterator[None]:
        """A batch that is refused while anybody else, such as a server, has the database open."""
        if self.file:
            self.plain("PRAGMA locking_mode = EXCLUSIVE")
        try:
            with self.batch():
                try:
                    self.start_writing()
                    if not self.file:
                        self.plain("SET LOCAL lock_timeout = '2s'")
                        self.plain(f"SELECT pg_advisory_xact_lock({IN_USE})")
                except StoreError as error:
                    raise StoreError(
                        "playchest is running on this database, or another program is using it; "
                        f"stop that, and try again ({error})"
                    ) from error
                yield
        finally:
            self.close()  # which gives SQLite's lock up

    def read(self, statement: Executable, parameters: Any = None) -> Sequence[Row[Any]]:
        with self._lock:
            if self._put_off:
                put_off, self._put_off = self._put_off, {}
                for each, rows in put_off.items():
                    self._execute(each, rows)
            return self._execute(statement, parameters)

    def plain(self, sql: str) -> Sequence[Row[Any]]:
        """For what SQLAlchemy has no words for, such as a pragma."""
        return self.read(_text(sql))

    def write(self, statement: Executable, parameters: Any = None) -> None:
        with self.batch():
            self.start_writing()
            self.read(statement, parameters)

    def write_later(self, statement: Executable, rows: Iterable[Any]) -> None:
        """Inside a batch, and before its next statement. One call then writes many moves' rows."""
        self.start_writing()
        self._put_off.setdefault(statement, []).extend(rows)

    def start_writing(self) -> None:
        """Inside a batch. With SQLite, nobody else can write from here to its end."""
        assert self._in_batch
        if not self._has_begun:
            self.plain(self._begin)
            self._has_begun = True

    def _execute(self, statement: Executable, parameters: Any) -> Sequence[Row[Any]]:
        self.watchdog.waiting_since = time.monotonic()
        try:
            result = self._connect().execute(statement, parameters)
            return result.all() if result.returns_rows else ()
        except IntegrityError as error:
            raise Conflict from error
        except DBAPIError as error:
            raise self._failure(error) from error
        finally:
            self.watchdog.waiting_since = None

    def _roll_back(self) -> None:
        if self._has_begun and self._connection:
            # It fails if SQLite has rolled back by itself, or if the server is gone.
            with suppress(StoreError):
                self.plain("ROLLBACK")

    def _connect(self) -> Connection:
        until, failure = self._unreachable
        if time.monotonic() < until:
            raise StoreError(str(failure), failure.public_cause)
        if self._connection is None:
            self._check_file()
            try:
                self._connection = self.engine.connect()
            except DBAPIError as error:
                raise self._for_a_while(self._failure(error)) from error
            if not self.file:
                self.watchdog.watch(self._connection.connection.fileno())
            if self.watchdog.has_cut:  # its work was refused meanwhile, so it must not be done
                raise self._gave_up()
        return self._connection

    def _for_a_while(self, failure: StoreError) -> StoreError:
        """Else every waiting job in turn would sit out the same time-out."""
        self._unreachable = (time.monotonic() + _RECONNECT_SECONDS, failure)
        return failure

    def _gave_up(self) -> StoreError:
        self.watchdog.has_cut = False
        return self._for_a_while(NoAnswer())

    def _failure(self, error: Exception) -> StoreError:
        # Only the first line, since later ones may quote a statement's values.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        if not self.file:
            self.close()
            return self._gave_up() if self.watchdog.has_cut else StoreError(cause)
        if "is locked" in cause:
            return Locked()
        # SQLite's connection outlives its errors, and reconnecting would need room on the disk.
        if "malformed" in cause or "not a database" in cause:
            return damaged(self.file, cause)
        cause += "; is the disk full?" * ("I/O error" in cause)
        return StoreError(cause, cause)

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and nobody would know until a restart."""
        if self.file is None or self._inode is None:
            return
        try:
            if self.file.stat().st_ino == self._inode:
                return
            cause = "the database file was replaced; restart playchest"
        except OSError:
            cause = "the database file is missing; put it back"
        raise StoreError(cause, cause)

    def _prepare(self) -> None:
        if self.file:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            check_size(self.file)
        try:
            outdated = needs_upgrade(self._connect())
            if self.file:
                if self.plain("PRAGMA quick_check(1)") != [("ok",)]:
                    raise damaged(self.file, "it fails SQLite's check")
                self.plain("PRAGMA journal_mode = WAL")
                self._inode = self.file.stat().st_ino
            if outdated:
                with self.batch():
                    self.start_writing()
                    for statement in () if self.file else _BEFORE_MIGRATING_POSTGRES:
                        self.plain(statement)
                    upgrade(self._connect())
        except DBAPIError as error:
            raise self._failure(error) from error
