"""The lessons and the teaching hand never mislead."""

from playwright.sync_api import expect

import playchest
from playchest.ai.hint import suggestion_as_json
from tests.support.games import TO_F6, draw, hunt, lay, play, race
from tests.support.visitor import PHONE, QUICK, shared_out, within_the_page

NEXT_TAP = "() => document.querySelector('.over.ready, .ready [data-pointed]')"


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
def test_the_tick_is_never_the_picture_for_laying_a_ruinous_card(visit):
    child = visit().sit_at(draw(lay(hunt(), TO_F6), "bend"))
    for _ in range(2):
        child.press(child.square("F7"))
    tick = child.button("Lay the card").inner_html()
    child.press("Lay the card")
    expect(child.find("dialog button")).to_have_count(2)
    assert tick not in child.find("dialog").inner_html()
