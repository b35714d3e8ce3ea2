import signal
from collections import Counter
from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from playchest.pyodide_backend.row_store import RowStore
from playchest.store.database import Database
from playchest.store.location import locate
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.web.app import create_app
from playchest.web.app_state import AppState
from playchest.web.lan import Lan
from playchest.web.settings import Settings
from tests.support.postgres import Postgres
from tests.support.programs import MISSING
from tests.support.server import Server
from tests.support.site import running_site
from tests.support.tables import OWNER_KEY, Clock, LoadedDice

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("seeded"), max_examples=3000)
settings.load_profile("seeded")


# A background job starts with SIGINT ignored, which the programs under test would inherit.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden playthroughs")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs PostgreSQL or a browser is thorough, but for the browser's smoke tests."""
    for item in items:
        given = getattr(getattr(item, "callspec", None), "params", {})
        needs_postgres = "postgres" in item.fixturenames or given.get("location") == "postgresql"
        needs_browser = "browser" in item.fixturenames and not item.get_closest_marker("smoke")
        if needs_postgres or needs_browser:
            item.add_marker(pytest.mark.thorough)


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(each.longrepr[2] for each in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.items():
        if MISSING in reason:
            terminalreporter.section(f"{count} TESTS WERE SKIPPED", yellow=True, bold=True)
            terminalreporter.line(reason.removeprefix("Skipped: "), yellow=True)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "data"
    monkeypatch.setenv("PLAYCHEST_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def launch():
    """Start real server processes, and end them after the test."""
    servers = []

    def start(*args, **kwargs):
        servers.append(Server(*args, **kwargs))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        server.http.close()


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture
def location(request, tmp_path):
    """An empty database. `on_both_databases` and `on_every_store` make a test run with each."""
    kind = getattr(request, "param", "sqlite")
    if kind == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "test.db") if kind == "sqlite" else None


@pytest.fixture
def store(location, tmp_path):
    with closing(Database(locate(location or tmp_path / "relay.db"))) as database:
        if location:
            yield SqlStore(database)
        else:
            rows = RowStore([])
            rows.database, rows.pubsub = database, SqlStore(database).pubsub
            yield rows


@pytest.fixture
def site(tmp_path):
    with running_site(tmp_path) as running:
        yield running


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def dice():
    return LoadedDice()


@pytest.fixture
def tables(store, clock, dice):
    return Tables(store, clock, dice, OWNER_KEY)


@pytest.fixture
def server_settings():
    return Settings("identity")


@pytest.fixture
def http(tables, store, tmp_path, server_settings):
    """The web application in this process."""
    app_state = AppState(tables, store, Lan(0, tmp_path / "open", None), server_settings)
    with TestClient(create_app(app_state), base_url="http://localhost") as client:
        yield client
