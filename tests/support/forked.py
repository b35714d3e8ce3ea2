"""A `playchest` process that is forked with its imports done, which is most of its start."""

import multiprocessing
import os
import sys
from multiprocessing import resource_tracker

CAN_FORK = sys.platform == "linux"
_IMPORTS = ["playchest.cli.main", "playchest.store.sql", "playchest.web.server", __name__]


class Forked:
    """As much of `Popen` as `Server` uses."""

    def __init__(self, args, env):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(_IMPORTS)
        reader, writer = context.Pipe(duplex=False)
        process = context.Process(target=_run, args=(args, env, writer))
        process.start()
        writer.close()
        self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.pid, self.kill, self.terminate = process.pid, process.kill, process.terminate
        self._process = process

    def wait(self, timeout=None):
        self._process.join(timeout)
        assert self._process.exitcode is not None, "it is still running"
        return self._process.exitcode


def _run(args, env, output):
    from playchest.cli.main import main

    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    output.close()
    sys.stdout, sys.stderr = (os.fdopen(each, "w", 1, encoding="utf-8") for each in (1, 2))
    # What a killed server leaks is for a tracker of its own to clear, not the test run's.
    resource_tracker._resource_tracker._fd = None
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["playchest", *args]
    main()
