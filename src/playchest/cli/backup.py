"""`playchest backup` and `playchest restore`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated, TypeAlias

import typer

from playchest.cli.terminal import BadInput, Terminal, warn
from playchest.store.data_folder import (
    DATABASE_FILE,
    data_folder,
    existing_owner_key,
    replace_owner_key,
    write_whole,
)
from playchest.tables.storage import StoreError

File: TypeAlias = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]
Db: TypeAlias = Annotated[
    str | None,
    typer.Option(metavar="FILE_OR_URL", envvar="PLAYCHEST_DB", help="As for `playchest serve`."),
]


def backup(file: File, db: Db = None) -> None:
    """Save all the server's games and the owner's key as one file. Games may go on meanwhile."""
    from playchest.store.backup import is_backup, make_backup  # here, since SQLAlchemy loads slowly
    from playchest.store.location import locate

    if file.exists() and file.stat().st_size and not is_backup(file):
        raise BadInput(f"{file} exists and is no backup; choose another name")
    try:
        source = locate(data_folder() / DATABASE_FILE if db is None else db)
        key = existing_owner_key(data_folder())
        content, games = make_backup(source, key)
    except StoreError as error:
        raise BadInput(str(error)) from error
    write_whole(file.resolve(), content)
    saved = _games(games) + (" and the owner's key" if key else "")
    Terminal().say(f"Saved {saved} in {file}. Keep it private.")
    if not key:
        warn(
            f"{data_folder()} has no owner's key, so the backup has none. To include it, set "
            "PLAYCHEST_DATA_DIR or PLAYCHEST_OWNER_KEY as for the server, and back up again."
        )


def restore(
    file: File,
    db: Db = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Give up the games that the database holds now.")
    ] = False,
) -> None:
    """Bring the games and the owner's key back from a backup. Stop the server first."""
    from playchest.store import backup as backups
    from playchest.store.database import Database
    from playchest.store.location import describe, locate

    try:
        target = locate(data_folder() / DATABASE_FILE if db is None else db)
        with backups.opened_backup(file) as found, closing(Database(target)) as database:
            backups.restore(found, database, replace)
            if found.owner_key:
                replace_owner_key(data_folder(), found.owner_key)
            database.checkpoint()
    except StoreError as error:
        raise BadInput(str(error)) from error
    also = ", and the owner's key" if found.owner_key else ""
    Terminal().say(f"Restored {_games(found.games)} to {describe(target)}{also}.")


def _games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"
