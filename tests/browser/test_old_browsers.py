"""Chromium, with features taken away. The linters in tools/browsers look after the styles."""

import pytest
from playwright.sync_api import expect

from tests.support.games import WITH_SCREEN
from tests.support.visitor import PHONE_SIDEWAYS, QUICK, SKIP_LESSONS, on_the_server

SHORT = QUICK | {"rules": {"throttle": {"track": 3}, "treasure": {"ogre_steps": 4}}}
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
WITHOUT_CAUSES = "Error = new Proxy(Error, { apply: (make, _, [message]) => make(message) });"


def like_an_old_ipad(visitor):
    visitor.context.add_init_script(LIKE_SAFARI_15_0)
    return visitor.arrive()


@on_the_server
@pytest.mark.parametrize("game", WITH_SCREEN)
def test_the_oldest_browser_plays_a_whole_game(visit, game):
    stored = {"settings": SHORT, "taught": SKIP_LESSONS}
    child = like_an_old_ipad(visit(PHONE_SIDEWAYS, stored=stored))
    assert child.start(game).play_to_the_end()["over"]


@on_the_server
def test_a_question_is_modal_where_there_are_no_dialogs(visit):
    parent = like_an_old_ipad(visit(touch=False))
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
def test_an_older_one_is_told_so_in_its_language(visit, site, locale, words):
    parent = visit(locale=locale)
    parent.context.add_init_script(WITHOUT_CAUSES)
    parent.page.goto(site.link)
    expect(parent.page.get_by_role("alert")).to_contain_text(words)
    expect(parent.find(".box")).to_have_count(0)
    parent.forgive("404")  # it looks for the folder of a language that has none
