"""The lessons and the teaching hand never mislead."""

from playwright.sync_api import expect

from tests.support.games import TO_F6, draw, hunt, lay, play, race


def test_the_hand_points_at_no_choice_outside_lessons_or_where_it_would_tell_a_secret(visit):
    dice = play(race(), "roll", "dice red green yellow")
    for child, state in ((visit(), draw(lay(hunt(), "A0 ES"), "fork")), (visit(stored={}), dice)):
        child.sit_at(state)
        expect(child.find(".lit").nth(1)).to_be_visible()
        expect(child.find("[data-pointed], .hand:visible")).to_have_count(0)


def test_the_tick_is_never_the_picture_for_laying_a_ruinous_card(visit):
    child = visit().sit_at(draw(lay(hunt(), TO_F6), "bend"))
    for _ in range(2):
        child.press(child.square("F7"))
    tick = child.button("Lay the card").inner_html()
    child.press("Lay the card")
    expect(child.find("dialog button")).to_have_count(2)
    assert tick not in child.find("dialog").inner_html()
