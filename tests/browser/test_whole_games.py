"""Both games from the home screen to their end, by touch, by mouse and by keys alone."""

import pytest
from playwright.sync_api import expect

import playchest
from playchest.ai.hint import suggestions
from playchest.games import GAMES
from tests.support.games import WITH_SCREEN
from tests.support.visitor import PHONE, PHONE_SIDEWAYS, QUICK, SKIP_LESSONS, TABLET, TITLES

SHORT = QUICK | {"rules": {"throttle": {"track": 3}, "treasure": {"ogre_steps": 4}}}
NEXT_TAP = "() => document.querySelector('.over.ready, .ready [data-pointed]')"


def choices_of_steady(state):
    """How many real choices the first seat has made, all of which must be `steady`'s."""
    then, count = state.game.start(), 0
    for move in state.log:
        if then.actor == 0 and len(set(then.moves()) - {"feed"}) > 1:
            assert move in suggestions(then.view(0))
            count += 1
        then = then.play(move)
    return count


@pytest.mark.smoke
@pytest.mark.parametrize(
    ("site", "game"), [("server", "throttle"), ("static", "treasure")], indirect=["site"]
)
def test_a_first_box_game_with_a_bot_by_following_the_hand_on_a_phone(visit, game):
    child = visit(PHONE, stored={"settings": {"pace": "quick"}}).arrive().start(game)
    while child.page.wait_for_function(NEXT_TAP).get_attribute("data-pointed") is not None:
        if child.button("Play on anyway").count():
            break
        child.press(child.find("[data-pointed]"))
    end = child.play_to_the_end()
    assert end["over"]
    assert end["options"] == {option.name: option.default for option in GAMES[game].options}
    assert [bool(seat["bot"]) for seat in end["seats"]] == [False, True]
    assert choices_of_steady(playchest.read_record(child.call("record", end["id"]))) >= 4

    child.press("Play again")
    expect(child.find(".table.over")).to_have_count(0)
    again = child.ready().snapshot()
    assert (again["id"] != end["id"], again["seats"], again["over"]) == (True, end["seats"], False)
    expect(child.button("Skip the lessons")).to_be_hidden()


def play_as_two_people(pair, game):
    pair.arrive().start(game, "Take Robot out of the game", "Owl")
    assert pair.play_to_the_end()["over"]


@pytest.mark.parametrize("game", WITH_SCREEN)
def test_two_people_by_touch_in_the_oldest_browser_with_all_the_animations(visit, game):
    stored = {"settings": SHORT, "taught": SKIP_LESSONS}
    pair = visit(PHONE_SIDEWAYS, stored=stored, reduced_motion="no-preference")
    play_as_two_people(pair.on_an_old_ipad(), game)


@pytest.mark.parametrize(
    ("site", "game"), [("static", "throttle"), ("server", "treasure")], indirect=["site"]
)
def test_two_people_by_mouse_on_a_tablet(visit, game):
    play_as_two_people(visit(touch=False, stored={"settings": SHORT, "taught": SKIP_LESSONS}), game)


@pytest.mark.parametrize(("game", "size"), [("treasure", PHONE), ("throttle", TABLET)], ids=str)
def test_by_keyboard_alone(visit, game, size):
    typist = visit(size, touch=False, stored={"settings": SHORT, "people": ["cat", "pig"]}).arrive()

    def reach_and_press(target):
        locator = typist.button(target) if isinstance(target, str) else target
        locator.wait_for()
        for _ in range(40):
            if locator.evaluate("element => element === document.activeElement"):
                return typist.key("Enter")
            typist.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    typist.press = reach_and_press
    typist.press(TITLES[game])
    typist.press("Start the game")
    assert typist.play_to_the_end()["over"]
    expect(typist.page.get_by_role("log")).to_contain_text("Pig")


@pytest.mark.parametrize("game", WITH_SCREEN)
@pytest.mark.parametrize("is_first_visit", [True, False])
def test_the_third_tap_is_the_first_move(visit, game, is_first_visit):
    stored = {} if is_first_visit else {"settings": QUICK}
    child = visit(PHONE, stored=stored).arrive().start(game)
    before = child.find(".words").text_content()
    child.press(child.find(".squares .lit, .main-slot button").first)
    expect(child.find(".words")).not_to_have_text(before)
    assert {"roll", "draw"} & set(child.snapshot()["log"])
