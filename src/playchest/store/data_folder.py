"""The user's data folder, and the files in it."""

import os
import re
import secrets
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from playchest.tables.storage import StoreError

DATABASE_FILE = "playchest.db"

_KEY_FILE = "owner.key"
_KEY = re.compile(rb"[A-Za-z0-9_-]{32,}")
_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.3, 1.0)


def data_folder() -> Path:
    chosen = os.environ.get("PLAYCHEST_DATA_DIR")
    folder = Path(chosen) if chosen else platformdirs.user_data_path("playchest", appauthor=False)
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def existing_owner_key(folder: Path) -> str | None:
    if given := os.environ.get("PLAYCHEST_OWNER_KEY"):
        if not is_key(given):
            raise StoreError("PLAYCHEST_OWNER_KEY must be 32 or more letters, digits, - or _")
        return given
    file = folder / _KEY_FILE
    found = _KEY.fullmatch(file.read_bytes().strip()) if file.exists() else None
    return found[0].decode() if found else None


def owner_key(folder: Path, warn: Callable[[str], object]) -> str:
    """The key that opens every table. No table depends on it, so a lost one is made anew."""
    if key := existing_owner_key(folder):
        return key
    file = folder / _KEY_FILE
    if file.exists():
        kept = _set_aside(file, "damaged")
        warn(
            f"{file} was damaged, and is kept as {kept.name}. No game is lost, but links with the "
            "old key no longer work. Use the page that playchest opens, or put a backup of the key "
            "in its place and restart."
        )
    write_whole(file, f"{secrets.token_urlsafe(24)}\n".encode())
    return file.read_text("ascii").strip()


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text.encode(errors="replace")))


def replace_owner_key(folder: Path, key: str) -> None:
    """Another key that was there is kept beside it."""
    file = folder / _KEY_FILE
    if file.exists() and file.read_bytes().strip() != key.encode():
        _set_aside(file, "replaced")
    write_whole(file, f"{key}\n".encode())


def _set_aside(file: Path, cause: str) -> Path:
    names = (file.with_name(f"{file.name}.{cause}-{number}") for number in count(1))
    return file.rename(next(name for name in names if not name.exists()))


def write_whole(file: Path, content: bytes) -> None:
    """A crash leaves the old content or the new. Only the user can read a file that is new."""
    handle, name = tempfile.mkstemp(dir=file.parent, prefix=".playchest-", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as out:
            out.write(content)
            out.flush()
            os.fsync(out.fileno())
        with suppress(OSError):
            shutil.copymode(file, draft)
        _replace(draft, file)
    finally:
        draft.unlink(missing_ok=True)


def _replace(draft: Path, file: Path) -> None:
    """On Windows this is refused for as long as a virus scanner has either file open."""
    for pause in _RETRY_SECONDS:
        try:
            draft.replace(file)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(file)
