"""Play a whole game of each in Firefox and WebKitGTK, on the server and in the static build.

It needs `pip install selenium`, Firefox with `geckodriver`, `WebKitWebDriver`, and a screen:

    make site
    xvfb-run -a .venv/bin/python -m tools.other_browsers [--shots FOLDER]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from playchest.games import GAMES

STEP_SECONDS = 60
GAME_SECONDS = 600
STORED = {
    "taught": dict.fromkeys(GAMES, True),
    "settings": {"language": "en", "pace": "quick"},
}
OVER = ".table.over.ready"
TO_DO = (
    OVER,
    'dialog [aria-label="Lay it anyway"]',
    '.ready [aria-label="Play on anyway"]',
    ".ready :is(.main-slot .lit, .squares .lit, .main-slot button.handful)",
)
WATCH_FOR_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
# The screen may move on between finding a button and clicking it.
MISSED = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH")


def firefox() -> Any:
    options = webdriver.FirefoxOptions()
    # All but loopback goes to a proxy that is not there, so that Firefox calls nobody.
    options.set_preference("network.proxy.type", 1)
    for scheme in ("http", "ssl"):
        options.set_preference(f"network.proxy.{scheme}", "127.0.0.1")
        options.set_preference(f"network.proxy.{scheme}_port", 9)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> Any:
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def server() -> Iterator[str]:
    command = [sys.executable, "-m", "playchest", "serve", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"PLAYCHEST_DATA_DIR": folder}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                yield process.stdout.readline().split()[-1]
            finally:
                process.terminate()


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietFiles, directory=str(folder))) as host:
        host.handle_error = lambda *_: None  # a reload breaks off downloads
        threading.Thread(target=host.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


def wait_for(driver: Any, condition: Callable[[Any], Any]) -> Any:
    return WebDriverWait(driver, STEP_SECONDS, 0.1, MISSED).until(condition)


def press(driver: Any, name: str) -> None:
    """Until it has had its effect, since a new screen ignores taps at first."""
    named = f'//button[@aria-label="{name}" or normalize-space()="{name}"]'
    wait_for(driver, lambda _: driver.find_element("xpath", named))
    wait_for(driver, lambda _: not [each.click() for each in driver.find_elements("xpath", named)])


def play(driver: Any, url: str, title: str) -> str:
    """From the home screen to the end, doing whatever is lit. Gives the closing words."""
    driver.get(url)
    for key, value in STORED.items():
        driver.execute_script(
            "localStorage.setItem(...arguments)", f"playchest.{key}", json.dumps(value)
        )
    driver.refresh()
    driver.execute_script(WATCH_FOR_ERRORS)
    press(driver, title)
    press(driver, "Start the game")
    first_there = "return arguments[0].find((each) => document.querySelector(each))"
    deadline = time.monotonic() + GAME_SECONDS
    while (found := wait_for(driver, lambda _: driver.execute_script(first_there, TO_DO))) != OVER:
        if time.monotonic() > deadline:
            raise TimeoutError(f"{title} did not end")
        with suppress(*MISSED):
            driver.find_element("css selector", found).click()
    if errors := driver.execute_script("return errors"):
        raise RuntimeError(f"the page had errors: {errors}")
    return str(driver.find_element("css selector", ".prompt").get_attribute("textContent")).strip()


def play_each(launch: Callable[[], Any], build: str, url: str, shots: Path | None) -> None:
    with launch() as driver:
        driver.set_window_size(768, 1000)
        browser = f"{launch.__name__} {driver.capabilities['browserVersion']}"
        for name, spec in GAMES.items():
            try:
                print(f"{browser}, {build}, {name}: {play(driver, url, spec.title)}", flush=True)
            finally:
                if shots:
                    driver.save_screenshot(str(shots / f"{launch.__name__}-{build}-{name}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--site", type=Path, default=Path("site"), help="the static build")
    parser.add_argument("--shots", type=Path, help="a folder for pictures of the last screens")
    args = parser.parse_args()
    if not (args.site / "index.html").exists():
        sys.exit(f"{args.site} holds no static build; run `make site`")
    if args.shots:
        args.shots.mkdir(parents=True, exist_ok=True)
    with server() as served, static_host(args.site) as static, ThreadPoolExecutor(4) as pool:
        runs = [
            pool.submit(play_each, launch, build, url, args.shots)
            for launch in (firefox, webkit)
            for build, url in {"server": served, "static": static}.items()
        ]
        for run in runs:
            run.result()


if __name__ == "__main__":
    main()
