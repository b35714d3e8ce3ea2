"""All games and the owner's key as one file: a ZIP archive of a manifest and an SQLite database.

The database stays at the revision that it had, so the usual migrations open an old backup.
"""

import io
import json
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, select, text
from sqlalchemy.exc import DBAPIError

from playchest.store.data_folder import is_key
from playchest.store.database import Database
from playchest.store.engines import make_engine
from playchest.store.location import describe, file_of, locate
from playchest.store.schema import metadata, tables
from playchest.store.upgrade import needs_upgrade, upgrade
from playchest.tables.storage import StoreError

_FORMAT, _VERSION = "playchest server backup", 1
_MANIFEST, _GAMES = "manifest.json", "games.db"
_ROWS_AT_ONCE = 5000
_COUNT_GAMES = select(func.count()).select_from(tables)


class Backup(NamedTuple):
    owner_key: str
    games: int
    database: Database


def make_backup(source: URL, owner_key: str) -> tuple[bytes, int]:
    """The file's content, and how many games it holds. The source is only read."""
    if (file := file_of(source)) and not file.is_file():
        raise StoreError(f"there is no database {file}; name yours with --db")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / _GAMES
        try:
            with (
                make_engine(source).connect() as reader,
                make_engine(locate(copy)).connect() as writer,
            ):
                games = _copy_one_moment(reader, writer)
        except (DBAPIError, StoreError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(f"cannot back up {describe(source)}: {cause}") from error
        manifest = {"format": _FORMAT, "version": _VERSION, "owner_key": owner_key}
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            archive.writestr(_MANIFEST, json.dumps(manifest))
            archive.write(copy, _GAMES)
    return content.getvalue(), games


def _copy_one_moment(reader: Connection, writer: Connection) -> int:
    is_file = reader.dialect.name == "sqlite"
    reader.execute(text("BEGIN" if is_file else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"))
    if not is_file:  # the copy is written between this transaction's statements
        reader.execute(text("SET LOCAL idle_in_transaction_session_timeout = '5min'"))
    if needs_upgrade(reader) and not reader.dialect.has_table(reader, tables.name):
        raise StoreError("playchest has never kept games there; name your database with --db")
    writer.execute(text("BEGIN"))
    upgrade(writer, reader.execute(text("SELECT version_num FROM alembic_version")).scalar_one())
    (then := MetaData()).reflect(writer, only=lambda name, _: name != "alembic_version")
    for table in then.sorted_tables:
        _copy_rows(table, reader.execute, writer.execute)
    writer.execute(text("COMMIT"))
    return int(writer.execute(_COUNT_GAMES).scalar_one())


def _copy_rows(table: Table, read: Callable[..., Any], write: Callable[..., Any]) -> None:
    """Serial numbers are given anew, in the same order, so that PostgreSQL's counters follow."""
    columns = [each for each in table.columns if each is not table.autoincrement_column]
    rows = list(read(select(*columns).order_by(*table.primary_key)))
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        write(
            insert(table).inline(), [row._asdict() for row in rows[first : first + _ROWS_AT_ONCE]]
        )


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return set(archive.namelist()) == {_MANIFEST, _GAMES}
    except BadZipFile:
        return False


@contextmanager
def opened_backup(file: Path) -> Iterator[Backup]:
    """It is checked whole before anything can be changed."""
    with TemporaryDirectory() as folder:
        try:
            with ZipFile(file) as archive:
                manifest = dict(json.loads(archive.read(_MANIFEST)))
                games = Path(archive.extract(_GAMES, folder))
            key, kind = manifest["owner_key"], (manifest["format"], manifest["version"])
        except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, RuntimeError):
            raise StoreError(
                f"{file} is no backup from `playchest backup`, or is cut short"
            ) from None
        if kind != (_FORMAT, _VERSION) or not is_key(str(key)):
            raise StoreError(f"{file} is another program's backup, or a newer playchest's")
        with closing(Database(locate(games))) as database:
            yield Backup(str(key), games_in(database), database)


def games_in(database: Database) -> int:
    return int(database.read(_COUNT_GAMES)[0][0])


def restore(backup: Backup, target: Database, may_replace: bool) -> None:
    """In one transaction."""
    with target.batch():
        target.start_writing()
        if (count := games_in(target)) and not may_replace:
            raise StoreError(
                f"the database holds games already ({count:,}); to give them up, add --replace"
            )
        for table in reversed(metadata.sorted_tables):
            target.write(delete(table))
        for table in metadata.sorted_tables:
            _copy_rows(table, backup.database.read, target.write)
