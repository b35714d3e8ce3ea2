"""From opening the static build's link to the first move, in Chromium on loopback.

python benchmarks/static_start.py site [AN_EARLIER_SITE]    The sites take turns.
"""

import argparse
import statistics
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import product
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright
from static_site import find_chromium, hosted, visit

from playchest.games import GAMES

_SLICE_SECONDS = 0.005

# The child looks at each of the two screens for so long before she taps.
_TAP_THROUGH = """async ([box, thinking]) => {
  const shown = (selector) => new Promise(function look(resolve) {
    const found = document.querySelectorAll(selector);
    found.length ? resolve(found) : setTimeout(look, 10, resolve);
  });
  const think = () => new Promise((resolve) => setTimeout(resolve, thinking));
  const boxes = await shown(".box");
  const home = performance.now();
  await think();
  boxes[box].click();
  const [start] = await shown(".start");
  await think();
  const tapped = performance.now();
  start.click();
  const [next] = await shown(".table.ready, .tour, .go-on");
  if (next.matches(".go-on")) next.nextSibling.click();
  await shown(".table.ready, .tour");
  const now = performance.now();
  return { home, "first move": now, "after Start": now - tapped };
}"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Chromium's throttling leaves workers out, so its processes are paused most of the time."""
    is_over = threading.Event()

    def pause_in_turns() -> None:
        browser: list[psutil.Process] = []
        for turn in range(100_000):
            if is_over.wait(_SLICE_SECONDS):
                return
            try:
                for process in browser:
                    with suppress(psutil.Error):
                        process.suspend()
                until = time.monotonic() + (times - 1) * _SLICE_SECONDS
                everyone = _browser_processes() if turn % 10 == 0 else browser
                time.sleep(max(0, until - time.monotonic()))
            finally:
                for process in browser:
                    with suppress(psutil.Error):
                        process.resume()
            browser = everyone

    thread = threading.Thread(target=pause_in_turns)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        is_over.set()
        if times > 1:
            thread.join()


def _browser_processes() -> list[psutil.Process]:
    with suppress(psutil.Error):
        return [each for each in psutil.Process().children(True) if "chrom" in each.name()]
    return []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=3, help="of each game")
    parser.add_argument("--slowed", type=int, default=1, help="how many times")
    parser.add_argument("--thinking", type=float, default=0, help="seconds on each screen")
    parser.add_argument("--chromium", default=find_chromium())
    args = parser.parse_args()
    urls, times = {site: hosted(site) for site in args.sites}, defaultdict(list)
    with sync_playwright() as playwright:
        for _, (box, game), site in product(range(args.runs), enumerate(GAMES), urls):
            with tempfile.TemporaryDirectory() as profile:
                for occasion in ("first visit", "second visit"):
                    with visit(playwright, args.chromium, profile) as page:
                        with slowed(args.slowed):
                            page.goto(urls[site], wait_until="commit")
                            found = page.evaluate(_TAP_THROUGH, [box, 1000 * args.thinking])
                        times[occasion, game, site].append(found)
                        page.wait_for_function("() => navigator.serviceWorker.controller")
    for (occasion, game, site), runs in sorted(times.items()):
        medians = (
            f"{name} {statistics.median(run[name] for run in runs) / 1000:.2f} s"
            for name in runs[0]
        )
        print(f"{occasion}, {game}, {site.name}:", ", ".join(medians))


if __name__ == "__main__":
    main()
