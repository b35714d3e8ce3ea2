"""Browsers that will not store keys, lists or marks. For games, see test_static_storage.py."""

from playwright.sync_api import expect

from tests.support.practice import marks_of, practising, start_session, store_list
from tests.support.programs import wait_until
from tests.support.visitor import DROP_CONNECTION, LOSE_DATABASE, in_both_builds

ADA = [{"alias": "ada"}]
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""
FILL = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2)
    try { localStorage.other = (localStorage.other ?? "") + "x".repeat(size); } catch {}
}"""


def at_a_card(visit):
    child = store_list(visit(stored=practising()).arrive(), "☀️ sun", tries=3)
    return child.sit_with("treasure", ADA).ready()


@in_both_builds
def test_blocked_storage_is_told_of_at_once_and_the_child_still_plays(visit):
    child = visit(stored={})
    child.page.add_init_script(BLOCKED)
    expect(child.arrive().find(".unsaved")).to_contain_text("Nothing is being kept")
    child.press("Why?")
    expect(child.find("dialog")).to_contain_text("A reload loses it too")
    child.press(child.find("dialog button"))
    child.start("throttle").press("Roll")
    child.hears("Tap a die")
    child.page.reload()
    if child.site.is_server:
        expect(child.find(".waiting")).to_contain_text("The game is safe")
        child.forgive("401")
    else:
        child.hears("Tap a die")


def test_with_full_storage_a_child_and_her_game_outlast_a_reload_and_are_stored_later(visit):
    teacher = store_list(visit(stored=practising()).arrive(), "☀️ sun").go("practice")
    teacher.page.evaluate(FILL)
    teacher.page.get_by_label("The child\u2019s name").fill("Zoë")
    teacher.press("Add the child")
    expect(teacher.find(".unsaved")).to_contain_text("Nothing is being kept")
    start_session(teacher, "Zoë").start("treasure").press("Right")
    teacher.page.reload()
    teacher.hears("Zoë, take a card")
    expect(teacher.find(".unsaved")).to_be_visible()

    teacher.page.evaluate("localStorage.removeItem('other')")
    teacher.page.reload()
    teacher.ready()
    expect(teacher.find(".unsaved")).to_have_count(0)
    other_tab = teacher.in_another_tab().go("practice")
    other_tab.press(other_tab.button("How it went").last)
    expect(other_tab.find(".today")).to_have_text("Today: 1 try. 100% right.")


def test_a_mark_outlasts_a_dropped_connection(visit):
    child = at_a_card(visit)
    child.page.evaluate(DROP_CONNECTION)
    child.press("Right")
    wait_until(lambda: marks_of(child) == [("sun", "right")])
    expect(child.page.get_by_role("alert")).to_have_count(0)


def test_marks_are_carried_across_the_reload_that_cures_a_lost_database(visit):
    child = at_a_card(visit)
    child.page.evaluate(LOSE_DATABASE)
    child.press("Right")
    expect(child.find(".unsaved")).to_contain_text("marks are not being saved")
    child.press("Not yet")
    expect(child.go("results/ada").find("main")).to_contain_text("has stopped answering")
    child.go("").press("Why?")
    with child.page.expect_navigation():
        child.press("Reload")
    other_tab = child.in_another_tab()
    wait_until(lambda: marks_of(other_tab) == [("sun", "right"), ("sun", "not_yet")])
    expect(child.page.get_by_role("alert")).to_have_count(0)


def test_a_database_that_never_opens_is_told_of_and_the_child_still_plays(visit):
    child = visit(stored=practising())
    child.context.add_init_script("indexedDB.open = () => { throw new DOMException('no'); };")
    child.sit_with("treasure", ADA).hears("Ada, take a card")
    expect(child.find(".unsaved")).to_contain_text("marks are not being saved")
    expect(child.go("practice").find("main [role=alert]")).to_contain_text("private window")
