"""Cards in a game, marking the tries, and the results."""

import csv
import io
import json
import re
import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from playchest import write_record
from playchest.web.client_files import CLIENT
from tests.support.games import hunt
from tests.support.practice import ADA, BEN, marks_of, practising, store_list, store_tries
from tests.support.programs import wait_until
from tests.support.tables import OWNER_KEY, Device
from tests.support.visitor import PHONE, SKIP_LESSONS, in_both_builds

SEATS = [{"alias": "ada", "picture": "owl"}, {"alias": "ben", "picture": "fox"}]
SVG = "http://www.w3.org/2000/svg"
# The page asks for this family first.
USE_FONT = """async (shape) => {
  document.fonts.add(await new FontFace("Reader", "local('DejaVu Sans')", shape).load());
}"""
# Emoji 13 and later.
BLANK_ON_WINDOWS_10 = re.compile(
    "[\U0001f6d6-\U0001f6df\U0001f6fb\U0001f6fc\U0001f7f0\U0001f90c\U0001f972\U0001f977-\U0001f979"
    "\U0001f9a3\U0001f9a4\U0001f9ab-\U0001f9ad\U0001f9cb\U0001f9cc\U0001fa74-\U0001fa77"
    "\U0001fa7b-\U0001fa7f\U0001fa83-\U0001fa8f\U0001fa96-\U0001faff]"
)
FITS = """(row) => !row.matches(".tight") && [row, ...row.querySelectorAll(".word")].every(
  (each) => each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight + 1)"""


@in_both_builds
def test_a_new_user_sets_up_a_child_plays_and_sees_how_it_went(visit):
    teacher, sent = visit().arrive("grown-ups"), []
    teacher.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    for name in ("Children and practice", "Add a starter list", "K at the end 8 cards"):
        teacher.press(name)
    expect(teacher.find("dialog")).to_have_count(0)
    expect(teacher.find(".list-button")).to_have_count(1)
    teacher.page.get_by_label("The child\u2019s name").fill("Ada")
    teacher.press("Add the child")
    teacher.press("Start a session")
    expect(teacher.start("throttle").find(".card-words")).to_have_text("🦆duck")
    teacher.press("With help")
    teacher.hears("Ada, roll the dice!")
    teacher.go("practice").press("How it went")
    expect(teacher.find(".today")).to_have_text("Today: 1 try. 0% right.")
    assert [request for request in sent if re.search("duck|helped|Ada", request)] == []


def test_a_name_that_the_server_has_is_erased_once_it_is_a_childs(visit, site):
    def stored_names():
        shelf = site.http.post("/api/shelf", json={"tokens": [OWNER_KEY]}).json()["tables"]
        return [[seat["name"] for seat in table["seats"]] for table in shelf]

    teacher = visit().sit_with("treasure", [{"name": "Ada", "picture": "fox"}, {"name": "Mum"}])
    Device.open(site.http, "treasure", [{"name": "Ada"}])  # at another device
    teacher.go("practice").page.get_by_label("The child\u2019s name").fill("Ada")
    teacher.press("Add the child")
    wait_until(lambda: stored_names() == [["Ada"], ["", "Mum"]])
    expect(teacher.go("shelf").find(".shelf li").last).to_contain_text("Ada and Mum")
    teacher.go("practice").press("Settings")
    teacher.press("Remove the child")
    teacher.press("Delete")
    expect(teacher.button("Add the child")).to_be_visible()
    expect(teacher.go("shelf").find(".shelf li").last).to_contain_text("Fox and Mum")


def test_a_player_who_is_about_to_be_marked_is_not_sent_by_name(visit):
    stored = practising({"id": "z", "name": "Zoë", "taught": SKIP_LESSONS}, entries=["sun"])
    stored["practice"]["others"] = "pasted"
    child = visit(stored=stored).arrive().start("treasure")
    child.hears("Zoë, say the word")
    assert "Zo" not in json.dumps(child.snapshot()["seats"])


def test_every_mark_earns_the_turn_alike_and_a_reload_asks_for_no_more(visit):
    child = visit(stored=practising()).arrive()
    store_list(child, "☀️ sun + 🏃 run", "🧦 sock", tries=4)
    child.sit_with("treasure", SEATS)
    expect(child.find(".word")).to_have_text(["sun", "run"])
    child.press("Not yet")
    child.page.reload()
    expect(child.ready().find(".stars .earned")).to_have_count(1)
    for _ in range(3):
        child.page.keyboard.down("1")
    child.page.keyboard.up("1")
    child.press("Skipped")
    child.press("I said it")
    child.hears("Ada, take a card")
    child.page.reload()
    child.hears("Ada, take a card")
    child.press("Correct a mark")
    child.find("dialog select").first.select_option("helped")
    marks = [("sun, run", mark) for mark in ("not_yet", "right", "skipped", "helped")]
    wait_until(lambda: marks_of(child) == marks)


def at_stopped_cards(visit, **settings):
    child = visit(stored=practising(**settings), hurry=False).arrive()
    store_list(child, "☀️ sun", "🧦 sock", "🧼 soap", tries=9, sameCard=False)
    return child.sit_with("treasure", SEATS[:1]).ready().stop_the_clock()


def test_a_late_mark_belongs_to_the_card_that_was_showing_and_quick_ones_all_count(visit):
    child = at_stopped_cards(visit)
    child.press("I said it")
    expect(child.find(".marks")).to_contain_text("For “sun”")
    for name in ("Not yet", "Right", "Right"):
        child.page.clock.run_for(250)
        child.tap_at(child.centre_of(child.button(name)))
    child.page.clock.run_for(1000)
    child.press("I said it")
    child.page.clock.run_for(2500)
    child.press("With help")
    marks = ["not_yet", "right", "right", "", "helped"]
    wait_until(lambda: [mark for _, mark in marks_of(child)] == marks)
    assert [text for text, _ in marks_of(child)] == ["sun", "sock", "soap", "sun", "sock"]


