"""Somebody at a browser."""

import json
import re
from copy import copy
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from playchest import write_record
from tests.support.programs import PATIENCE_SECONDS, wait_until
from tests.support.site import HASTE

PHONE, PHONE_SIDEWAYS, TABLET, DESKTOP = (360, 640), (844, 390), (768, 1024), (1920, 1080)
SKIP_LESSONS = {"throttle": True, "treasure": True}
ANIMALS = ("fox", "rabbit", "bear", "cat", "frog", "panda", "pig", "owl")
KNOW_THE_GAMES = [{"id": kind, "picture": kind, "taught": SKIP_LESSONS} for kind in ANIMALS]
QUICK = {"pace": "quick"}
BY_HAND = {"taught": SKIP_LESSONS, "settings": QUICK | {"byHand": True}}
TITLES = {"throttle": "Hit the Throttle!", "treasure": "Race to the Treasure!"}

TO_DO = [
    ".table.over.ready",
    'dialog [aria-label="Lay it anyway"]',
    '.ready [aria-label="Play on anyway"]',
    ".ready :is(.main-slot .lit, .squares .lit, .main-slot button.handful)",
]
ENDING_ASKS = ".over.ready .main-slot .lit:not([data-final])"
ENDING = f"""() => document.querySelector('{ENDING_ASKS}') ? "asks"
  : document.querySelector(".over.ready .main-slot > :is(.big, .for-host)") && "shown"
"""
LISTEN = """
window.heard = { words: [], notes: 0, animations: 0 };
speechSynthesis.speak = ({ text, lang }) => text && heard.words.push(`${lang}: ${text}`);
const spy = (prototype, name, notice) => {
  const original = prototype[name];
  prototype[name] = function (...args) { notice(this); return original.apply(this, args); };
};
spy(OscillatorNode.prototype, "start", (node) => { heard.notes++; window.audio = node.context; });
spy(Element.prototype, "animate", () => heard.animations++);
"""
HURRY = f"""{{
  const wait = setTimeout;
  // Time limits stay as they are, since neither the server nor a test works faster.
  const atTrueSpeed = ["abort", "noticeDelay", "nudge"];
  window.setTimeout = (act, time = 0) =>
    wait(act, atTrueSpeed.includes(act.name) ? time : time / {HASTE});
}}"""
LAG = """{
  const [wait, fetchNow] = [setTimeout, fetch];
  const later = (value) => new Promise((resolve) => wait(resolve, window.lag, value));
  window.fetch = (...given) => (window.lag ? fetchNow(...given).then(later) : fetchNow(...given));
  const { get, set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      const hearLater = (news) => later().then(() => get.call(this) && hear(news));
      set.call(this, hear && ((news) => (window.lag ? hearLater(news) : hear(news))));
    },
  });
}"""
CALL = """async ([name, ...given]) => {
  const transport = await import("./app/transport.js");
  return transport[name](...(name === "openRecord" ? [new Blob(given)] : given));
}"""
DROP_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
}"""
# As Safari does, until the page is reloaded.
LOSE_DATABASE = """() => {
  IDBDatabase.prototype.transaction = indexedDB.open = () => {
    throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
  };
}"""
# Layout and taps stay as they are, and painting without a GPU would take a third of a test's time.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
LIKE_SAFARI_15_0 = """{
  // Playwright's own scripts need some of these, so they fail only for the client's.
  const refuse = (owner, name) => {
    const original = owner[name];
    owner[name] = function (...given) {
      if (new Error().stack.split("\\n")[2].includes("http")) throw new TypeError(`no ${name}`);
      return original.apply(this, given);
    };
  };
  refuse(Object, "hasOwn");
  for (const name of ["at", "findLast", "findLastIndex"]) refuse(Array.prototype, name);
  for (const name of ["showModal", "close"]) delete HTMLDialogElement.prototype[name];
  delete AbortSignal.timeout;
  delete window.structuredClone;
  delete window.BroadcastChannel;
}"""
# Boards, cards and chairs take their sizes in the next frame, which a stopped clock does not delay.
NEXT_LAYOUT = """() => new Promise((done) => {
  const observer = new ResizeObserver(() => done(observer.disconnect()));
  observer.observe(document.documentElement);
})"""
OPEN_GATE = "import('./app/gate.js').then((gate) => gate.setGateOpen(true))"
FIRST_SCREEN = "main:not(.waiting), .waiting [role=alert], .keypad"

# A browser test runs against the server, unless it says that the builds differ there.
in_both_builds = pytest.mark.parametrize("site", ["server", "static"], indirect=True)
on_the_static_build = pytest.mark.parametrize("site", ["static"], indirect=True)

expect.set_options(timeout=1000 * PATIENCE_SECONDS)


def box_of(locator):
    """Where it lies once the page is laid out."""
    locator.evaluate(NEXT_LAYOUT)
    return locator.bounding_box()


class Visitor:
    """`stored` is what the browser remembers at the start, without the keys' prefix."""

    def __init__(self, browser, site, size=TABLET, touch=True, stored=None, hurry=True, **context):
        if stored is None:
            stored = {"taught": SKIP_LESSONS, "settings": QUICK}
        if stored.get("taught") is SKIP_LESSONS and "children" not in stored:
            bots = stored.get("bots", {})
            stored = stored | {"children": [c | {"bots": bots} for c in KNOW_THE_GAMES]}
        items = [{"name": f"playchest.{k}", "value": json.dumps(v)} for k, v in stored.items()]
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            storage_state={
                "origins": [{"origin": urljoin(site.url, "/")[:-1], "localStorage": items}]
            },
            **{"reduced_motion": "reduce", "locale": "en-GB"} | context,
        )
        self.context.add_init_script(LAG)
        if hurry:
            self.context.add_init_script(HURRY)
        self.site, self.touch, self.errors = site, touch, []
        self._open_tab()

    def _open_tab(self):
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE_SECONDS)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.find = self.page.locator
        self._devtools = self.context.new_cdp_session(self.page)

    def in_another_tab(self):
        twin = copy(self)
        twin._open_tab()
        twin.page.goto(self.page.url)
        return twin

    def on_an_old_ipad(self):
        self.context.add_init_script(LIKE_SAFARI_15_0)
        return self

    def arrive(self, place=None):
        self.page.goto(self.site.link)
        # The page takes the key from the address only after it has begun to leave its last screen.
        expect(self.page).not_to_have_url(re.compile("#owner="))
        expect(self.find("main:not([data-leaving]) .box")).to_have_count(2)
        return self.go(place) if place else self

    def go(self, place):
        """As a grown-up, who is past the gate."""
        if self.page.url.startswith(self.site.url):
            self.page.evaluate(OPEN_GATE)
            return self.follow_link(place)
        self.follow_link(place).find(FIRST_SCREEN).first.wait_for()
        return self.pass_gate() if self.find(".keypad").count() else self

    def follow_link(self, place):
        self.page.goto(f"{self.site.url}/#/{place}")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        """Tap or click a locator, or the button with this name on a screen that is not leaving."""
        staying = self.find("button:not([data-leaving] *), [role=button]:not([data-leaving] *)")
        locator = self.button(target).and_(staying) if isinstance(target, str) else target
        (locator.tap if self.touch else locator.click)()

    def key(self, name):
        """After a pause by the page's own timers, so that it is a press of its own."""
        self.page.evaluate("new Promise((done) => setTimeout(done, 600))")
        self.page.keyboard.press(name)

    def centre_of(self, locator):
        box = box_of(locator)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap_at(self, spot, times=1):
        """Whatever is there. Unlike `press`, it waits for nothing."""
        for _ in range(times):
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**spot)

    def keep_tapping(self, locator, until, every=150, more=3):
        """Where this is now, by the stopped clock, and some more times once `until` shows."""
        spot = self.centre_of(locator)

        def tap_and_pause():
            self.tap_at(spot)
            self.page.clock.run_for(every)
            return until.count()

        wait_until(tap_and_pause)
        for _ in range(more):
            tap_and_pause()

    def finger(self, kind, *spots):
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(spots)})

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        wait_until(lambda: self.page.evaluate("[innerWidth, innerHeight]") == list(size))
        self.page.evaluate(NEXT_LAYOUT)
        return self

    def set_font_size(self, pixels):
        """As in the browser's own settings."""
        self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})

    def slow_down(self, milliseconds):
        """Delay all that comes from the server. Chromium's own throttling spares WebSockets."""
        self.page.evaluate("(milliseconds) => { window.lag = milliseconds; }", milliseconds)
        return self

    def pass_gate(self):
        asked = self.find("dialog p b").text_content().rstrip(".").split()
        language = self.find("html").get_attribute("lang")
        words = self.site.http.get(f"/locales/{language}/common.json").json()["gate.numbers"]
        for word in asked:
            self.press(str(words.split().index(word) + 1))
        return self

    def square(self, name):
        return self.find(f'[data-square="{name}"]')

    def start(self, game, *bench):
        """From the home screen, after pressing these buttons on the way."""
        for name in (TITLES[game], *bench, "Start the game"):
            self.press(name)
        return self.ready()

    def call(self, name, *args):
        """A function of the client's transport, which is the one way in that both builds have."""
        return self.page.evaluate(CALL, [name, *args])

    def sit_at(self, state):
        """At a table of people in this position."""
        return self.go(f"table/{self.arrive().call('openRecord', write_record(state))}").ready()

    def sit_with(self, game, seats, *moves, **habits):
        """At a table with these seats, after these moves."""
        table = self.arrive().call("openTable", {"game": game, "seats": seats, **habits})
        for move in moves:
            self.call("sendMove", table, self.call("look", table)["version"], move)
        return self.go(f"table/{table}")

    def ready(self):
        expect(self.find(".table.ready")).to_be_visible()
        return self

    def stop_the_clock(self):
        """The page's timers then run only when they are told to. For a visitor in no hurry."""
        expect(self.find(".tap-shield")).to_have_count(0)  # its timer is not the new clock's
        self.page.clock.install()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        return self

    def run_until(self, locator):
        """Let the stopped clock run, in steps shorter than any beat, until this shows."""
        wait_until(lambda: self.page.clock.run_for(50) or locator.count())

    def snapshot(self):
        return self.call("look", re.search(r"#/\w+/(\w+)", self.page.url)[1])

    def lose_next_answer(self, route_name):
        """The server gets the request, and the browser gets a network error."""

        def lose(route):
            request = route.request
            headers = {"Authorization": request.headers.get("authorization", "none")}
            path = request.url.removeprefix(self.site.url)
            self.site.http.post(path, content=request.post_data, headers=headers).raise_for_status()
            route.abort()

        self.page.route(f"**/{route_name}", lose, times=1)

    def forgive(self, *expected):
        """Drop these errors from the console, where any other still fails the test."""
        self.errors[:] = [each for each in self.errors if not any(e in each for e in expected)]

    def was_told(self, text):
        """At any time so far, as a screen reader would say it."""
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def hears(self, text):
        expect(self.find(".prompt")).to_contain_text(text)

    def play_to_the_end(self):
        """Do whatever is lit, as a child might, until the game is over."""
        for _ in range(400):
            if not self.do_what_is_lit():
                return self.see_the_ending().snapshot()
        raise AssertionError("the game did not end")

    def see_the_ending(self):
        """Turn the cards or the keys that it asks for, until it is all shown."""
        while self.page.wait_for_function(ENDING).json_value() == "asks":
            self.press(self.find(ENDING_ASKS).first)
        return self

    def do_what_is_lit(self):
        """Wait for something to do, and do it. False once the game is over."""
        # Not a locator's own waiting, whose growing pauses would add up over a whole game.
        found = self.page.wait_for_function(
            "selectors => selectors.find((each) => document.querySelector(each))", arg=TO_DO
        ).json_value()
        if found != TO_DO[0]:
            self.press(self.find(found).first)
        return found != TO_DO[0]
