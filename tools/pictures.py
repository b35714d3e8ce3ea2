"""Redraw the home-screen icons, and the screenshots and plots in docs/. `make pictures`."""

import re
import subprocess
import sys
import tempfile
import time
from base64 import b64encode
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import playchest
from playchest.web.client_files import CLIENT
from tests.support.chromium import launch_chromium
from tests.support.games import TO_F6, draw, hunt, lay, playthrough
from tests.support.practice import practising, store_list, store_tries
from tests.support.site import running_site
from tests.support.visitor import PHONE, QUICK, SKIP_LESSONS, Visitor

DOCS = Path(__file__).parents[1] / "docs"


def draw_icons(browser: Browser) -> None:
    chest = b64encode((CLIENT / "icons/chest.svg").read_bytes()).decode()
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        # The margin keeps the chest whole when a phone cuts the icon to a circle.
        page.set_content(
            f'<body style="margin:16vw;background:#fdf0d5;overflow:hidden">'
            f'<img style="width:68vw" src="data:image/svg+xml;base64,{chest}">'
        )
        page.screenshot(path=CLIENT / f"icons/chest-{size}.png")


def photograph(browser: Browser, site: Any, name: str, seed: int, moves: int, **rules: Any) -> None:
    game = playchest.load(name, players=3, **rules)
    state = playthrough(game, seed, ["steady"] * 3)[moves]
    visitor = Visitor(browser, site, (1100, 720)).sit_at(state)
    visitor.page.screenshot(path=DOCS / f"{name}.png")


def photograph_phone(browser: Browser, site: Any) -> None:
    state = lay(hunt(players=3), f"{TO_F6}, F7 NE, END EW")
    visitor = Visitor(browser, site, PHONE, device_scale_factor=1.125).sit_at(state)
    visitor.see_the_ending().page.screenshot(path=DOCS / "phone.png")


def photograph_practice(browser: Browser, site: Any) -> None:
    """The results in it are made up."""

    def keep(visitor: Visitor, shown: str, name: str) -> None:
        visitor.find(shown).first.wait_for()
        visitor.page.screenshot(path=DOCS / f"practice/{name}.png")

    teacher = Visitor(browser, site, stored=practising(), device_scale_factor=0.75).arrive()
    pairs = ("🔑 key + 🍵 tea", "🧢 cap + 🚰 tap", "🧥 coat + 🐐 goat")
    store_list(teacher, *pairs, name="Pairs with K", tries=3)
    store_list(teacher, "☀️ sun", "🧦 sock", "🧼 soap", id="other", name="S at the start")
    tries = [
        {
            "at": (time.time() - (6 - week) * 7 * 86_400) * 1000,
            "mark": "right" if number < 3 + week else ("helped", "not_yet")[number % 2],
            "text": ("key, tea", "cap, tap", "coat, goat")[number % 3],
            "listName": "Pairs with K",
        }
        for week in range(7)
        for number in range(12)
    ]
    keep(store_tries(teacher, *tries).go("practice"), ".children", "set-up")
    keep(teacher.go("results/ada"), ".today", "results")
    teacher.sit_with("throttle", [{"alias": "ada"}, {"bot": "gentle"}]).press("Right")
    keep(teacher, ".earned", "card")
    stored = {"taught": SKIP_LESSONS, "settings": QUICK | {"switches": 2}}
    child = Visitor(browser, site, stored=stored, device_scale_factor=0.75)
    keep(child.sit_at(draw(lay(hunt(), "A0 ES, B0 ESW"), "fork")), "[data-scanned]", "scanning")


def plot_findings() -> None:
    page = (DOCS / "findings.md").read_text("utf-8")
    for command in re.findall(r"^playchest sweep .*", page, re.MULTILINE):
        subprocess.run([sys.executable, "-m", *command.split()], cwd=DOCS.parent, check=True)


if __name__ == "__main__":
    plot_findings()
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        running_site(Path(folder)) as running,
    ):
        chromium = launch_chromium(playwright)
        draw_icons(chromium)
        photograph(chromium, running, "throttle", seed=8, moves=77, open_cards=True)
        photograph(chromium, running, "treasure", seed=6, moves=49)
        photograph_phone(chromium, running)
        photograph_practice(chromium, running)