def test_a_switch_that_sends_digits_writes_no_mark(visit):
    child = at_stopped_cards(visit, switches=2)
    for key in "117":
        child.page.keyboard.press(key)
        child.page.clock.run_for(700)
    wait_until(lambda: marks_of(child) == [("sun", "right")])


def test_photos_with_no_word_are_told_apart_in_the_results(visit):
    child = visit(stored=practising()).arrive()
    photos = [f"data:image/svg+xml,<svg%20xmlns='{SVG}'%20id='{name}'/> " for name in "ab"]
    store_list(child, *photos, tries=2, sameCard=False).sit_with("treasure", SEATS[:1])
    for name in ("Right", "Not yet"):
        child.press(name)
    rows = child.go("results/ada").find("tbody th", has=child.find("img"))
    expect(rows).to_have_text([re.compile(r"Photo \w{4}")] * 2)
    assert len(set(rows.all_text_contents())) == 2


def test_a_right_to_left_sentence_keeps_its_direction(visit):
    child = visit(stored={"taught": SKIP_LESSONS, "settings": {"entries": ["שלום!"]}}).sit_at(
        hunt()
    )
    expect(child.find(".word")).to_have_css("direction", "rtl")


def test_each_child_has_a_list_and_a_place_in_it(visit):
    pair = visit(stored=practising(ADA, BEN | {"list": "k"})).arrive()
    store_list(pair, "☀️ sun", "🧦 sock")
    store_list(pair, "🐱 cat", "🔑 key", id="k", tries=2, sameCard=False)
    pair.sit_with("treasure", [*SEATS, {"name": "Mum"}])
    seen = []
    while len(seen) < 4:
        pair.ready()
        seen += pair.find(".word").all_text_contents()
        pair.do_what_is_lit()
    assert seen == ["sun", "cat", "key", "sock"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there do the tests bring their font")
@pytest.mark.parametrize("shape", [{}, {"ascentOverride": "130%"}, {"sizeAdjust": "140%"}], ids=str)
def test_a_card_shrinks_its_words_until_they_fit_unbroken_in_any_font(visit, shape):
    child = visit(
        PHONE, stored={"settings": {"words": "Donaudampfschiffskapitän\nsun\nJumping frogs sing"}}
    )
    child.arrive().page.evaluate(USE_FONT, shape)
    for _ in range(3):
        child.go(f"table/{child.call('openRecord', write_record(hunt()))}").ready()
        wait_until(lambda: child.find(".card-words").evaluate(FITS))
        child.press("I said it")
        child.hears("take a card")


def test_results_are_counted_exported_as_text_corrected_and_deleted(visit):
    now = datetime(2030, 1, 16, 12, tzinfo=UTC)  # a Wednesday
    name = '=1+1, "<b>"'
    teacher = visit(stored=practising(ADA | {"name": name}), timezone_id="UTC")
    teacher.page.clock.set_fixed_time(now)
    marks = ["not_yet", "right", "right", "right", "helped", "skipped", ""]
    days, texts = [17, 2, 0, 0, 0, 0, 0], ["@sun", "-ing", "1/2", "Käse", "7", "sun", "sun"]
    tries = [
        {"mark": mark, "text": text, "at": (now - timedelta(day)).timestamp() * 1000 + at}
        for at, (mark, day, text) in enumerate(zip(marks, days, texts, strict=True))
    ]
    store_tries(teacher.arrive(), *tries, tries[0] | {"child": "ben"}).go("results/ada")
    expect(teacher.find("h1")).to_have_text(f"How it went: {name}")
    expect(teacher.find(".today")).to_have_text("Today: 5 tries. 67% right.")
    expect(teacher.find(".week-chart b")).to_have_text(["0%", "\u2013", "\u2013", "75%"])

    with teacher.page.expect_download() as saving:
        teacher.press("Export as CSV")
    rows = list(csv.reader(io.StringIO(saving.value.path().read_text("utf-8-sig"))))
    assert rows[1] == ["2029-12-30", "12:00:00", f"'{name}", "S words", "'@sun", "Not yet", "1", ""]
    assert [row[4] for row in rows[2:6]] == ["'-ing", "'1/2", "Käse", "7"]

    teacher.page.emulate_media(media="print")
    expect(teacher.find("button:visible")).to_have_count(0)
    expect(teacher.find(".week-chart")).to_be_visible()
    expect(teacher.find("h1")).to_be_visible()
    teacher.page.emulate_media(media="screen")
    teacher.press(teacher.find("summary").first)
    teacher.find("select").first.select_option("right")
    expect(teacher.find(".today")).to_have_text("Today: 5 tries. 75% right.")
    teacher.press("Delete all results")
    teacher.press("Delete")
    expect(teacher.find("main")).to_contain_text("There are no results yet")
    assert (marks_of(teacher), len(marks_of(teacher, "ben"))) == ([], 1)


def test_each_language_has_starter_lists_in_which_every_word_has_a_picture():
    for language, least in {"en": 12, "de": 4, "fr": 4, "es": 4}.items():
        lists = json.loads((CLIENT / f"locales/{language}/starter-lists.json").read_text("utf-8"))
        assert len(lists) >= least
        words = [word for text in lists.values() for word in re.split(r", | \+ ", text)]
        assert [word for word in words if not re.fullmatch(r"\d?[^\w\s]+ \w+", word)] == []
        assert [word for word in words if BLANK_ON_WINDOWS_10.search(word)] == []
