"""An action needs a press that began on that control after it appeared. One press is one action."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.games import TO_F6, TO_SNACK, draw, drive, hunt, lay, ogres, play, race
from tests.support.programs import wait_until
from tests.support.visitor import PHONE, QUICK, SKIP_LESSONS, TABLET, box_of

WORDS = {"taught": SKIP_LESSONS, "settings": QUICK | {"words": "sun, sock, soup"}}
DICE = "dice red blue green"

on_any_network = pytest.mark.parametrize("delay", [0, 450], ids=["quick", "slow"])


@pytest.fixture
def child(visit):
    """In no hurry, since what is tested is a matter of fractions of a second."""
    return partial(visit, size=PHONE, hurry=False)


def tables(visitor):
    return len(visitor.call("shelf")["tables"])


@on_any_network
def test_a_held_key_acts_once(child, site, delay):
    site.dice.script = [DICE]
    typist = child(touch=False).sit_at(race(open_cards=True)).slow_down(delay)
    expect(typist.button("Roll")).to_be_focused()
    typist.page.keyboard.down("Enter")
    expect(typist.button("Drive the red heart car")).to_be_focused()
    for _ in range(20):
        typist.page.keyboard.down("Enter")  # a key that is down already repeats
    typist.page.keyboard.up("Enter")
    expect(typist.find(".ready .main-slot .lit")).to_have_count(3)
    assert typist.snapshot()["log"][-1] == DICE
    typist.page.keyboard.press("Tab")
    typist.page.keyboard.press("Enter")
    typist.was_told("Fox drives the blue square car")


@on_any_network
@pytest.mark.parametrize("touch", [True, False], ids=["finger", "mouse"])
def test_a_double_tap_on_i_said_it_neither_rolls_nor_draws(child, delay, touch):
    for state, name in ((race(open_cards=True), "Roll"), (hunt(), "Take a card")):
        speaker = child(stored=WORDS, touch=touch).sit_at(state).slow_down(delay).stop_the_clock()
        speaker.tap_at(speaker.centre_of(speaker.button("I said it")), times=2)
        expect(speaker.button(name)).to_be_enabled()
        assert speaker.snapshot()["log"] == list(state.log)


def test_a_key_that_bounces_acts_once(visit):
    typist = visit(stored=WORDS, touch=False, hurry=False).sit_at(hunt()).stop_the_clock()
    for _ in range(2):
        typist.page.keyboard.press("Enter")
    expect(typist.button("Take a card")).to_be_enabled()
    assert "draw" not in typist.snapshot()["log"]


@on_any_network
def test_more_taps_on_the_green_button_leave_the_next_childs_word(child, delay):
    pair = child(stored=WORDS).sit_at(draw(hunt(), "bend")).slow_down(delay)
    pair.press(pair.square("A0"))
    pair.stop_the_clock().keep_tapping(pair.button("Lay the card"), until=pair.find(".word"))
    expect(pair.find(".word")).to_have_text("sun")
    expect(pair.button("I said it")).to_be_visible()


@on_any_network
def test_a_finger_that_is_still_tapping_dice_does_not_play_again(child, delay):
    nearly = play(drive(race(track=3), "red red red blue blue green"), "roll", "dice blue blue red")
    pair = child().sit_at(nearly).slow_down(delay).stop_the_clock()
    die = pair.button("Drive the blue square car").last
    pair.keep_tapping(die, until=pair.button("Play again"), every=550, more=6)
    assert (tables(pair), pair.snapshot()["over"]) == (1, True)
    pair.page.clock.resume()
    pair.press("Play again")
    pair.hears("look at your secret card")


def mash_enter(typist, until, more):
    def press_and_pause():
        typist.page.keyboard.press("Enter")
        typist.page.clock.run_for(400)
        return until.count()

    wait_until(press_and_pause)
    for _ in range(more):
        press_and_pause()


def test_mashing_enter_plays_no_die_before_it_could_be_seen(child, site):
    site.dice.script = [DICE]
    typist = child(touch=False).sit_at(race(open_cards=True)).stop_the_clock()
    mash_enter(typist, until=typist.find(".piece.lit"), more=3)
    assert typist.snapshot()["log"][-1] == DICE


def test_mashing_enter_never_gives_up_or_plays_again(child):
    for state, last in ((lay(hunt(), "A0 NW"), "End the game"), (ogres(hunt(), 8), "Play again")):
        typist = child(touch=False).sit_at(state).stop_the_clock()
        mash_enter(typist, until=typist.button(last), more=25)
        assert typist.snapshot()["over"] == (last == "Play again")
        assert typist.snapshot()["log"] == list(state.log)
        typist.page.keyboard.press("Tab")
        expect(typist.button("Play again")).to_be_focused()


@pytest.mark.smoke
def test_a_tap_counts_though_it_slides_and_a_thumb_rests_on_the_edge(child, site):
    site.dice.script = [DICE]
    holder = child().sit_at(race(open_cards=True))
    thumb, roll = {"x": 3, "y": 330, "id": 1}, holder.centre_of(holder.button("Roll")) | {"id": 2}
    holder.finger("touchStart", thumb | {"y": 300})
    holder.finger("touchMove", thumb)
    holder.finger("touchStart", thumb, roll)
    roll["y"] -= 40
    holder.finger("touchMove", thumb, roll)
    holder.finger("touchEnd", roll)
    holder.was_told("Fox rolls")


def test_two_children_at_once_play_one_move(child):
    state = ogres(lay(hunt(players=1), TO_SNACK), 2)
    pair = child().sit_at(state)
    names = ("Take a card", "Give the snack")
    first, second = (
        pair.centre_of(pair.button(name)) | {"id": at} for at, name in enumerate(names)
    )
    pair.finger("touchStart", first, second)
    pair.finger("touchEnd", first)
    pair.was_told("Fox draws")
    pair.ready().finger("touchEnd")
    assert "feed" not in pair.snapshot()["log"]
    expect(pair.button("Give the snack")).to_be_visible()


def test_a_child_who_never_stops_tapping_gets_through_in_the_end(visit, site):
    site.dice.script = [DICE]
    masher = visit(hurry=False).sit_at(race(open_cards=True)).stop_the_clock()
    masher.keep_tapping(masher.button("Roll"), until=masher.find(".taken"), more=0)
    assert masher.snapshot()["log"][4].startswith("move")


@on_any_network
def test_play_on_from_here_makes_one_game_however_it_is_tapped(child, delay):
    parent = child().sit_at(lay(hunt(), f"{TO_F6}, F7 NE, END EW"))
    parent.press("Review")
    play_on = parent.button("Try it from here, with the same cards").first
    play_on.scroll_into_view_if_needed()
    parent.slow_down(delay).stop_the_clock()
    # Taps so far apart are presses of their own. The first must still be the only one to act.
    parent.keep_tapping(play_on, until=parent.find(".table"), every=700 if delay else 150, more=0)
    assert tables(parent) == 2


@on_any_network
def test_letting_go_of_a_shared_peek_taps_nothing_underneath(child, delay):
    pair = child(size=TABLET).sit_at(play(race(), "roll", DICE)).slow_down(delay)
    pair.press("Peek at your card")
    eye = pair.button("Hold or tap to see the card")
    eye.hover()
    spot = pair.centre_of(eye)
    spot["y"] = box_of(eye)["y"] + 8  # where the board lies behind it
    pair.page.evaluate(PUT_CAR_UNDER, spot)
    pair.stop_the_clock().finger("touchStart", spot)
    pair.run_until(pair.find(".secret-card [role=img]"))
    pair.page.clock.run_for(1000)
    pair.finger("touchEnd")
    expect(pair.find("dialog")).to_have_count(0)
    expect(pair.find(".ready .main-slot .lit")).to_have_count(3)
    assert pair.snapshot()["log"][-1] == DICE
    pair.hears("Pick a colour")  # and not what a poked car says


PUT_CAR_UNDER = """({ x, y }) => {
  const car = document.querySelector('[data-car="red"]');
  const point = new DOMPoint(x, y).matrixTransform(car.ownerSVGElement.getScreenCTM().inverse());
  car.style.transform = `translate(${point.x}px, ${point.y}px) scale(3)`;
}"""


def test_a_press_that_began_before_a_control_was_offered_does_nothing(visit, site):
    site.dice.script = [DICE]
    pair = visit(hurry=False).sit_at(race(open_cards=True)).stop_the_clock()
    pair.press("Roll")
    pair.finger("touchStart", pair.centre_of(pair.find('[data-car="red"] .body')))
    pair.run_until(pair.button("Drive the red heart car"))
    pair.finger("touchEnd")
    expect(pair.find(".tap-shield")).to_be_attached()
    expect(pair.find(".ready .main-slot .lit")).to_have_count(3)
    assert pair.snapshot()["log"][-1] == DICE


def test_a_double_tap_chooses_a_square_and_later_taps_may_turn_the_card_quickly(visit):
    child = visit(hurry=False).sit_at(draw(lay(hunt(), "A0 ES"), "fork")).stop_the_clock()
    spot, turnings = child.centre_of(child.square("B0")), child.page.get_by_text("On B0, a path")
    child.tap_at(spot, times=2)
    expect(turnings).to_have_count(1)
    for times in (1, 3):
        child.page.clock.run_for(1000)
        child.tap_at(spot, times)
    expect(turnings).to_have_count(5)
