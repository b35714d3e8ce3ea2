"""Both games from the home screen to their end, by touch, by mouse and by keys alone."""

from itertools import product

from playwright.sync_api import expect

from playchest.games import GAMES
from tests.support.games import WITH_SCREEN
from tests.support.visitor import PHONE, QUICK, SKIP_LESSONS, TABLET, TITLES, shared_out

SHORT = QUICK | {"rules": {"throttle": {"track": 3}, "treasure": {"ogre_steps": 4}}}


@shared_out("game", *WITH_SCREEN)
def test_a_first_box_game_with_a_bot_by_touch_on_a_phone(visit, game):
    child = visit(PHONE, stored={"settings": {"pace": "quick"}}).arrive().start(game)
    end = child.play_to_the_end()
    assert end["over"]
    assert end["options"] == {option.name: option.default for option in GAMES[game].options}
    assert [bool(seat["bot"]) for seat in end["seats"]] == [False, True]

    child.press("Play again")
    expect(child.find(".table.over")).to_have_count(0)
    again = child.ready().snapshot()
    assert (again["id"] != end["id"], again["seats"], again["over"]) == (True, end["seats"], False)
    expect(child.button("Skip the lessons")).to_be_hidden()


@shared_out(
    "game, touch",
    ("treasure", True),
    ("throttle", False),
    more=[("treasure", False), ("throttle", True)],
)
def test_two_people_on_a_tablet_with_all_the_animations(visit, game, touch):
    stored = {"settings": SHORT, "taught": SKIP_LESSONS}
    pair = visit(TABLET, touch=touch, stored=stored, reduced_motion="no-preference").arrive()
    pair.start(game, "Take Robot out of the game", "Owl")
    assert pair.play_to_the_end()["over"]


@shared_out(
    "game, size",
    ("treasure", PHONE),
    ("throttle", TABLET),
    more=[("treasure", TABLET), ("throttle", PHONE)],
)
def test_by_keyboard_alone(visit, game, size):
    typist = visit(size, touch=False, stored={"settings": SHORT, "people": ["cat", "pig"]}).arrive()

    def reach_and_press(target):
        locator = typist.button(target) if isinstance(target, str) else target
        locator.wait_for()
        for _ in range(40):
            if locator.evaluate("element => element === document.activeElement"):
                return typist.page.keyboard.press("Enter")
            typist.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    typist.press = reach_and_press
    typist.press(TITLES[game])
    typist.press("Start the game")
    assert typist.play_to_the_end()["over"]
    expect(typist.page.get_by_role("log")).to_contain_text("Pig")


@shared_out("game, is_first_visit", *product(WITH_SCREEN, [True, False]))
def test_the_third_tap_is_the_first_move(visit, game, is_first_visit):
    stored = {} if is_first_visit else {"settings": QUICK}
    child = visit(PHONE, stored=stored).arrive().start(game)
    before = child.find(".words").text_content()
    child.press(child.find(".squares .lit, .main-slot button").first)
    expect(child.find(".words")).not_to_have_text(before)
    is_set_up = game == "treasure" and is_first_visit
    assert is_set_up or {"roll", "draw"} & set(child.snapshot()["log"])
