"""How the static build reaches a device: loading, offline, and updates. Nothing here is rigged."""

import gzip
import io
import os
import re
import shutil
import time
from zipfile import ZipFile

import pytest
from playwright.sync_api import Error, expect

from playchest.games import GAMES
from tests.support.games import hunt, lay, ogres
from tests.support.static_host import MODULES, static_host
from tests.support.visitor import PHONE, TITLES
from tools.site.assembly import seal

IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"

ALL_KEPT = "() => navigator.serviceWorker.controller"
COUNT_KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
ASKED = """() =>
  document.querySelector(".ready .prompt")?.textContent.match(/Pick a colour|roll the/)?.[0]"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  return Boolean(registration.waiting);
}"""


@pytest.fixture
def site(built):
    """At 127.0.0.1, which browsers trust as they do https://."""
    with static_host(built) as running:
        yield running


def next_release(built, folder):
    """One that can be told by the words on its home screen."""
    english = shutil.copytree(built, folder) / "locales/en/common.json"
    english.write_text(english.read_text("utf-8").replace("For grown-ups", "New!"), "utf-8")
    seal(folder)
    return folder


def assert_updated(tab):
    """Chromium may put a hand-over off until the old worker idles, which a debugged one never does.

    Then the tab is looked at again, and the worker stopped. Neither brings an update unasked.
    """
    try:
        expect(tab.button("New!")).to_be_visible(timeout=20_000)
    except AssertionError:
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        devtools = tab.context.new_cdp_session(tab.page)
        for command in ("enable", "stopAllWorkers"):
            devtools.send(f"ServiceWorker.{command}")
        expect(tab.button("New!")).to_be_visible()


def roll_for_a_choice(child):
    """The dice are real here, and three of one colour play themselves."""
    while child.page.wait_for_function(ASKED).json_value() != "Pick a colour":
        child.press("Roll")


def test_home_shows_before_python_and_a_quick_child_gets_a_picture(visit):
    child, held = visit(PHONE, service_workers="block"), []
    child.context.route(f"**/{MODULES}", lambda route: held.append(route))
    child.arrive().press(TITLES["throttle"])
    child.press("Start the game")
    progress = child.page.get_by_role("progressbar", name="Nearly ready!")
    expect(progress).to_have_attribute("aria-valuenow", re.compile("^[5-8].$"))
    held[0].continue_()
    roll_for_a_choice(child)


def test_a_download_that_fails_is_explained_and_can_be_tried_again(visit, site):
    site.missing = {MODULES}
    parent = visit().arrive("shelf")
    expect(parent.page.get_by_role("alert")).to_contain_text("could not finish loading")
    site.missing = set()
    parent.press("Try again")
    expect(parent.page.get_by_role("heading", name="Saved games")).to_be_visible()
    parent.forgive("404")


def test_the_weights_are_fetched_for_the_first_hint_and_again_if_that_fails(visit, site):
    child = visit(service_workers="block").arrive().start("treasure")
    table, weights = child.snapshot()["id"], MODULES.replace("modules", "weights")
    assert weights not in site.asked
    site.missing = {weights}
    with pytest.raises(Error, match="404"):
        child.call("hint", table)
    site.missing = set()
    assert child.call("hint", table) == child.call("hint", table)
    assert site.asked.count(weights) == 2
    child.forgive("404")


@pytest.mark.parametrize("feature", ["DecompressionStream", "WebAssembly", "WebAssembly.Tag"])
def test_a_browser_that_lacks_a_feature_is_told_at_once(visit, site, feature):
    parent = visit()
    parent.context.add_init_script(f"delete window.{feature}")
    parent.page.goto(site.link)
    expect(parent.page.get_by_role("alert")).to_contain_text("install playchest on a computer")
    assert MODULES not in site.asked


def test_a_browser_that_cannot_run_it_is_told_so(visit):
    parent = visit()
    unknown = gzip.compress(b"\0asm\2\0\0\0")
    parent.context.route("**/*.wasm.bin", lambda route: route.fulfill(body=unknown))
    expect(parent.arrive("shelf").page.get_by_role("alert")).to_contain_text("cannot run playchest")


@pytest.mark.parametrize(("agent", "stand_ins"), [(IPAD, 2), (None, 0)], ids=["ipad", "chromium"])
def test_webkit_plays_without_webassemblys_garbage_collection(visit, agent, stand_ins):
    child, told = visit(user_agent=agent), set()
    child.page.on("console", lambda line: "stands in" in line.text and told.add(line.text))
    table = child.arrive().start("treasure").snapshot()["id"]
    assert child.call("hint", table)["best"]
    assert len(told) == stand_ins


