"""All games and the owner's key as one file: a ZIP archive of a manifest and an SQLite database.

The database stays at the revision that it had, so the usual migrations open an old backup.
"""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import URL, Connection, MetaData, Table, delete, func, insert, select, text, tuple_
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
    owner_key: str | None
    games: int
    database: Database


def make_backup(source: URL, owner_key: str | None) -> tuple[bytes, int]:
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
        manifest = {"format": _FORMAT, "version": _VERSION, "owner_key": owner_key, "games": games}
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
    names = [each.name for each in table.columns if each is not table.autoincrement_column]
    key, rows = tuple_(*table.primary_key), select(table).order_by(*table.primary_key)
    remaining = rows
    while batch := [row._asdict() for row in read(remaining.limit(_ROWS_AT_ONCE))]:
        write(insert(table).inline(), [{name: row[name] for name in names} for row in batch])
        remaining = rows.where(key > tuple(batch[-1][each.name] for each in table.primary_key))


def is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return set(archive.namelist()) == {_MANIFEST, _GAMES}
    except BadZipFile:
        return False


@contextmanager
def opened_backup(file: Path) -> Iterator[Backup]:
    """It is checked whole before anything can be changed."""
    unreadable = StoreError(f"{file} is no backup from `playchest backup`, or is cut short")
    with TemporaryDirectory() as folder, file.open("rb") as content:
        try:
            archive = ZipFile(content)
            manifest = dict(json.loads(archive.read(_MANIFEST)))
            kind = (manifest["format"], manifest["version"])
            is_whole = _GAMES in archive.namelist() and not archive.testzip()
        except Exception as error:  # each of the unpackers has errors of its own
            raise unreadable from error
        if kind != (_FORMAT, _VERSION):
            raise StoreError(f"{file} is another program's backup, or a newer playchest's")
        key = manifest.get("owner_key", "")
        if not is_whole or not (key is None or (isinstance(key, str) and is_key(key))):
            raise unreadable
        with closing(Database(locate(Path(archive.extract(_GAMES, folder))))) as database:
            if (games := games_in(database)) != manifest.get("games"):
                raise unreadable
            yield Backup(key, games, database)


def games_in(database: Database) -> int:
    return int(database.read(_COUNT_GAMES)[0][0])


def restore(backup: Backup, target: Database, may_replace: bool) -> None:
    """In one transaction. A running server would go on from the games that it remembers."""
    with target.sole_batch():
        if (count := games_in(target)) and not may_replace:
            raise StoreError(
                f"the database holds games already ({count:,}); to give them up, add --replace"
            )
        for table in reversed(metadata.sorted_tables):
            target.write(delete(table))
        for table in metadata.sorted_tables:
            _copy_rows(table, backup.database.read, target.write)
