"""These tests run against real server processes."""

import pytest

from tests.support.server import QUIET


@pytest.fixture
def serve(launch, location):
    """Start one more server on this test's database, with these PLAYCHEST_ variables."""

    def start(*flags, port=0, **settings):
        env = {f"PLAYCHEST_{name}": str(value) for name, value in settings.items()}
        return launch(*QUIET, port, "--db", location, *flags, env=env)

    return start
