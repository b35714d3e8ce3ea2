"""The real server in a thread of this process, so that a test can load its dice."""

import threading
import time
from contextlib import closing, contextmanager
from random import Random
from types import SimpleNamespace

import httpx2
import uvicorn

from playchest.store.database import Database
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.web.app import create_app
from playchest.web.ports import find_port
from tests.support.tables import OWNER_KEY, LoadedDice

HASTE = 8
"""How many times faster than life the site's clock and a visitor's timers run."""


@contextmanager
def running_site(folder, haste=HASTE):
    began = time.time()

    def clock():
        return began + (time.time() - began) * haste

    dice, port = LoadedDice(), find_port(0, "identity")
    dice.randbytes = Random(2).randbytes
    url = f"http://127.0.0.1:{port.number}"
    with closing(Database(folder / "site.db")) as database:
        app = create_app(Tables(SqlStore(database), clock, dice, OWNER_KEY), "identity")
        server = uvicorn.Server(
            uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
        )
        thread = threading.Thread(target=server.run, args=([port.listener],))
        thread.start()
        try:
            with httpx2.Client(base_url=url, trust_env=False, timeout=30) as http:
                yield SimpleNamespace(
                    url=url, link=f"{url}/#owner={OWNER_KEY}", dice=dice, http=http
                )
        finally:
            server.should_exit = True
            thread.join()
