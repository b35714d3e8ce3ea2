"""Where a database is: an SQLite file or a PostgreSQL server."""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from playchest.extras import MissingExtra, extra
from playchest.tables.storage import StoreError

_FORMS = "give a file, sqlite:///FILE or postgresql://USER@HOST/NAME"
_POSTGRES_SCHEME = re.compile(r"\Apostgres(ql)?(\+\w+)?://")
_LIBPQ_KEYWORD = re.compile(r"(^|\s)(host|hostaddr|port|dbname|user|password|service)\s*=")
_MISTYPED_URL = re.compile(r"postgres[\w+]*(:(?!//)|//).*@")
# libpq ends a password at an @ or a /, and would show its tail as the host or the name.
_LATE_AT_SIGN = re.compile(r"[^:]*://[^@/]*[@/].*@")


def locate(location: str | Path) -> URL:
    """From a path, a URL or a libpq string. No message repeats it, as it may hold a password."""
    text = str(location)
    if _POSTGRES_SCHEME.match(text):
        if _LATE_AT_SIGN.match(text):
            raise StoreError(
                "the database URL has an @ out of place; in a name or a password, "
                "write @ as %40 and / as %2F"
            )
        return _from_libpq(_POSTGRES_SCHEME.sub("postgresql://", text), "database URL")
    if not os.access(text, os.F_OK):  # a file of any name holds someone's games, so it stays in use
        if isinstance(location, str) and _LIBPQ_KEYWORD.search(text):
            return _from_libpq(text, "connection string")
        if _MISTYPED_URL.match(text):
            raise StoreError(f"the database URL cannot be read; {_FORMS}")
    file = _sqlite_file(text) if "://" in text else text
    if file in ("", ":memory:"):
        raise StoreError("the database must be a file, so that no game is lost")
    return URL.create("sqlite", database=str(Path(file).expanduser().resolve()))


def _sqlite_file(text: str) -> str:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError(f"the database URL cannot be read; {_FORMS}") from None
    if url.get_backend_name() != "sqlite":
        raise StoreError(f"{url.get_backend_name()} is not supported; {_FORMS}")
    return url.database or ""


def _from_libpq(text: str, kind: str) -> URL:
    """PostgreSQL's own library reads it, so that it means what it does to psql."""
    try:
        with extra("postgres"):
            from psycopg import ProgrammingError, conninfo
    except MissingExtra as error:
        raise StoreError(str(error)) from None
    try:
        fields = {key: str(value) for key, value in conninfo.conninfo_to_dict(text).items()}
    except (ProgrammingError, UnicodeError):
        raise StoreError(f"the {kind} cannot be read; {_FORMS}") from None
    if not re.fullmatch(r"[0-9,]*", fields.get("port", "")):
        raise StoreError(f"the {kind}'s port must be a number")
    user, password, name = (fields.pop(key, None) for key in ("user", "password", "dbname"))
    return URL.create("postgresql+psycopg", user, password, database=name, query=fields)


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """For people to read: without the password or any setting."""
    if file := file_of(url):
        return str(file)
    server = ":".join(str(url.query[key]) for key in ("host", "port") if key in url.query)
    user = f"{url.username}@" if url.username else ""
    return f"postgresql://{user}{server}/{url.database or ''}"
