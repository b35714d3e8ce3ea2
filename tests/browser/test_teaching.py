"""The lessons and the teaching hand never mislead."""

import pytest
from playwright.sync_api import expect

import playchest
from playchest.ai.hint import suggestion_as_json
from tests.support.games import TO_F6, draw, hunt, lay, play, race
from tests.support.visitor import PHONE, QUICK, shared_out, within_the_page

FIRST_GAME = {"settings": QUICK}
NEXT_TAP = "() => document.querySelector('.over.ready, .ready [data-pointed]')"
PAINTS = """async () => {
  const { CARS } = await import("./games/throttle/art.js");
  const art = document.querySelector(".overlay > .art").innerHTML;
  return Object.keys(CARS).filter((colour) => art.includes(`fill="${CARS[colour].paint}"`));
}"""


@shared_out("game", "treasure", "throttle")
def test_every_choice_that_the_hand_points_at_is_steadys(visit, game):
    child = visit(PHONE, stored={"settings": QUICK | {"rules": {"throttle": {"track": 4}}}})
    child.arrive().start(game)
    while child.page.wait_for_function(NEXT_TAP).get_attribute("data-pointed") is not None:
        if child.button("Play on anyway").count():
            break
        child.press(child.find("[data-pointed]"))

    state, choices = playchest.read_record(child.call("record", child.snapshot()["id"])), 0
    then = state.game.start()
    for move in state.log:
        if then.actor == 0 and len(set(then.moves()) - {"feed"}) > 1:
            assert move in suggestion_as_json(then.view(0))["moves"]
            choices += 1
        then = then.play(move)
    assert choices >= 4


@within_the_page
def test_the_hand_points_at_no_choice_outside_lessons_or_where_it_would_tell_a_secret(visit):
    dice = play(race(), "roll", "dice red green yellow")
    for child, state in ((visit(), draw(lay(hunt(), "A0 ES"), "fork")), (visit(stored={}), dice)):
        child.sit_at(state)
        expect(child.find(".lit").nth(1)).to_be_visible()
        expect(child.find("[data-pointed], .hand:visible")).to_have_count(0)


@within_the_page
def test_the_hand_leads_back_from_a_ruinous_turning_and_the_tick_does_not_glow(visit):
    child = visit(stored=FIRST_GAME).sit_at(draw(lay(hunt(), "A0 EW"), "bend"))
    for _ in range(2):
        child.press(child.square("B0"))
    child.hears("could not win any more")
    expect(child.button("Lay the card")).not_to_contain_class("lit")
    expect(child.find("[data-pointed]")).to_have_attribute("data-square", "B0")
    child.press(child.find("[data-pointed]"))
    expect(child.find("[data-pointed]")).to_have_accessible_name("Lay the card")


@within_the_page
def test_a_square_offers_a_sensible_turning_first(visit):
    child = visit().sit_at(draw(lay(hunt(), "A0 ES"), "fork"))
    child.press(child.square("B0"))
    child.was_told("On B0, a path leads right, down and left.")


@within_the_page
def test_a_square_where_the_card_could_only_lose_does_not_glow(visit):
    two_keys_short = lay(hunt(straights=20), "A0 EW, B0 EW, C0 EW, D0 EW, E0 EW, F0 SW")
    beside_end = lay(two_keys_short, "F1 NS, F2 NS, F3 NS, F4 NS, F5 NSW, F6 NSW, F7 NE")
    child = visit().sit_at(draw(beside_end, "bend"))
    expect(child.square("E5")).to_contain_class("lit")
    expect(child.square("END")).to_have_class("open")


@within_the_page
def test_the_tick_is_never_the_picture_for_laying_a_ruinous_card(visit):
    child = visit().sit_at(draw(lay(hunt(), TO_F6), "bend"))
    for _ in range(2):
        child.press(child.square("F7"))
    tick = child.button("Lay the card").inner_html()
    child.press("Lay the card")
    expect(child.find("dialog button")).to_have_count(2)
    assert tick not in child.find("dialog").inner_html()


@within_the_page
@pytest.mark.parametrize(
    ("seats", "shown"), [([{}, {"bot": "gentle"}], ["green", "orange"]), ([{}, {}], [])]
)
def test_the_first_lesson_shows_the_childs_own_card_or_none(visit, site, seats, shown):
    site.dice.script = ["deal green orange", "deal red blue"]
    child = visit(stored={}).sit_with("throttle", seats).ready()
    assert child.page.evaluate(PAINTS) == shown
