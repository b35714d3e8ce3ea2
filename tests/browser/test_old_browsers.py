"""Chromium, with features taken away. Whole games are in test_whole_games.py."""

import pytest
from playwright.sync_api import expect

from tests.support.visitor import in_both_builds

WITHOUT_CAUSES = "Error = new Proxy(Error, { apply: (make, _, [message]) => make(message) });"


def test_a_question_is_modal_where_there_are_no_dialogs(visit):
    parent = visit(touch=False).on_an_old_ipad().arrive()
    door, focused = parent.find(".quiet"), parent.find(":focus")
    parent.press(door)
    expect(parent.page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
    assert parent.page.evaluate("document.elementFromPoint(5, 5).tagName") == "DIALOG"
    for _ in range(15):
        parent.page.keyboard.press("Tab")
        assert focused.evaluate("(element) => !!element.closest('dialog')")
    parent.page.keyboard.press("Escape")
    expect(parent.find("dialog")).to_have_count(0)
    expect(door).to_be_focused()
    parent.press(door)
    parent.pass_gate()
    expect(parent.find(".paper")).to_be_visible()


@pytest.mark.parametrize(("locale", "words"), [("de-AT", "zu alt"), ("it-IT", "too old")])
@in_both_builds
def test_an_older_one_is_told_so_in_its_language(visit, site, locale, words):
    parent = visit(locale=locale)
    parent.context.add_init_script(WITHOUT_CAUSES)
    parent.page.goto(site.link)
    expect(parent.page.get_by_role("alert")).to_contain_text(words)
    expect(parent.find(".box")).to_have_count(0)
    parent.forgive("404")  # it looks for the folder of a language that has none
