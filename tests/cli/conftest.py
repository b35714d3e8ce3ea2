import os

import pytest

from tests.support.forked import run_to_the_end


@pytest.fixture
def run(tmp_path):
    """Run the command to its end in a scratch folder."""

    def run_command(*args, typed="", **env):
        env = os.environ | {"PYTHONIOENCODING": "utf-8"} | env
        return run_to_the_end(list(map(str, args)), typed, env, tmp_path)

    return run_command
