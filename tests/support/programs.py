"""Programs that some tests need. A missing one skips them, except in CI."""

import os
import shutil
import socket
import time
from importlib.util import find_spec

import psutil
import pytest

MISSING = "NOT TESTED"
PATIENCE_SECONDS = 60
"""For anything that a test waits for. It is spent only on a failure, or on a very busy machine."""


def do_without(what, advice):
    if os.environ.get("CI"):
        pytest.fail(f"{MISSING}: {what}. {advice}")
    pytest.skip(f"{MISSING}: {what}. {advice}", allow_module_level=True)


def need_library(name):
    if find_spec(name) is None:
        do_without(f"all that needs {name}", "It may have no wheel for this Python.")


def need(name, *folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=path) or do_without(f"all that needs {name}", "Install it.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, seconds=PATIENCE_SECONDS):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.02)
    return value


def is_alive(process):
    """One that has ended stays a zombie where nothing collects orphans."""
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
