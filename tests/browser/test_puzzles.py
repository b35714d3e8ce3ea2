"""The trail of puzzles, as a child and a grown-up meet it."""

import json
import re

from playwright.sync_api import expect

from playchest.puzzles.trail import trail_of
from tests.support.games import TO_F6, hunt, lay
from tests.support.practice import ADA, marks_of, practising, start_session, store_list
from tests.support.programs import wait_until
from tests.support.visitor import LISTEN, PHONE, QUICK, TITLES, in_both_builds

SOLVED = {"hints": 0, "slips": 0}
WRITE_BACKUP = "import('./features/backup/file.js').then((file) => file.writeBackup())"
RESTORE = (
    "(text) => import('./features/backup/file.js').then((m) => m.restoreBackup(JSON.parse(text)))"
)


def progress_of(visitor, animal="fox"):
    children = json.loads(visitor.page.evaluate("localStorage['playchest.children']"))
    return next(child for child in reversed(children) if child["picture"] == animal)["puzzles"]


def at_stone(visitor, place):
    visitor.follow_link(f"puzzle/{place}").find(".puzzle.ready:not([data-leaving])").wait_for()
    return visitor


def solve_by_hints(child):
    """Ask twice wherever there is a bulb, and tap what then glows."""
    while not child.ready().find(".over").count():
        for _ in range(2 * child.button("Give me a hint").count()):
            child.press("Give me a hint")
        child.press(child.find(":is(.main-slot, .squares) .lit").first)


@in_both_builds
def test_a_new_child_goes_from_the_home_screen_to_her_first_stars(visit):
    child = visit(PHONE, stored={"settings": QUICK})
    child.page.add_init_script(LISTEN)
    child.arrive().press("Puzzles")
    child.press(child.find(".stone.lit"))
    for _ in range(2):
        child.press(child.ready().find("[data-pointed]"))
        child.press("Go on")
    expect(child.page).to_have_url(re.compile("throttle-colour-3"))
    assert "Get both over the finish line" in str(child.page.evaluate("heard.words"))
    child.press("Back")
    expect(child.button("Puzzle 2, solved")).to_be_visible()
    expect(child.button("The next stage")).to_have_count(0)

    child.press("Fox is playing. Choose someone else")
    child.press("Owl")
    expect(child.button("Puzzle 1")).to_have_class(re.compile("lit"))
    assert progress_of(child) == {"throttle-colour-1": SOLVED, "throttle-colour-2": SOLVED}


def test_a_wrong_move_is_played_out_and_she_tries_again_in_place_after_a_reload_too(visit):
    child = at_stone(visit(PHONE).arrive(), "treasure-key-1")
    [puzzle] = [each for each in trail_of("treasure") if each["id"] == "key-1"]
    expect(child.find(".to-come li")).to_have_count(len(puzzle["chance"]))
    while (ways := child.ready().find(".main-slot .lit")).count() == 1:
        child.press(ways)
    board = child.find("section.unseen").text_content()
    expect(child.find(".doubtful")).to_have_count(0)

    child.press("Give me a hint")
    expect(child.find(".rings rect")).to_have_count(1)
    expect(ways).to_have_count(2)
    child.press("Give me a hint")
    expect(ways).to_have_count(1)
    child.press(child.find(".main-slot .held:not(.lit)"))
    child.hears("Try again!")
    assert child.find("section.unseen").text_content() != board
    child.press("Try again")
    expect(child.find("section.unseen")).to_have_text(board)
    child.page.reload()
    expect(child.find("section.unseen")).to_have_text(board)
    solve_by_hints(child)
    assert progress_of(child) == {"treasure-key-1": {"hints": 2, "slips": 1}}


def test_the_snack_a_fork_and_a_robots_turn_can_be_played_and_a_lost_answer_costs_nothing(visit):
    child = visit(PHONE).arrive()
    for place in ("treasure-feed-2", "treasure-fork-2", "throttle-plan-3"):
        at_stone(child, place).lose_next_answer("tries")
        solve_by_hints(child)
        assert progress_of(child)[place]["slips"] == 0
    child.forgive("ERR_FAILED")


