"""The grown-ups' gate. Its odds are tested in tests/client."""

import pytest
from playwright.sync_api import expect

SEEDED = "{ let seed = 7; Math.random = () => (seed = (seed * 16807) % 65537) / 65537; }"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def inside(visitor):
    visitor.arrive().press("For grown-ups")
    expect(visitor.pass_gate().find("h1")).to_have_text("For grown-ups")
    return visitor


def assert_closed(visitor):
    expect(visitor.find(".keypad")).to_be_visible()
    expect(visitor.find(".paper")).to_have_count(0)


def test_a_slip_gets_a_new_number_and_a_second_lets_a_child_out(visit):
    child = visit().arrive()
    child.page.evaluate(SEEDED)
    child.press("For grown-ups")
    first = child.find("dialog p").text_content()
    child.page.keyboard.type("12345")
    expect(child.find("dialog p")).not_to_have_text(first)
    child.page.keyboard.type("12345")
    expect(child.find("dialog")).to_have_count(0)
    expect(child.find(".box")).to_have_count(2)


def test_it_stays_open_between_the_grown_ups_pages_and_over_a_reload(visit):
    parent = inside(visit())
    parent.press("Children and practice")
    expect(parent.button("New list")).to_be_visible()
    parent.page.reload()
    for name in ("Back", "The real box", "Back"):
        parent.press(name)
    expect(parent.find("h1")).to_have_text("For grown-ups")


@pytest.mark.parametrize("way", ["home", "back", "another site", "put away"])
def test_leaving_by_any_way_closes_it(visit, site, way):
    visitor = inside(visit(hurry=False))
    page = visitor.page
    if way == "home":
        visitor.press("Home")
        expect(visitor.find(".box")).to_have_count(2)
        page.go_back()
    elif way == "back":
        page.go_back()
        expect(visitor.find(".box")).to_have_count(2)
        page.go_forward()
    elif way == "another site":
        page.goto("data:text/html,elsewhere")
        page.go_back()
    else:
        page.evaluate(HIDE, True)
        page.clock.set_system_time(page.evaluate("Date.now()") / 1000 + 600)
        page.evaluate(HIDE, False)
    assert_closed(visitor)
    page.reload()
    assert_closed(visitor)
    visitor.press("Cancel")
    expect(visitor.find(".box")).to_have_count(2)


@pytest.mark.smoke
def test_a_link_asks_first_and_then_leads_on(visit):
    parent = visit().follow_link("shelf")
    assert_closed(parent)
    expect(parent.pass_gate().find("h1")).to_have_text("Saved games")