def test_after_one_visit_all_works_with_no_network(visit, site):
    family, addresses = visit(), []
    family.context.on("request", lambda request: addresses.append(request.url))
    family.arrive().page.wait_for_function(ALL_KEPT)
    assert {address.startswith(site.url) for address in addresses} == {True}
    assert (
        sum(
            len(gzip.compress((site.folder / (name or "index.html")).read_bytes(), 1))
            for name in set(site.asked)
        )
        < 7_000_000
    )

    site.is_up = False
    family.context.set_offline(True)
    family.context.new_cdp_session(family.page).send("Network.clearBrowserCache")
    family.page.goto(f"{site.url}/index.html?from=a-letter")
    roll_for_a_choice(family.start("throttle"))
    family.page.reload()
    family.hears("Pick a colour")
    family.sit_at(ogres(lay(hunt(), "A0 ES"), 8))
    family.press("Review")
    expect(family.find(".verdict")).to_be_visible()
    family.go("grown-ups/backup")
    expect(family.page.get_by_text("Ready to play with no internet")).to_be_visible()
    family.go("grown-ups/language").press(family.page.get_by_role("radio", name="Deutsch"))
    family.go("grown-ups/other-devices").press("Link zeigen")
    expect(family.page.get_by_text("nur dieser Computer")).to_be_visible()


def test_an_update_waits_for_every_tabs_game_and_keeps_the_shelf(visit, site, built, tmp_path):
    child = visit().arrive().start("throttle")
    roll_for_a_choice(child)
    child.page.wait_for_function(ALL_KEPT)
    before = child.snapshot()
    parent = child.in_another_tab().arrive()

    site.folder, site.asked = next_release(built, tmp_path / "next"), []
    assert parent.page.evaluate(LOOK_FOR_UPDATE)
    assert set(site.asked) == {"service-worker.js", "locales/en/common.json"}
    child.page.reload()
    child.hears("Pick a colour")
    parent.go("grown-ups").press("Home")
    expect(parent.button("For grown-ups")).to_be_visible()
    assert parent.page.evaluate(LOOK_FOR_UPDATE)

    child.press("Home")
    for tab in (child, parent):
        assert_updated(tab)
    site.is_up = False
    child.press("Go on playing: Hit the Throttle!")
    assert child.ready().snapshot() == before
    child.forgive("fetching the script")


def test_a_half_uploaded_release_does_not_take_over(visit, site, built, tmp_path):
    parent = visit().arrive()
    parent.page.wait_for_function(ALL_KEPT)
    half = next_release(built, tmp_path / "next")
    shutil.copy(built / "locales/en/common.json", half / "locales/en")
    site.folder = half
    assert not parent.page.evaluate(LOOK_FOR_UPDATE)
    parent.page.reload()
    expect(parent.button("For grown-ups")).to_be_visible()
    parent.forgive("integrity")


def test_a_release_waits_for_its_own_page_which_a_host_may_add_to(visit, site, built, tmp_path):
    parent = visit().arrive()
    parent.page.wait_for_function(ALL_KEPT)
    page = next_release(built, tmp_path / "next") / "index.html"
    page.write_text(page.read_text("utf-8").replace("<body>", '<body id="new">'), "utf-8")
    seal(page.parent)
    uploaded_last = page.read_text("utf-8") + "<!-- added by the host -->"
    shutil.copy(built / "index.html", page)
    site.folder = page.parent
    assert not parent.page.evaluate(LOOK_FOR_UPDATE)

    page.write_text(uploaded_last, "utf-8")
    os.utime(page, (time.time() + 60,) * 2)  # the host's dates count whole seconds
    parent.page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
    assert_updated(parent)
    expect(parent.find("body#new")).to_be_attached()


def test_it_is_ready_for_offline_play_only_with_every_file(visit, site):
    parent = visit().arrive()
    parent.page.wait_for_function(ALL_KEPT)
    whole, status = parent.page.evaluate(COUNT_KEPT), parent.find("section > p[role=status]").last
    site.missing = {"locales/de/common.json"}
    parent.page.evaluate("async () => { await caches.delete((await caches.keys())[0]); }")
    parent.go("grown-ups/backup")
    expect(status).to_contain_text("is not ready to play with no internet")
    site.missing = set()
    parent.page.reload()
    expect(status).to_have_text("Ready to play with no internet.")
    assert parent.page.evaluate(COUNT_KEPT) == whole
    parent.forgive("404", "integrity")


def test_several_devices_are_not_offered_and_the_page_says_where_to_get_that(visit, site):
    parent = visit().arrive(f"new/{next(iter(GAMES))}")
    expect(parent.button("Start the game")).to_be_visible()
    expect(parent.find(".bar button")).to_have_count(2)
    command = parent.go("grown-ups/other-devices").find(".command").text_content()
    wheel = site.http.get(command.split()[-2]).raise_for_status().content
    assert "playchest/web/server.py" in ZipFile(io.BytesIO(wheel)).namelist()
    devtools = parent.context.new_cdp_session(parent.page)
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