def test_a_square_is_found_by_its_letter_and_number_with_the_keyboard(visit):
    child = at_stone(visit(touch=False).arrive(), "treasure-find-C1")
    child.key("Enter")
    child.hears("That is A\u00a01")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        child.key(key)
    expect(child.button("Go on")).to_be_visible()
    assert progress_of(child) == {"treasure-find-C1": {"hints": 0, "slips": 1}}


def test_one_switch_leads_from_the_trail_through_two_puzzles(visit):
    child = visit(PHONE, stored={"settings": QUICK | {"switches": 1}}, hurry=False)
    child.stop_the_clock().arrive().follow_link("trail/treasure")

    def press_what_is_scanned_first():
        child.run_until(child.find("[data-scanned]"))
        child.page.keyboard.down("Space")
        child.page.clock.run_for(50)
        child.page.keyboard.up("Space")
        child.page.clock.run_for(700)
        return "join-3" in child.page.url

    wait_until(press_what_is_scanned_first)
    assert list(progress_of(child)) == ["treasure-join-1", "treasure-join-2"]


def test_a_word_comes_before_each_puzzle_and_the_grown_up_sees_and_keeps_the_progress(visit):
    tablet = store_list(visit(stored=practising()).arrive(), "☀️ sun", "🧦 sock")
    start_session(tablet, "Ada").press("Puzzles")
    tablet.press(tablet.find(".stone.lit"))
    tablet.press("Right")
    tablet.press(tablet.find(".main-slot .piece.lit"))
    tablet.press("Go on")
    tablet.press("Right")
    solve_by_hints(tablet)
    assert marks_of(tablet) == [("sun", "right"), ("sock", "right")]

    stages = tablet.go("puzzles").find(".stage-report li")
    expect(stages.first).to_contain_text("Solved: 2 of 6. At the first try: 1. With hints: 1.")
    tablet.press("Open: Use a fork")
    expect(tablet.button("Open: Use a fork")).to_have_count(0)
    expect(tablet.go("trail/treasure-fork").find("h1")).to_have_text("Use a fork")

    own = {"treasure-join-1": SOLVED}
    other = visit(stored=practising(ADA | {"puzzles": own})).arrive("grown-ups")
    other.page.evaluate(RESTORE, tablet.page.evaluate(WRITE_BACKUP))
    assert progress_of(other) == progress_of(tablet) | own


def test_a_station_is_one_trail_that_starts_afresh_for_each_child(visit):
    tablet = visit().arrive("grown-ups/station")
    tablet.press(tablet.page.get_by_label("The trail of puzzles"))
    tablet.press(tablet.find("section .strong").first)
    for _ in range(2):
        tablet.press(TITLES["throttle"])
        expect(tablet.button("The next stage")).to_be_visible()
        tablet.press("Puzzle 1")
        solve_by_hints(tablet)
        tablet.press("Back")
        expect(tablet.button("Puzzle 1, solved")).to_be_visible()
        tablet.press("Home")
    assert "colour" not in tablet.page.evaluate("localStorage['playchest.children']")


@in_both_builds
def test_a_costly_choice_in_a_review_is_offered_as_a_puzzle(visit):
    child = visit().sit_at(lay(hunt(free_discard=True), f"{TO_F6}, F7 NW"))
    child.go(f"review/{child.snapshot()['id']}").press("Solve it as a puzzle")
    child.hears("get stuck")
    solve_by_hints(child)
    child.press("Go on")
    expect(child.find(".verdict")).to_be_visible()


def test_a_booklet_prints_on_as_many_pages_as_it_says_with_any_margins(visit):
    parent = visit(is_painted=True).arrive("booklet/treasure-fork")
    expect(parent.button("Print 3 pages")).to_be_visible()
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "20mm")
    for paper in ("A4", "Letter"):
        assert parent.page.pdf(format=paper, margin=margin).count(b"/Type /Page\n") == 3
