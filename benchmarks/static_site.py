"""The static build in Chromium, on loopback: its size, and how long it thinks.

make site && python benchmarks/static_site.py site
"""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_WIDE_TREASURE = {"keys": 5, "keys_needed": 5, "snacks": 2, "forks": 20, "free_discard": True}
_TABLES: list[tuple[str, int, dict[str, int]]] = [
    ("throttle", 2, {}),
    ("throttle", 6, {"track": 15}),
    ("treasure", 2, {}),
    ("treasure", 2, _WIDE_TREASURE),
]

# One person follows the hints, among experts. The times include storing.
_PLAY = """async ([game, players, options]) => {
  const { send } = await import("./app/backend.js");
  const times = { bot: [], hint: [], move: [], review: [] };
  const timed = async (kind, request) => {
    const began = performance.now();
    const { content } = await send(request);
    times[kind]?.push(performance.now() - began);
    return content;
  };
  const seats = [{}, ...Array(players - 1).fill({ bot: "expert" })];
  const opening = { operation: "open_table", body: { game, options, seats } };
  const table = (await timed("", opening)).id;
  const get = (kind, operation) => timed(kind, { operation, table });
  let now = await get("", "look");
  for (let step = 0; step < 2000 && !now.over; step++) {
    if (now.actor === 0) {
      const body = { version: now.version, move: (await get("hint", "hint")).best };
      now = await timed("move", { operation: "move", table, body });
    } else now = await get("bot", "live");
  }
  await get("review", "review");
  return times;
}"""


def find_chromium() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-headless-shell")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def hosted(site: Path) -> str:
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site)))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{host.server_port}/"


@contextmanager
def visit(playwright: Playwright, chromium: str, profile: str) -> Iterator[Page]:
    """In a new browser process, which is given time to finish starting."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=chromium,
        args=CHROMIUM_FLAGS,
        viewport={"width": 768, "height": 1024},
    ) as context:
        page = context.pages[0]
        page.wait_for_timeout(2000)
        yield page


def print_size(site: Path) -> None:
    script = (site / "service-worker.js").read_text("utf-8")
    kept = json.loads(script.partition("const FILES = ")[2].partition(";")[0])
    files = [(site / name).read_bytes() for name in (*kept, "service-worker.js")]
    packed = sum(min(len(file), len(gzip.compress(file, 6))) for file in files)
    print(f"Download: {packed / 1e6:.2f} MB with gzip, {sum(map(len, files)) / 1e6:.2f} MB without")


def print_times(name: str, milliseconds: list[float]) -> None:
    middle, most = statistics.median(milliseconds), max(milliseconds)
    print(f"{name}: median {middle:.0f} ms, longest {most:.0f} ms, of {len(milliseconds)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="of each table")
    parser.add_argument("--chromium", default=find_chromium())
    args = parser.parse_args()
    print_size(args.site)

    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as profile,
        visit(playwright, args.chromium, profile) as page,
    ):
        page.goto(hosted(args.site))
        page.wait_for_selector(".box")
        for table in _TABLES:
            games = [page.evaluate(_PLAY, table) for _ in range(args.runs)]
            for kind in games[0]:
                print_times(f"{table}, {kind}", [each for game in games for each in game[kind]])


if __name__ == "__main__":
    main()
