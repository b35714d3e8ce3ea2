"""A child is her profile: whatever she is called or looks like, her marks are hers."""

from playwright.sync_api import expect

from tests.support.practice import (
    ADA,
    BEN,
    marks_of,
    practising,
    start_session,
    store_list,
    store_tries,
)
from tests.support.programs import wait_until
from tests.support.visitor import PHONE, QUICK, TITLES, box_of

NAME = "The child\u2019s name"
CONFIRM_COMPOSITION = """(field) => field.dispatchEvent(
  new KeyboardEvent("keydown", { key: "Enter", isComposing: true }))"""


def with_two_children(visit, *children):
    teacher = visit(PHONE, stored=practising(*(children or (ADA, BEN)))).arrive()
    return store_list(teacher, "☀️ sun", "🧦 sock")


def test_the_hand_teaches_each_child_who_taps_an_animal(visit):
    family = visit(stored={"settings": QUICK}).arrive().start("throttle")
    family.press("Skip the lessons")
    family.arrive().start("treasure", "Owl", "Fox").arrive().start("throttle", "New game")
    expect(family.find(".hand")).to_be_visible()
    family.arrive().start("throttle", "New game", "Fox", "Owl")
    expect(family.button("Skip the lessons")).to_be_hidden()


def test_a_therapist_goes_from_one_childs_game_to_the_next_in_three_taps(visit):
    teacher = start_session(with_two_children(visit), "Ada")
    teacher.start("treasure", "Another animal for Ada").press("Right")
    teacher.press("Note, and next child")
    teacher.page.get_by_label("Note on this session with Ada").fill("Tired today")
    for name in ("Ben", TITLES["throttle"]):
        teacher.press(name)
    teacher.hears("Ben, say the word")
    teacher.press("Not yet")
    wait_until(lambda: marks_of(teacher, "ben") == [("sun", "not_yet")])

    teacher.arrive()
    expect(teacher.find(".resume")).to_have_accessible_name(f"Go on playing: {TITLES['throttle']}")
    teacher.go("child/ada").page.get_by_label(NAME).fill("Eve")
    teacher.press("Change the name")
    start_session(teacher, "Eve").press(f"Go on playing: {TITLES['treasure']}")
    teacher.hears("Eve, take a card")
    assert (teacher.snapshot()["seats"][0]["picture"], marks_of(teacher)) == (
        "rabbit",
        [("sun", "right")],
    )
    expect(teacher.go("results/ada").find("textarea")).to_have_value("Tired today")


def test_a_removed_child_does_not_come_back_with_her_game(visit):
    teacher = start_session(with_two_children(visit), "Ada").start("treasure")
    table = teacher.page.url
    teacher.go("child/ada").press("Remove the child")
    teacher.press("Delete")
    expect(teacher.find(".children > div")).to_have_count(1)
    teacher.page.goto(table)
    expect(teacher.find("dialog")).to_contain_text("who is playing as Fox?")
    teacher.press("None of these")
    teacher.hears("Fox, take a card")
    teacher.page.reload()
    expect(teacher.ready().go("practice").find(".children h3")).to_have_text(["Ben"])


def test_a_name_typed_at_a_seat_is_taken_for_a_listed_child_only_if_a_grown_up_says_so(visit):
    teacher = with_two_children(visit)
    teacher.press(TITLES["treasure"])
    teacher.page.get_by_label("Name for Fox").fill("ben")
    for name in ("Start the game", "Yes, it is Ben", "Right"):
        teacher.press(name)
    wait_until(lambda: marks_of(teacher, "ben") == [("sun", "right")])


def test_two_children_of_one_name_are_put_together_only_if_a_grown_up_says_so(visit):
    twins = (ADA, BEN | {"name": "ada"})
    for answer, left in (("Two children", 2), ("The same child", 1)):
        teacher = with_two_children(visit, *twins)
        store_tries(
            teacher, *({"child": each, "mark": "right", "at": 1} for each in ("ada", "ben"))
        )
        teacher.go("practice").press(answer)
        expect(teacher.button(answer)).to_have_count(0)
        expect(teacher.find(".children > div")).to_have_count(left)
        assert len(marks_of(teacher)) == 3 - left


def test_a_childs_own_switches_come_and_go_with_her_session(visit):
    teacher = with_two_children(visit).go("child/ben")
    teacher.press(teacher.page.get_by_label("settings of their own"))
    teacher.press(teacher.page.get_by_role("radio", name="Two switches"))
    for name, frames in (("Ben", 1), ("Ada", 0)):
        expect(start_session(teacher, name).find(".box")).to_have_count(2)
        expect(teacher.find("[data-scanned]")).to_have_count(frames)


def test_the_enter_that_confirms_an_input_methods_word_adds_no_child(visit):
    teacher = visit().arrive("practice")
    field = teacher.page.get_by_label(NAME)
    field.fill("やま")
    field.evaluate(CONFIRM_COMPOSITION)
    field.fill("山田")
    field.press("Enter")
    expect(teacher.find(".children h3")).to_have_text(["山田"])


def test_the_first_list_is_for_every_child_who_has_no_words(visit):
    teacher = visit(PHONE, stored={"children": [ADA | {"list": ""}, BEN | {"list": ""}]})
    rows = teacher.arrive("practice").find(".children .child")
    expect(rows).to_contain_text(["No words yet"] * 2)
    for name in ("Add a starter list", "K at the end 8 cards"):
        teacher.press(name)
    expect(rows).to_contain_text(["K at the end"] * 2)


def test_whoever_plays_along_is_not_marked_once_the_session_has_lapsed(visit):
    stored = practising(ADA) | {"practice": {"marking": False, "others": "s"}}
    teacher = start_session(store_list(visit(stored=stored).arrive(), "☀️ sun"), "Ada")
    teacher.start("treasure", "Take Robot out of the game", "Owl")
    teacher.page.evaluate("localStorage.removeItem('playchest.session')")
    teacher.press("Right")
    while teacher.ready().snapshot()["view"]["turn"] == 0:
        teacher.do_what_is_lit()
    teacher.hears("Owl, say the word")
    expect(teacher.button("Right")).to_have_count(0)


def test_faces_stay_in_sight_beside_all_of_a_grown_ups_buttons(visit):
    teacher = start_session(with_two_children(visit, ADA | {"taught": {}}), "Ada")
    teacher.press(TITLES["treasure"])
    for name in ("Owl", "Pig", "Cat", "Start the game"):
        teacher.press(name)
    expect(teacher.find(".roster li")).to_have_count(5)
    assert min(box_of(face)["width"] for face in teacher.find(".roster li").all()) >= 22
