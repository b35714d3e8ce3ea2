"""Every screen, checked for accessibility and fit."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from playchest import write_record
from tests.support.games import TO_F6, TO_SNACK, draw, drive, hunt, lay, ogres, play, race
from tests.support.practice import ADA, BEN, store_list, store_tries
from tests.support.static_host import MODULES
from tests.support.tables import Device
from tests.support.visitor import (
    DESKTOP,
    PHONE,
    PHONE_SIDEWAYS,
    SKIP_LESSONS,
    TABLET,
    in_both_builds,
)

SIZES = {"de": PHONE_SIDEWAYS, "en": DESKTOP, "es": TABLET, "fr": None}
"""What each language is checked on besides a phone."""
SIX = ("red blue", "red green", "red yellow", "blue green", "blue yellow", "orange purple")
WORDS = "Streichholzschächtelchen und sieben süße Seesterne sitzen im Sand"
SHOW_WAITING = "import('./standalone/loading.js').then((m) => void m.showWaiting())"

REMEMBER = "async (given) => (await import('./app/stored.js')).remember(...given)"

CLIPPED_TEXT = Path(__file__).with_name("clipped-text.js").read_text("utf-8")
MISFITS = """() => {
  const faults = [];
  const layer = document.querySelector("dialog") ?? document.querySelector("main");
  const scrolls = layer.matches(".paper");
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const isPaper = document.querySelector(".paper");
  if (!isPaper && page.scrollHeight > innerHeight) faults.push("the page scrolls");
  const things = "button, input, textarea, summary, [data-square], .overlay, .sheet";
  for (const element of layer.querySelectorAll(things)) {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".thumbnail, .with-stage .board")) continue;
    const name = element.outerHTML.slice(0, 90);
    const least = element.dataset.square ? 36 : 43.9;
    if (Math.min(box.width, box.height) < least) faults.push(`small: ${name}`);
    const isOut = !scrolls && (box.top < 0 || box.bottom > innerHeight);
    if (isOut || box.left < 0 || box.right > innerWidth) faults.push(`off screen: ${name}`);
  }
  for (const element of layer.querySelectorAll(".words, .word, .hint-card")) {
    const isCut = element.scrollHeight > element.clientHeight + 2;
    if (isCut) faults.push(`cut off: ${element.textContent}`);
  }
  return faults;
}"""
COVERED = """() => [...document.querySelectorAll("main button")].filter((control) => {
  const { left, top, width, height } = control.getBoundingClientRect();
  const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
  return width && !control.contains(onTop);
}).map((control) => control.ariaLabel)"""


def tour(visitor):
    """Go through every screen and dialog, in whatever language, and pause at each."""
    find, press = visitor.find, visitor.press
    visitor.arrive()
    yield "home"
    press(find(".quiet"))
    find(".keypad").wait_for()
    yield "gate"
    visitor.page.keyboard.press("Escape")
    press(find(".box").first)
    find(".seating").wait_for()
    yield "seating"
    press(find(".bench button").nth(6))
    yield "seating three"
    for index in (1, 4, 9):
        press(find(".bench button").nth(index))
    yield "seating six"
    press(find(".start"))
    visitor.ready()
    yield "first race"
    press(find("button.own-card"))
    yield "peek"
    visitor.sit_at(
        play(
            drive(race(*SIX, track=3, open_cards=True), "red red red"),
            "roll",
            "dice red blue green",
        )
    )
    yield "dice"
    press(find(".help-slot button"))
    find(".bulb").wait_for()
    yield "hint"
    visitor.sit_at(play(race(*SIX), "roll", "dice red green purple"))
    press(find(".help-slot button"))
    find(".eye").hover()
    visitor.page.mouse.down()
    find(".hint-card").wait_for()
    yield "secret hint"
    visitor.page.mouse.up()
    for state in (
        drive(race(*SIX, track=3), "red blue " * 3),
        ogres(hunt(), 8),
        lay(hunt(players=6), f"{TO_F6}, F7 NE, END EW"),
    ):
        visitor.sit_at(state)
        find(".over").wait_for()
        yield "start of an ending"
        visitor.see_the_ending()
        yield "ending"
        press(find(".side-slot button"))
        press(find(".figures summary"))
        yield "review"
    visitor.sit_at(draw(lay(hunt(), "A0 ES, B0 ESW, A1 NES"), "fork"))
    press(find(".help-slot button"))
    find(".preview .spot").wait_for()
    press(find(".help-slot button"))
    find(".chances").wait_for()
    yield "chances"
    visitor.arrive("new/treasure")
    find(".picks").wait_for()
    yield "go on or new"
    press(find(".pick").last)
    press(find(".start"))
    visitor.ready()
    yield "first hunt"
    visitor.sit_at(draw(lay(hunt(players=6), "A0 ES, B0 ESW, A1 NES"), "fork"))
    press(visitor.square("B1"))
    yield "four ways"
    visitor.sit_at(draw(ogres(lay(hunt(free_discard=True), TO_F6), 1), "straight"))
    yield "laying"
    press(visitor.square("F7"))
    yield "preview"
    press(find(".main-slot .held").first)
    find("dialog").wait_for()
    yield "ruinous"
    visitor.sit_at(lay(hunt(), "A0 NW"))
    yield "cut off"
    press(find(".main-slot .round"))
    find(".over.ready").wait_for()
    yield "resigned"
    visitor.sit_at(ogres(lay(hunt(), TO_SNACK), 2))
    press(find(".snack"))
    yield "snack for all"
    visitor.sit_at(draw(ogres(lay(hunt(), TO_SNACK), 7), "ogre"))
    yield "last chance"
    visitor.arrive("shelf")
    find(".shelf").first.wait_for()
    yield "shelf"
    press(find(".shelf .text:not(.strong)").first)
    find(".replay").wait_for()
    yield "replay"
    for state in (drive(race(*SIX, track=3), "red blue " * 3), ogres(hunt(), 8)):
        visitor.go(f"replay/{visitor.call('openRecord', write_record(state))}")
        press(find(".replay:not([data-leaving]) .main-slot > button").last)
        yield "end of a replay"
    yield from tour_of_puzzles(visitor)
    yield from tour_of_settings(visitor)
    visitor.sit_at(hunt())
    yield "word"
    visitor.arrive("table/gone")
    find(".waiting [role=alert]").wait_for()
    visitor.forgive("404")
    yield "trouble"
    yield from tour_of_companion(visitor)
    yield from tour_of_practice(visitor)
    yield from tour_of_devices(visitor)
    visitor.sit_at(play(race(*SIX), "roll", "dice red green purple"))
    visitor.page.evaluate(
        "import('./lib/unsaved.js').then((m) => m.noteUnsaved('tries', [], true))"
    )
    yield "unsaved"
    press(find(".unsaved .text"))
    yield "why unsaved"


def tour_of_puzzles(visitor):
    find, press = visitor.find, visitor.press
    visitor.go("trail/treasure").find(".pond").wait_for()
    yield "trail"
    press(find(".solver"))
    yield "who is on the trail"
    for stone in ("treasure-find-C5", "throttle-plan-5", "treasure-feed-7"):
        visitor.go(f"puzzle/{stone}").find(".puzzle.ready:not([data-leaving])").wait_for()
        yield stone
    for place, shown in (("puzzles", ".stage-report"), ("booklet/throttle-plan", ".leaf")):
        visitor.go(place).find(shown).first.wait_for()
        yield place


def tour_of_settings(visitor):
    find, press = visitor.find, visitor.press
    visitor.arrive("grown-ups").find(".menu").wait_for()
    yield "menu"
    for task in ("rules", "language", "other-devices", "station", "backup", "switches", "words"):
        visitor.go(f"grown-ups/{task}").find("main:not([data-leaving]) section").first.wait_for()
        for control in find("summary, [type=radio][value='1']").all():
            press(control)
        if task == "words":
            find("textarea").fill(WORDS)
        yield task
        if task == "switches":
            press(find("[type=radio][value='0']"))


def tour_of_companion(visitor):
    find, press = visitor.find, visitor.press
    for place, shown in (
        ("companion", ".parts"),
        ("stand-in/throttle_dice", ".throws"),
        ("stand-in/throttle_cards", ".dealt"),
        ("stand-in/treasure_pile", ".earlier"),
        ("my-box/throttle", ".paint"),
        ("print/treasure", ".print"),
        ("copy/treasure", ".rivals-space"),
        ("copy/throttle", ".track-square"),
    ):
        visitor.go(place)
        find(shown).first.wait_for(state="attached")
        yield place
    press(find(".actions .strong"))
    for colour in (0, 1):
        find(".slots").wait_for()
        press(find(".tile").nth(colour))
    find(".moves").wait_for()
    yield "following"


def tour_of_practice(visitor):
    store_list(visitor, "🐿️ Eichhörnchen + 🐢 Schildkröte", tries=10)
    store_tries(visitor, *({"mark": "right", "at": week * 7 * 864e5} for week in range(14)))
    twins = [ADA, ADA | {"id": "twin"}, BEN | {"name": "Maximiliane-Friederike"}]
    visitor.page.evaluate(REMEMBER, ["children", twins])
    for place, shown in (
        ("results/ada", ".today"),
        ("list/s", ".picker"),
        ("child/ada", ".choices"),
        ("practice", ".children"),
    ):
        visitor.go(place)
        visitor.find(shown).first.wait_for()
        yield place
    visitor.press(visitor.find(".children .strong").first)
    visitor.press(visitor.find(".box").first)
    visitor.find(".other-animal").wait_for()
    yield "seating in a session"
    seats = [{"alias": "ada"}, {"alias": "twin"}, {"alias": "ben"}, {}, {}, {}]
    visitor.sit_with("throttle", seats).ready()
    yield "card"
    visitor.press(visitor.find(".bar [data-grown-up]").last)
    visitor.find("dialog textarea").wait_for()
    yield "next child"
    visitor.page.evaluate(REMEMBER, ["children", []])


def tour_of_devices(visitor):
    find, press = visitor.find, visitor.press
    visitor.sit_with("throttle", [{}, {"bot": "gentle"}]).ready()
    visitor.arrive("new/throttle")
    press(find(".pick").last)
    press(find(".bar .round").nth(1))
    visitor.pass_gate()
    find(".switches").wait_for()
    yield "whose devices"
    seats = [{"name": "W" * 40}, {"remote": True}, {"remote": True}, {}, {}, {"bot": "steady"}]
    shared = Device.open(visitor.site.http, "treasure", seats)
    visitor.arrive(f"devices/{shared.id}")
    press(find(".sitters .text").first)
    find(".qr path").wait_for()
    yield "devices"
    press(find(".to-game"))
    visitor.ready()
    find(".away:visible").first.wait_for()
    yield "shared table"
    visitor.page.goto(f"{visitor.site.url}/#join={shared.invites['2']}")
    find(".own-seat:visible").wait_for()
    yield "a guest's table"


def tour_of_the_static_build(visitor):
    """Its own screens. The loading screen is called up, since it may pass in a blink."""
    visitor.context.route(f"**/{MODULES}", lambda _unanswered: None)
    visitor.arrive("grown-ups/other-devices").find(".command").wait_for()
    yield "grown-ups"
    visitor.go("new/treasure").find(".seating").wait_for()
    visitor.page.evaluate(SHOW_WAITING)
    yield "loading"


def misfits(visitor, size):
    page = visitor.resize(size).page
    return [(size, fault) for fault in page.evaluate(MISFITS) + page.evaluate(CLIPPED_TEXT)]


@in_both_builds
@pytest.mark.parametrize("locale", SIZES)
def test_every_screen_fits_is_big_enough_to_touch_and_satisfies_axe(visit, site, locale):
    with_axe, faults = locale == "de", []
    visitor = visit(PHONE, stored={}, locale=locale, is_painted=with_axe)
    for screen in (tour if site.is_server else tour_of_the_static_build)(visitor):
        found = [
            fault for size in (SIZES[locale], PHONE) if size for fault in misfits(visitor, size)
        ]
        faults += [
            (screen, fault) for fault in found + (violations(visitor.page) if with_axe else [])
        ]
    assert not faults, "\n".join(map(str, faults))


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Preloading would have axe fetch the style sheets again, to no purpose.
    options = {"resultTypes": ["violations"], "preload": False}
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"]])
        for violation in page.evaluate("async (o) => (await axe.run(o)).violations", options)
    ]


@pytest.mark.parametrize(
    "settings", [{}, {"entries": ["sun"], "switches": 1}], ids=["plain", "all on"]
)
@pytest.mark.smoke
def test_the_first_load_is_small_and_all_from_here(visit, site, settings):
    visitor, requests = visit(stored={"taught": SKIP_LESSONS, "settings": settings}), []
    visitor.page.on("request", lambda request: requests.append(request))
    visitor.arrive().start("treasure")
    expect(visitor.find(".table")).to_be_visible()
    assert {request.url.startswith(site.url) for request in requests} == {True}
    sizes = [request.sizes() for request in requests]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < 150_000


def test_with_a_large_font_or_zoom_words_grow_and_every_control_stays_in_reach(visit):
    child = visit(PHONE, locale="de").sit_at(play(race(), "roll", "dice red green purple"))
    size = "parseFloat(getComputedStyle(document.querySelector('.words')).fontSize)"
    usual = child.page.evaluate(size)
    child.set_font_size(32)
    for place, shown in ((None, ".piece.lit"), ("", ".box"), ("new/treasure", ".chairs")):
        if place is not None:
            child.follow_link(place)
        child.find(shown).first.wait_for()
        assert misfits(child, PHONE) == []
        assert place is not None or child.page.evaluate(size) > usual
        for zoomed in (PHONE, (180, 320)):
            assert child.resize(zoomed).page.evaluate(COVERED) == []


@in_both_builds
def test_the_manifest_lets_it_sit_on_a_home_screen(visit, site):
    visitor = visit().arrive()
    devtools = visitor.context.new_cdp_session(visitor.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    for icon in site.http.get("/manifest.webmanifest").json()["icons"]:
        assert site.http.get(icon["src"]).headers["Content-Type"] == icon["type"]


SAY_EVERYTHING = """async (name) => {
  const [{ Frame }, { loadGame }, { language, t }] = await Promise.all(
    ["table/frame", "app/games", "app/language"].map((module) => import(`./${module}.js`)),
  );
  const seats = [{ name: "", picture: "pig", bot: null }];
  const { signal } = new AbortController();
  const frame = new Frame(await loadGame(name), seats, signal, { teach: false });
  document.querySelector("main").replaceWith(frame.element);
  frame.follow(window.view);
  const keys = Object.keys(await (await fetch(`locales/${language()}/${name}.json`)).json());
  const isSpoken = (key) => key.startsWith(name) && !/preset|measured|who_starts|map$/.test(key);
  const values = new Proxy({ count: 2 }, { get: (known, key) => known[key] ?? t("animal.pig") });
  window.sayings = keys.filter(isSpoken).map((key) => t(key, values));
  const picture = frame.element.querySelector(".art").cloneNode();
  window.say = (text) => frame.caption({ speech: { verbatim: text }, picture });
}"""


@pytest.mark.parametrize("locale", ["en", "de", "fr", "es"])
def test_whatever_a_game_says_fits_the_prompt_on_a_phone(visit, locale):
    visitor = visit(PHONE, locale=locale)
    for state in (race(), hunt()):
        visitor.arrive().page.evaluate("view => { window.view = view; }", state.view(0).scene())
        visitor.page.evaluate(SAY_EVERYTHING, state.game.name)
        clipped = visitor.page.evaluate_handle(f"() => {{ const f = {CLIPPED_TEXT} return f; }}")
        check = "clipped => sayings.flatMap((text) => { say(text); return clipped(); })"
        assert visitor.page.evaluate("sayings.length") > 40
        assert visitor.page.evaluate(check, clipped) == []
