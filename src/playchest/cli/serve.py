"""`playchest serve`, which is also what plain `playchest` does."""

import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom
from typing import Annotated

import typer

from playchest.cli.addresses import owners_link, show_link, show_network
from playchest.cli.own_bots import by_game, start_own_bots
from playchest.cli.terminal import BadInput, warn
from playchest.store.damage import damaged, is_empty
from playchest.store.data_folder import DATABASE_FILE, data_folder, owner_key
from playchest.tables.service import Tables
from playchest.tables.storage import StoreError
from playchest.web.ports import (
    HOME_PORT,
    PortError,
    find_port,
    identity,
    last_port,
    moved_warning,
    note_port,
    open_running_server,
)
from playchest.web.settings import Limits, SettingError, Settings, read_public_url

_CENTURY_DAYS = 36_500


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            envvar="PLAYCHEST_PORT",
            help=f"Use this port from now on. At first it is {HOME_PORT}.",
        ),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="FILE_OR_URL",
            envvar="PLAYCHEST_DB",
            help="Keep the games in this SQLite file or PostgreSQL database.",
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="PLAYCHEST_NO_BROWSER", help="Open no browser.")
    ] = False,
    lan: Annotated[
        bool,
        typer.Option("--lan", envvar="PLAYCHEST_LAN", help="Let devices on the home network play."),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="PLAYCHEST_PUBLIC_URL",
            help="The address of a proxy or tunnel in front of this server.",
        ),
    ] = None,
    expire_days: Annotated[
        float | None,
        typer.Option(
            metavar="DAYS",
            envvar="PLAYCHEST_EXPIRE_DAYS",
            help="Delete other people's tables after so long without a move.",
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=MODULE:NAME", help="Offer a bot of your own. Can be repeated."),
    ] = None,
) -> None:
    """Start the server and open the games in your browser."""
    # Imported here, so that the other commands start without SQLAlchemy and uvicorn.
    from playchest.store.database import Database
    from playchest.store.location import describe, file_of, locate
    from playchest.store.sql import SqlStore
    from playchest.web.server import Server, tune_process

    if expire_days is not None and not 0 < expire_days <= _CENTURY_DAYS:
        raise BadInput(f"--expire-days must be above 0 and up to {_CENTURY_DAYS}")
    warnings: list[str] = []  # they follow the link, which programs read from the first line
    try:
        folder = data_folder()
        key = owner_key(folder, warnings.append)
        location = locate(folder / DATABASE_FILE if db is None else db)
        own_bots = start_own_bots(bot or [])
        settings = Settings(
            identity(key, describe(location)),
            public_url and read_public_url(public_url),
            expire_days,
            Limits.from_environment(),
            own_bots,
        )
        last = last_port(folder)
        found = find_port(port, settings.identity, last)
        link = owners_link(found.number, key)
        if found.listener is None:
            _revisit(found.number, key, lan, settings)
            if not no_browser:
                webbrowser.open(link)
            return

        def announce() -> None:
            note_port(folder, found.number)
            show_link("running", link)
            print(f"Games are kept in {describe(location)}. Press Ctrl-C to stop.", flush=True)
            _give(warnings)
            if settings.public_url:
                show_network([settings.public_url])
            elif server.app_state.lan.is_open:
                show_network(server.app_state.lan.urls)
            if not no_browser:  # in a thread, since some browsers hold on until they are closed
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

        _notice_if_empty(file_of(location), db is None, warnings.append)
        with closing(Database(location)) as database:
            if last and last != found.number:
                warnings.append(moved_warning(last))
            store = SqlStore(database)
            tables = Tables(store, time.time, SystemRandom(), key, by_game(own_bots))
            tables.run([tables.shelf.note_which_are_finished])  # so that no player waits for it
            server = Server(found.listener, tables, store, settings, folder)
            tune_process()
            server.stop_on_signals()
            with suppress(KeyboardInterrupt):
                server.run_until_stopped(lan, announce)
            database.checkpoint()
    except (StoreError, PortError, SettingError) as error:
        raise BadInput(str(error)) from error
    finally:
        _give(warnings)


def _give(warnings: list[str]) -> None:
    while warnings:
        warn(warnings.pop(0))


def _notice_if_empty(file: Path | None, is_own: bool, warn: Callable[[str], object]) -> None:
    """A file that was named may be empty on purpose, as one from `mktemp` is."""
    if file is None or not is_empty(file):
        return
    if is_own:
        raise StoreError(f"cannot open the database {file}: {damaged(file, 'it is empty')}")
    warn(f"{file} was empty. If it should hold games, stop playchest and restore a backup.")


def _revisit(port: int, key: str, lan: bool, settings: Settings) -> None:
    """The family's playchest already runs on this port."""
    if settings.public_url or settings.expire_days or settings.own_bots:
        raise BadInput(f"playchest is already running on port {port}; stop it to change settings")
    show_link("already running", owners_link(port, key))
    if lan:
        show_network(open_running_server(port, key))
