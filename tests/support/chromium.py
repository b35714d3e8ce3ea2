"""Finding a Chromium. Run as a module, it installs Playwright's own if there is none."""

import os
import shutil
import subprocess
import sys
from html import escape
from importlib.util import find_spec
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
# As on phones and tablets.
NO_HINTING = '<match target="font"><edit name="hinting"><bool>false</bool></edit></match>'


def find_chromium(playwright):
    chosen = os.environ.get("PLAYCHEST_CHROMIUM")
    candidates = [chosen] if chosen else [*NAMES, *MAC_APPS, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_chromium(playwright, *flags, env=None):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError("no Chromium was found")
    return playwright.chromium.launch(executable_path=Path(path), args=[*FLAGS, *flags], env=env)


def with_own_fonts(folder):
    """An environment in which Chromium on Linux sees one font, whatever the machine has.

    It is the DejaVu Sans that comes with matplotlib, or the one in the folder PLAYCHEST_TEST_FONTS.
    """
    fonts = os.environ.get("PLAYCHEST_TEST_FONTS")
    if not fonts:
        bundled = Path(find_spec("matplotlib").origin).with_name("mpl-data") / "fonts/ttf"
        for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
            fonts = Path(shutil.copy(bundled / name, folder)).parent
    settings = folder / "fonts.conf"
    places = f"<dir>{escape(str(fonts))}</dir><cachedir>{escape(str(folder))}/cache</cachedir>"
    settings.write_text(f"<fontconfig>{places}{NO_HINTING}</fontconfig>", "utf-8")
    return os.environ | {"FONTCONFIG_FILE": str(settings)}


if __name__ == "__main__":
    with sync_playwright() as driver:
        found = find_chromium(driver)
    if found is None and "PLAYCHEST_CHROMIUM" not in os.environ:
        print("No Chromium found, so Playwright's own is being installed.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium", "--no-shell"])
