"""A `playchest` process that is forked with its imports done, which is most of its start."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections import Counter
from importlib import import_module
from multiprocessing import resource_tracker
from pathlib import Path
from random import Random

PLAYCHEST = (sys.executable, "-m", "playchest")

_IMPORTS = [
    "alembic.command",
    "playchest.cli.main",
    "playchest.store.sql",
    "playchest.web.server",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
    __name__,
]
_launches = Counter()


def can_fork(env):
    """Python itself reads these as it starts, and so does playchest's choice of kernels."""
    return sys.platform == "linux" and not {"PYTHONPATH", "PLAYCHEST_JIT"} & {
        name for name, value in env.items() if os.environ.get(name) != value
    }


class Forked:
    """As much of `Popen` as the tests use. Without `files`, all output goes to `stdout`."""

    def __init__(self, args, env, cwd=None, files=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTS)
        reader, writer = context.Pipe(duplex=False)
        _launches[test := os.environ.get("PYTEST_CURRENT_TEST")] += 1
        seed = f"{test} {_launches[test]}"
        process = context.Process(target=_run, args=(args, env, cwd, files, writer, seed))
        process.start()
        writer.close()
        if not files:
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid, self.kill, self.terminate = process.pid, process.kill, process.terminate
        self._process = process

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "it is still running"
        return self._process.exitcode


def run_to_the_end(args, typed, env, cwd):
    """Like `subprocess.run`, with its output as text."""
    text = {"encoding": "utf-8", "errors": "replace"}
    if not can_fork(env):
        options = {"input": typed, "env": env, "cwd": cwd, "timeout": 120}
        return subprocess.run([*PLAYCHEST, *args], capture_output=True, **options, **text)
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("in", "out", "err")]
        files[0].write_text(typed, "utf-8")
        process = Forked(args, env, cwd, files)
        try:
            status = process.wait(120)
        finally:
            process.kill()
        return subprocess.CompletedProcess(
            args, status, *(each.read_text(**text) for each in files[1:])
        )


def _run(args, env, cwd, files, pipe, seed):
    from playchest.cli.main import main

    # The same dice in every run of a test, and others for each of its processes.
    for command in ("play", "serve"):
        import_module(f"playchest.cli.{command}").SystemRandom = lambda: Random(seed)
    for stream in (0, 1, 2) if files else (1, 2):
        os.dup2(os.open(files[stream], os.O_RDWR | os.O_CREAT) if files else pipe.fileno(), stream)
    pipe.close()
    encoding = env["PYTHONIOENCODING"]
    sys.stdout, sys.stderr = (os.fdopen(each, "w", 1, encoding=encoding) for each in (1, 2))
    if files:
        sys.stdin = os.fdopen(0, encoding=encoding)
    # What a killed server leaks is for a tracker of its own to clear, not the test run's.
    resource_tracker._resource_tracker._fd = None
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd or ".")
    sys.argv = ["playchest", *args]
    main()
