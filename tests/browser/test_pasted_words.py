"""Word lists as people paste them."""

from playwright.sync_api import expect

from tests.support.games import hunt
from tests.support.visitor import QUICK, SKIP_LESSONS


def test_one_tap_drops_an_entry_or_brings_back_what_was_left_out(visit):
    parent = visit().arrive("grown-ups/words")
    parent.find("textarea").fill("Sunday\nA. Lincoln\n• sun\n• sock")
    expect(parent.find(".left-out li")).to_have_text(["Sunday", "A."])
    for name in ("Drop: sun", "Bring back: A."):
        parent.press(name)
    parent.page.reload()
    expect(parent.find(".left-out li")).to_have_text(["Sunday", "sun"])
    expect(parent.sit_at(hunt()).find(".word")).to_have_text("A. Lincoln")


def test_a_list_that_the_release_stored_keeps_every_entry(visit):
    stored = {"taught": SKIP_LESSONS, "settings": QUICK | {"words": "Final\n• sun\nSet A: o, 1"}}
    parent = visit(stored=stored).arrive("grown-ups/words")
    expect(parent.find(".chips li")).to_have_text(["Final", "sun", "Set A: o", "1"])
    expect(parent.sit_at(hunt()).find(".word")).to_have_text("Final")


def test_an_overlong_paste_is_refused_and_the_list_stays(visit):
    parent = visit().arrive("grown-ups/words")
    parent.find("textarea").fill("sun")
    parent.find("textarea").fill("sock " * 10_001)
    expect(parent.page.get_by_text("Please shorten it")).to_be_visible()
    expect(parent.find(".chips li")).to_have_text(["sun"])
