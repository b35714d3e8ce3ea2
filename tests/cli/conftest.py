import os
import subprocess

import pytest

from tests.support.server import PLAYCHEST


@pytest.fixture
def run(tmp_path):
    """Run the command to its end in a scratch folder."""

    def run_command(*args, typed="", **env):
        return subprocess.run(
            [*PLAYCHEST, *map(str, args)],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
            timeout=60,
        )

    return run_command
