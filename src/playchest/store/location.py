"""Where a database is: an SQLite file or a PostgreSQL server."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from playchest.tables.storage import StoreError

_FORMS = "give a file, sqlite:///FILE or postgresql://USER@HOST/NAME"


def locate(location: str | Path) -> URL:
    """From a path or a URL. No message repeats the URL, which may hold a password."""
    if "://" in str(location):
        try:
            url = make_url(str(location))
        except (ArgumentError, ValueError):
            raise StoreError(f"the database URL cannot be read; {_FORMS}") from None
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() != "sqlite":
            raise StoreError(f"{url.get_backend_name()} is not supported; {_FORMS}")
        location = url.database or ""
    if location in ("", ":memory:"):
        raise StoreError("the database must be a file, so that no game is lost")
    return URL.create("sqlite", database=str(Path(location).expanduser().resolve()))


def file_of(url: URL) -> Path | None:
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def describe(url: URL) -> str:
    """For people to read: without the password or any parameter."""
    return str(file_of(url) or url.set(drivername="postgresql", query={}))
