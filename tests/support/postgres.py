"""A real PostgreSQL of the tests' own, on loopback, which they may stop and start."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.support.programs import free_port, need


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._pg_ctl = need("pg_ctl", *debian)
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = tempfile.mkdtemp(prefix="playchest-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port, self._numbers = free_port(), count()
        self._control("initdb", "-o", "--no-sync --auth=trust -U test -E UTF8 --no-locale")
        self.start()

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._control("start", "-o", options, "-l", Path(self._folder, "log"))

    def crash(self):
        self._control("stop", "-m", "immediate")

    @contextmanager
    def frozen(self):
        first = psutil.Process(int(Path(self._folder, "postmaster.pid").read_text().split()[0]))
        first.suspend()
        others = first.children()
        try:
            for process in others:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in (*others, first):
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        name, server = f"db{next(self._numbers)}", f"postgresql://test@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *args):
        command = [self._pg_ctl, "--silent", "-D", self._folder, *args]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, timeout=120)
