"""Somebody at a browser."""

import json
import re

from playwright.sync_api import expect

from playchest import write_record
from tests.support.site import HASTE

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (768, 1024), (1920, 1080)
SKIP_LESSONS = {"throttle": True, "treasure": True}
QUICK = {"pace": "quick", "extras": {"treasure": {"findSquares": False}}}
TITLES = {"throttle": "Hit the Throttle!", "treasure": "Race to the Treasure!"}

TO_DO = [
    ".table.over.ready",
    'dialog [aria-label="Lay it anyway"]',
    '.ready [aria-label="Play on anyway"]',
    ".ready :is(.main-slot .lit, .squares .lit, .main-slot button.handful)",
]
HURRY = f"""{{
  const wait = setTimeout;
  window.setTimeout = (act, milliseconds = 0) => wait(act, milliseconds / {HASTE});
}}"""

expect.set_options(timeout=20_000)


class Visitor:
    """`stored` is what the browser remembers at the start, without the keys' prefix."""

    def __init__(self, browser, site, size=TABLET, touch=True, stored=None, hurry=True, **context):
        if stored is None:
            stored = {"taught": SKIP_LESSONS, "settings": QUICK}
        items = [{"name": f"playchest.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            storage_state={"origins": [{"origin": site.url, "localStorage": items}]},
            **{"reduced_motion": "reduce", "locale": "en-GB"} | context,
        )
        if hurry:
            self.context.add_init_script(HURRY)
        self.site, self.touch, self.errors = site, touch, []
        self.page = self.context.new_page()
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.find = self.page.locator

    def arrive(self, place=None):
        self.page.goto(self.site.link)
        expect(self.find(".box")).to_have_count(2)
        if place:
            self.page.goto(f"{self.site.url}/#/{place}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        """Tap or click a locator, or the button with this name."""
        locator = self.button(target) if isinstance(target, str) else target
        (locator.tap if self.touch else locator.click)()

    def square(self, name):
        return self.find(f'[data-square="{name}"]')

    def start(self, game, *bench):
        """From the home screen, after pressing these buttons of the seating screen."""
        for name in (TITLES[game], *bench, "Start the game"):
            self.press(name)
        return self.ready()

    def sit_at(self, state):
        """At a table of people in this position."""
        table = self.site.http.post("/api/records", content=write_record(state)).json()
        return self.arrive(f"table/{table['id']}").ready()

    def ready(self):
        expect(self.find(".table.ready")).to_be_visible()
        return self

    def snapshot(self):
        table = re.search(r"#/\w+/(\w+)", self.page.url)[1]
        key = self.site.link.partition("#owner=")[2]
        headers = {"Authorization": f"Bearer {key}"}
        return self.site.http.get(f"/api/tables/{table}", headers=headers).json()

    def hears(self, text):
        expect(self.find(".prompt")).to_contain_text(text)

    def play_to_the_end(self):
        """Do whatever is lit, as a child might, until the game is over."""
        for _ in range(400):
            if not self.do_what_is_lit():
                return self.snapshot()
        raise AssertionError("the game did not end")

    def do_what_is_lit(self):
        """Wait for something to do, and do it. False once the game is over."""
        # Not a locator's own waiting, whose growing pauses would add up over a whole game.
        found = self.page.wait_for_function(
            "selectors => selectors.find((each) => document.querySelector(each))", arg=TO_DO
        ).json_value()
        if found != TO_DO[0]:
            self.press(self.find(found).first)
        return found != TO_DO[0]
