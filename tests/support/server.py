"""A real `playchest` process."""

import os
import re
import subprocess
import threading
from pathlib import Path

import httpx2

from tests.support.forked import PLAYCHEST, Forked, can_fork
from tests.support.programs import wait_until

QUIET = ("serve", "--no-browser", "--port")


class Server:
    def __init__(self, *args, program=None, env=None, cwd=None):
        """With a `program`, such as `PLAYCHEST`, it is started anew and not forked."""
        env = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
        if not program and can_fork(env):
            self.process = Forked(list(map(str, args)), env, cwd)
        else:
            output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
            self.process = subprocess.Popen(
                [*(program or PLAYCHEST), *map(str, args)], env=env, cwd=cwd, **output
            )
        self.printed = self.process.stdout.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/", self.printed)
        assert found, self.printed + self.process.stdout.read()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.url, self.port = found[1], found[2]
        key_file = Path(env["PLAYCHEST_DATA_DIR"], "owner.key")
        self.owner_key = env.get("PLAYCHEST_OWNER_KEY") or key_file.read_text().strip()
        self.link = f"{self.url}/#owner={self.owner_key}"
        self.http = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)
        self.http.get("/healthz").raise_for_status()

    def prints(self, text):
        wait_until(lambda: text in self.printed)

    def kill(self):
        """End it without warning, and return all that it printed."""
        self.process.kill()
        self.process.wait()
        self._reader.join(30)
        assert not self._reader.is_alive(), "a worker has outlived the server"
        return self.printed

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.printed += line
