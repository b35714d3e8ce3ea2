"""Finding a Chromium. Run as a module, it installs Playwright's own if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = [
    "chromium-headless-shell",  # it takes half the time of the whole browser
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
]
MAC_APPS = [
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]
# Nothing but loopback resolves, so no test can reach another machine.
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_chromium(playwright):
    chosen = os.environ.get("PLAYCHEST_CHROMIUM")
    candidates = [chosen] if chosen else [*NAMES, *MAC_APPS, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(playwright, *flags):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError("no Chromium was found")
    return playwright.chromium.launch(executable_path=Path(path), args=[*FLAGS, *flags])


if __name__ == "__main__":
    with sync_playwright() as driver:
        found = find_chromium(driver)
    if found is None and "PLAYCHEST_CHROMIUM" not in os.environ:
        print("No Chromium found, so Playwright's own is being installed.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"])
