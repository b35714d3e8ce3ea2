"""The real server in a thread of this process, so that a test can load its dice."""

import threading
import time
from contextlib import closing, contextmanager
from random import Random
from types import SimpleNamespace

import httpx2

from playchest.store.database import Database
from playchest.store.location import locate
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.web.ports import find_port
from playchest.web.server import Server
from playchest.web.settings import Settings
from tests.support.tables import OWNER_KEY, LoadedDice

HASTE = 8
"""How many times faster than life the site's clock and a visitor's timers run."""

TABLET_HOST = "tablet.test"
"""To the tests' Chromium this is loopback, yet no more trusted than any plain http:// site."""


@contextmanager
def running_site(folder, host=None, **settings):
    """Browsers reach it by `host`, if one is given."""
    began = time.time()

    def clock():
        return began + (time.time() - began) * HASTE

    dice, port = LoadedDice(), find_port(0, "identity")
    dice.randbytes = Random(2).randbytes
    loopback = f"http://127.0.0.1:{port.number}"
    url = f"http://{host}:{port.number}" if host else loopback
    chosen = Settings("identity", host and f"{url}/", **settings)
    with closing(Database(locate(folder / f"site-{port.number}.db"))) as database:
        store = SqlStore(database)
        tables = Tables(store, clock, dice, OWNER_KEY)
        server = Server(port.listener, tables, store, chosen, folder)
        thread = threading.Thread(target=server.run_until_stopped)
        thread.start()
        try:
            with httpx2.Client(base_url=loopback, trust_env=False, timeout=30) as http:
                link = f"{url}/#owner={OWNER_KEY}"
                yield SimpleNamespace(
                    url=url,
                    link=link,
                    dice=dice,
                    http=http,
                    app_state=server.app_state,
                    is_server=True,
                )
        finally:
            server.should_exit = True
            thread.join()
