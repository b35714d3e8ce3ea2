"""A real `playchest` process."""

import re
import subprocess
import sys

import httpx2

PLAYCHEST = (sys.executable, "-m", "playchest")


class Server:
    def __init__(self, *args, program=PLAYCHEST, **popen):
        self.process = subprocess.Popen(
            [*program, *args], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **popen
        )
        self.greeting = self.process.stdout.readline()
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/#owner=(\S+)", self.greeting)
        assert found, self.greeting + self.process.stdout.read()
        self.link, self.url, self.port, self.owner_key = found[0], found[1], found[2], found[3]
        self.http = httpx2.Client(base_url=self.url, timeout=30, trust_env=False)
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        """End it without warning, and return all that it printed."""
        self.http.close()
        self.process.kill()
        return "" if self.process.stdout.closed else self.process.communicate()[0]
