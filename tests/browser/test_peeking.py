"""Seeing one's own card in a race."""

from playwright.sync_api import expect

from tests.support.games import race
from tests.support.programs import wait_until
from tests.support.visitor import PHONE

DEALS = ["deal red blue", "deal green yellow"]


def shown_card(visitor):
    return visitor.find(".secret-card [role=img]")


def with_a_guest(visitor, site, *moves):
    site.dice.script = [*DEALS, "dice red green yellow"]
    return visitor.sit_with("throttle", [{}, {"remote": True}], *moves).ready()


def marked_cars(visitor):
    cars = visitor.find("[data-car]", has=visitor.find(".driver circle"))
    return sorted(car.get_attribute("data-car") for car in cars.all())


def test_a_child_alone_with_robots_sees_the_card_and_has_both_cars_marked(visit, site):
    site.dice.script = ["deal green orange", "deal red blue"]
    child = visit().arrive().start("throttle")
    expect(child.find(".own-card [role=img]")).to_have_accessible_name(
        "green triangle and orange cross"
    )
    expect(child.button("Peek at your card")).to_have_count(0)
    expect(child.button("Roll")).to_contain_class("lit")
    assert marked_cars(child) == ["green", "orange"]


def test_in_company_cars_are_marked_only_if_the_cards_lie_open(visit):
    assert marked_cars(visit().sit_at(race())) == []
    assert marked_cars(visit().sit_at(race(open_cards=True))) == ["blue", "red"]


def test_a_card_is_in_the_page_only_while_its_button_is_held(visit, site):
    child = with_a_guest(visit(touch=False, hurry=False), site)
    child.page.clock.install()
    expect(child.page.get_by_role("img", name="red heart")).to_have_count(0)
    child.button("Peek at your card").hover()
    child.page.mouse.down()
    expect(shown_card(child)).to_have_attribute("aria-label", "red heart and blue square")
    child.page.clock.run_for(10_000)
    expect(shown_card(child)).to_be_visible()
    child.page.mouse.up()
    assert child.page.get_by_role("img", name="red heart").count() == 0
    expect(child.button("Roll")).to_contain_class("lit")


def test_in_company_the_others_look_away_first_and_a_tap_shows_it_for_a_while(visit):
    pair = visit(PHONE, hurry=False).sit_at(race())
    pair.press("Peek at your card")
    expect(pair.find("dialog")).to_contain_text("cover your eyes! Only Fox may look")
    expect(shown_card(pair)).to_have_count(0)
    pair.press("Let Rabbit look instead")
    pair.press(pair.find("dialog .secret-card"))
    expect(shown_card(pair)).to_have_attribute("aria-label", "green triangle and yellow star")
    expect(pair.find("dialog")).to_have_count(0)


def test_a_card_can_be_peeked_at_by_keyboard(visit):
    pair = visit(touch=False, hurry=False).sit_at(race())
    expect(pair.button("Peek at your card")).to_be_focused()
    pair.key("Enter")
    expect(pair.button("Hold or tap to see the card")).to_be_focused()
    pair.key("Space")
    expect(shown_card(pair)).to_be_visible()
    expect(pair.button("Roll")).to_be_focused()


def test_a_peek_that_is_let_go_before_the_card_arrives_still_shows_it(visit):
    pair, held = visit(touch=False, hurry=False).sit_at(race()), []
    pair.page.route("**/*?seat=0", lambda route: held.append(route))
    pair.press("Peek at your card")
    pair.button("Hold or tap to see the card").hover()
    pair.stop_the_clock().page.mouse.down()
    pair.page.clock.run_for(1000)
    pair.page.mouse.up()
    wait_until(lambda: pair.page.clock.run_for(0) or held)[0].continue_()
    pair.run_until(shown_card(pair))
    pair.page.clock.run_for(2000)
    expect(shown_card(pair)).to_be_visible()
    pair.run_until(pair.find(".handful.lit"))


def test_a_peek_that_showed_nothing_does_not_count(visit):
    pair = visit(hurry=False).sit_at(race())
    pair.page.route("**/*?seat=0", lambda route: None)
    for name in ("Peek at your card", "Hold or tap to see the card", "Close"):
        pair.press(name)
    expect(pair.find("dialog")).to_have_count(0)
    expect(pair.find(".lit")).to_have_accessible_name("Peek at your card")


def test_one_childs_card_never_shows_under_anothers_name(visit):
    pair, held = visit(hurry=False).sit_at(race()), []
    pair.page.route("**/*?seat=0", lambda route: held.append(route))
    for name in ("Peek at your card", "Hold or tap to see the card", "Let Rabbit look instead"):
        pair.press(name)
    pair.page.evaluate(NOTE_CARDS)
    with pair.page.expect_request_finished():
        held[0].continue_()
    pair.press("Hold or tap to see the card")
    expect(shown_card(pair)).to_be_visible()
    assert set(pair.page.evaluate("cards")) == {"green triangle and yellow star"}


NOTE_CARDS = """() => {
  const holder = document.querySelector(".secret-card");
  window.cards = [];
  const note = () => holder.firstChild.ariaLabel && cards.push(holder.firstChild.ariaLabel);
  new MutationObserver(note).observe(holder, { childList: true });
}"""


def test_a_peek_leaves_a_hint_lit(visit, site):
    child = with_a_guest(visit(), site, "roll")
    child.press("Give me a hint")
    child.hears("That car is yours!")
    child.press("Peek at your card")
    child.find(".secret-card").wait_for(state="detached")
    expect(child.find(".lit")).to_have_accessible_name("Drive the red heart car")
    child.hears("That car is yours!")
