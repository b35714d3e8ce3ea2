from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings
from starlette.testclient import TestClient

from playchest.store.database import Database
from playchest.store.sql import SqlStore
from playchest.tables.service import Tables
from playchest.web.app import create_app
from tests.support.server import Server
from tests.support.tables import OWNER_KEY, Clock, LoadedDice

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-golden", action="store_true", help="rewrite the golden playthroughs")


def pytest_terminal_summary(terminalreporter):
    skipped = [
        each
        for each in terminalreporter.stats.get("skipped", [])
        if "BROWSER TESTS" in str(each.longrepr)
    ]
    if skipped:
        title = f"{len(skipped)} BROWSER TESTS WERE SKIPPED, so the client is untested"
        terminalreporter.section(title, yellow=True, bold=True)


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


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path / "test.db")) as database:
        yield SqlStore(database)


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
def http(tables):
    """The web application in this process."""
    with TestClient(create_app(tables, "identity"), base_url="http://localhost") as client:
        yield client
