"""The static build, on a host that knows nothing about it, under a sub-path."""

import gzip
import io
import itertools
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import httpx2
from filelock import FileLock

from tests.support.programs import do_without, need
from tests.support.site import HASTE

ROOT = Path(__file__).parents[2]
SUB_PATH = "/class%204b/games"
MODULES = "standalone/modules.zip.bin"

# Python runs a module of this name as it starts. It gives the tests the same hold on the clock and
# the dice that they have at the server, with no hook in the product.
RIGGING = f"""
import time
from random import Random

import playchest
from playchest.pyodide_backend.dispatch import Dispatch

def ask_the_test(name):
    import js
    request = js.XMLHttpRequest.new()
    request.open("GET", "/rigging/" + name, False)
    request.send()
    return request.responseText

def sample(state, rng, unrigged=playchest.State.sample):
    return playchest.Move(ask_the_test("dice") or unrigged(state, dice))

dice, playchest.State.sample = Random(1), sample
Dispatch.rng = Random()
Dispatch.rng.randbytes = lambda count: Random(ask_the_test("seed")).randbytes(count)
Dispatch.clock = staticmethod(lambda: BEGAN + (time.time() - BEGAN) * {HASTE})
"""


def build_once(folder):
    """For all of a test run's processes."""
    need("node")
    if not (ROOT / "node_modules/pyodide").exists():
        do_without("the static build", "Run npm ci.")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "tools.site", folder], cwd=ROOT, check=True)
    return folder


@cache
def rigged_modules(folder):
    content = io.BytesIO(gzip.decompress((folder / MODULES).read_bytes()))
    with ZipFile(content, "a") as archive:
        began = f"BEGAN = {folder.stat().st_mtime}"
        archive.writestr("sitecustomize.py", began + RIGGING)
    return gzip.compress(content.getvalue(), compresslevel=0)


@contextmanager
def static_host(folder, host="127.0.0.1", rigged=False):
    """Set `folder` to publish another release, `missing` to lose files, `is_up` to go offline."""
    site = SimpleNamespace(folder=folder, missing=set(), is_up=True, asked=[], is_server=False)
    site.dice, seeds = SimpleNamespace(script=[]), itertools.count()
    rigging = {
        "/rigging/dice": lambda: site.dice.script.pop(0).encode() if site.dice.script else b"",
        "/rigging/seed": lambda: b"%d" % next(seeds),
        f"{SUB_PATH}/{MODULES}": lambda: rigged_modules(folder),
    }

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            name = self.path.removeprefix(f"{SUB_PATH}/")
            site.asked.append(name)
            if not site.is_up:
                self.close_connection = True
            elif rigged and self.path in rigging:
                self.answer(200, rigging[self.path]())
            elif name == self.path or name in site.missing:
                self.answer(404)
            elif name == "index.html":  # as Cloudflare Pages does
                self.answer(308, Location="./")
            else:
                self.directory, self.path = str(site.folder), f"/{name}"
                super().do_GET()

        def answer(self, status, content=b"", **headers):
            self.send_response(status)
            for header in {"Content-Length": len(content), **headers}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.handle_error = lambda *_: None  # a browser that closes breaks off its downloads
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        site.url = f"http://{host}:{server.server_port}{SUB_PATH}"
        site.link = f"{site.url}/#/"
        loopback = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        try:
            with httpx2.Client(base_url=loopback, trust_env=False) as site.http:
                yield site
        finally:
            server.shutdown()
