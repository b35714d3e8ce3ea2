"""Noticing that an SQLite file is damaged, and saying what to do."""

from pathlib import Path

from playchest.tables.storage import StoreError

_SMALLEST_PAGE_BYTES = 512


def log_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def is_empty(file: Path) -> bool:
    return file.is_file() and file.stat().st_size == 0


def check_size(file: Path) -> None:
    """SQLite reads a missing end as zeros, and deletes the log of a file that has no pages."""
    size = file.stat().st_size if file.is_file() else 0
    has_log = log_of(file).exists() and not is_empty(log_of(file))
    if has_log and size < _SMALLEST_PAGE_BYTES:
        raise damaged(file, "only its -wal file is left")
    # A log mends the half page that a full disk leaves.
    if size % _SMALLEST_PAGE_BYTES and not has_log:
        raise damaged(file, "it was cut short, or is not a database")


def damaged(file: Path, cause: str) -> StoreError:
    return StoreError(
        f"the file is damaged ({cause}), and has been kept. Stop playchest, and move {file.name} "
        "and its -wal and -shm files, if any, to another folder. Then run `playchest restore "
        "FILE` with a backup, or start playchest with no games. The tool sqlite3 may rescue "
        "some, with .recover.",
        "the database file is damaged",
    )
