"""Where a database is: an SQLite file or a PostgreSQL server."""

import os
import re
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from playchest.extras import MissingExtra, extra
from playchest.tables.storage import StoreError

_POSTGRES = "postgresql+psycopg"
_FORMS = "give a file, sqlite:///FILE or postgresql://USER@HOST/NAME"
_LIBPQ_KEYWORD = re.compile(r"(^|\s)(host|hostaddr|port|dbname|user|password|service)\s*=")
_MISTYPED_URL = re.compile(r"postgres[\w+]*(:(?!//)|//).*@")
# The password would end at its first @, and its tail be shown as the host or the name. A later @ is
# in order only in a parameter, after both of those.
_AT_IN_PASSWORD = re.compile(r"(?!sqlite)[^:]*://[^:/]*:[^@]*@(?![^@?/]*/[^@?]*\?[^@]*=).*@")


def locate(location: str | Path) -> URL:
    """From a path, a URL or a libpq string. No message repeats it, as it may hold a password."""
    if isinstance(location, str) and _is_libpq_string(location):
        return _from_libpq(location)
    if _MISTYPED_URL.match(str(location)) and not os.access(location, os.F_OK):
        raise StoreError(f"the database URL cannot be read; {_FORMS}")
    if "://" in str(location):
        if _AT_IN_PASSWORD.match(str(location)):
            raise StoreError("the database URL has a second @; in a password, write @ as %40")
        try:
            url = make_url(str(location))
        except (ArgumentError, ValueError):
            raise StoreError(f"the database URL cannot be read; {_FORMS}") from None
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername=_POSTGRES)
        if url.get_backend_name() != "sqlite":
            raise StoreError(f"{url.get_backend_name()} is not supported; {_FORMS}")
        location = url.database or ""
    if location in ("", ":memory:"):
        raise StoreError("the database must be a file, so that no game is lost")
    return URL.create("sqlite", database=str(Path(location).expanduser().resolve()))


def _is_libpq_string(text: str) -> bool:
    """A file of such a name holds someone's games, so it stays in use."""
    return bool(_LIBPQ_KEYWORD.search(text)) and not os.access(text, os.F_OK)


def _from_libpq(text: str) -> URL:
    try:
        with extra("postgres"):
            from psycopg import ProgrammingError, conninfo
    except MissingExtra as error:
        raise StoreError(str(error)) from None
    try:
        fields = {key: str(value) for key, value in conninfo.conninfo_to_dict(text).items()}
    except ProgrammingError:
        raise StoreError(f"the connection string cannot be read; {_FORMS}") from None
    user, password, name = (fields.pop(key, None) for key in ("user", "password", "dbname"))
    host, port = fields.get("host", ""), fields.get("port", "")
    if "," in host + port:  # several servers, which a URL can name only as parameters
        return URL.create(_POSTGRES, user, password, database=name, query=fields)
    if port and not (port.isascii() and port.isdigit() and len(port) <= 5):
        raise StoreError("the connection string's port must be a number")
    query = {key: value for key, value in fields.items() if key not in ("host", "port")}
    return URL.create(_POSTGRES, user, password, host or None, int(port or 0) or None, name, query)


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """For people to read: without the password or any parameter."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))
