"""`playchest serve`, which is also what plain `playchest` does."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from playchest.cli.terminal import BadInput
from playchest.store.folder import data_folder, owner_key
from playchest.tables.stored import StoreError
from playchest.web.ports import HOME_PORT, LOOPBACK, PortError, find_port, identity


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help=f"Use this port, not {HOME_PORT}."),
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="FILE_OR_URL", help="Keep the games here, not in the data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Start the server and open the games in your browser."""
    # Imported here, so that the other commands start without SQLAlchemy and FastAPI.
    from playchest.store.database import database_file
    from playchest.web.server import run

    folder = data_folder()
    key = owner_key(folder)
    try:
        file = folder / "playchest.db" if db is None else database_file(db)
        found = find_port(port, identity(key, str(file)))
        url = f"http://{LOOPBACK}:{found.number}/#owner={key}"
        if found.listener is None:
            print(f"playchest is already running at {url}", flush=True)
            if not no_browser:
                webbrowser.open(url)
            return

        def announce() -> None:
            print(f"playchest is running at {url}")
            print(f"Games are kept in {file}. Press Ctrl-C to stop.", flush=True)
            if not no_browser:  # in a thread, since some browsers hold on until they are closed
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        with suppress(KeyboardInterrupt):
            run(found.listener, file, key, announce)
    except (StoreError, PortError) as error:
        raise BadInput(str(error)) from error
