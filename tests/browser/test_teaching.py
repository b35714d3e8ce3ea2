"""A first game explains itself, and its lessons and its hand never mislead."""

from playwright.sync_api import expect

from tests.support.games import TO_F6, TO_SNACK, draw, hunt, lay, ogres, play, race
from tests.support.visitor import LISTEN, PHONE

ROBOT = {"bot": "steady"}


def told(visitor):
    return visitor.page.get_by_role("log").locator("p").all_text_contents()


def test_a_first_race_shows_its_goal_and_teaches_by_hand_and_voice_until_that_is_skipped(visit):
    child = visit(stored={})
    child.page.add_init_script(LISTEN)
    child.arrive().start("throttle")
    expect(child.find(".hand")).to_be_visible()
    assert child.page.evaluate("heard.words")[-3:] == [
        "en: These two cars are yours!",
        "en: Get both over the finish line first, and you win!",
        "en: Fox, roll the dice!",
    ]
    child.press("Skip the lessons")
    expect(child.find(".hand")).to_be_hidden()
    child.page.reload()
    expect(child.ready().find(".hand")).to_be_hidden()
    assert told(child) == ["Fox, roll the dice!"]

    child.arrive("grown-ups/rules").press("Teach the games again")
    expect(child.find("main")).to_contain_text("The next games will teach themselves.")
    child.arrive().start("throttle", "New game").was_told("These two cars are yours!")


def test_a_first_hunt_opens_with_its_goal_and_one_picture_plays_it_again(visit):
    goal = ["starts at the flag", "three keys", "on to the treasure", "The Ogre wants"]
    child = visit(PHONE, stored={}).arrive().start("treasure")
    child.press("Show how to win")
    expect(child.page.get_by_role("log").get_by_text(goal[-1])).to_have_count(2)
    expect(child.ready().find(".tour, .overlay")).to_have_count(0)
    assert [part for line in told(child) for part in goal if part in line] == goal * 2
    assert "draw" not in child.snapshot()["log"]


def test_a_tap_skips_the_goal_and_plays_no_move(visit):
    child = visit(PHONE, stored={}, hurry=False).sit_with("treasure", [{}, ROBOT])
    child.find(".tour").wait_for()
    child.tap_at(child.centre_of(child.find(".main-slot")))
    child.hears("take a card")
    assert not any("treasure" in line for line in told(child))
    assert "draw" not in child.snapshot()["log"]


def test_a_lesson_that_the_first_game_had_no_occasion_for_is_told_once_in_a_later_one(visit):
    child = visit(stored={}).sit_at(ogres(hunt(), 7).play("draw").play("card ogre"))
    child.play_to_the_end()
    for times in (1, 0):
        child.sit_at(ogres(lay(hunt(), TO_SNACK), 2))
        assert sum("We have a snack!" in line for line in told(child)) == times


def test_a_child_who_does_nothing_is_nudged_after_20_seconds(visit):
    child = visit(hurry=False).stop_the_clock().sit_at(hunt())
    nudges = []
    for seconds in (19, 2):
        child.page.clock.run_for(seconds * 1000)
        nudges.append(sum("take a card" in line for line in told(child)) - 1)
    assert nudges == [0, 1]
    expect(child.find(".hand")).to_be_visible()


def test_those_who_covered_their_eyes_are_told_and_shown_to_open_them(visit):
    pair = visit(hurry=False).sit_at(race()).stop_the_clock()
    pair.press("Peek at your card")
    pair.page.keyboard.press("Escape")
    expect(pair.find(".all-clear")).to_have_text("Open your eyes!")
    pair.was_told("Open your eyes!")


def test_a_poked_face_or_ogre_reacts_and_plays_no_move(visit):
    child = visit(hurry=False).sit_at(draw(hunt(), "ogre")).stop_the_clock()
    for poked in (child.find(".roster li").last, child.find(".board .rival")):
        before = poked.inner_html()
        child.press(poked)
        assert poked.inner_html() != before
        child.page.clock.run_for(2000)
    assert child.snapshot()["log"][-1] == "card ogre"


def test_the_hand_points_at_no_choice_outside_lessons_or_where_it_would_tell_a_secret(visit):
    dice = play(race(), "roll", "dice red green yellow")
    for child, state in ((visit(), draw(lay(hunt(), "A0 ES"), "fork")), (visit(stored={}), dice)):
        child.sit_at(state)
        expect(child.find(".lit").nth(1)).to_be_visible()
        expect(child.find("[data-pointed], .hand:visible")).to_have_count(0)


def test_the_tick_is_never_the_picture_for_laying_a_ruinous_card(visit):
    child = visit().sit_at(draw(lay(hunt(), TO_F6), "bend"))
    tick = child.button("Lay the card").locator(".art").last.inner_html()
    child.press(child.find(".doubtful"))
    assert tick not in child.find(".main-slot").inner_html()
    child.press("Lay the card")
    expect(child.find("dialog button")).to_have_count(2)
    assert tick not in child.find("dialog").inner_html()
