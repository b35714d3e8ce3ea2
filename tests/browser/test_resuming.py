"""Coming back to a game, after whatever happened to the page or the server."""

import pytest
from playwright.sync_api import expect

from playchest import write_record
from playchest.tables.shelf import SHELF_PAGE
from tests.support.games import hunt, ogres, race
from tests.support.server import QUIET
from tests.support.tables import Device
from tests.support.visitor import TITLES, in_both_builds


def dice_in_tray(visitor):
    visitor.hears("Pick a colour")
    return visitor.find(".main-slot").inner_html()


@in_both_builds
def test_a_game_goes_on_after_a_reload_and_from_the_home_screen(visit):
    child = visit().arrive().start("throttle")
    child.press("Roll")
    dice = dice_in_tray(child)
    child.page.reload()
    assert dice_in_tray(child) == dice
    child.press("Home")
    child.page.reload()
    child.press("Go on playing: Hit the Throttle!")
    assert dice_in_tray(child) == dice


@in_both_builds
def test_the_two_learnt_taps_ask_before_they_hide_a_running_game(visit):
    child = visit().arrive().start("throttle")
    running = child.snapshot()["id"]
    for name in ("Home", TITLES["throttle"]):
        child.press(name)
    child.press(child.find("dialog .lit"))
    assert child.ready().snapshot()["id"] == running
    child.press("Home")
    assert child.start("throttle", "New game").snapshot()["id"] != running
    child.press("Home")
    assert child.start("treasure").snapshot()["game"] == "treasure"


@in_both_builds
def test_no_newer_game_or_opened_record_hides_a_childs_game(visit):
    child = visit().arrive().start("treasure")
    own = child.snapshot()["id"]
    for state in [ogres(hunt(ogre_steps=4), 4), race()] * (SHELF_PAGE + 1) + [hunt()]:
        child.call("openRecord", write_record(state))
    child.press("Home")
    child.press(f"Go on playing: {TITLES['treasure']}")
    assert child.ready().snapshot()["id"] == own
    expect(child.go("shelf").find(".shelf li")).to_have_count(2 * SHELF_PAGE)
    child.press(child.button("Show older games").first)
    expect(child.button("Go on playing")).to_have_count(SHELF_PAGE + 3)


def test_a_game_that_was_passed_over_is_offered_again_only_once_it_is_resumed(visit):
    child = visit().arrive().start("treasure")
    child.press("Home")
    child.call("deleteTable", child.start("treasure", "New game").snapshot()["id"])
    expect(child.arrive().find(".resume")).to_have_count(0)
    child.go("shelf").press("Go on playing")
    child.ready().press("Home")
    expect(child.find(".resume")).to_have_count(1)
    child.forgive("401", "404")


def test_the_owners_home_screen_offers_its_own_game_and_never_a_pupils(visit, site):
    teacher = visit().arrive().start("treasure")
    own = teacher.snapshot()["id"]
    for game in ["throttle", "treasure"] * SHELF_PAGE:
        Device.open(site.http, game, [{}, {}])
    teacher.press("Home")
    expect(teacher.find(".resume")).to_have_accessible_name(f"Go on playing: {TITLES['treasure']}")
    teacher.press(teacher.find(".resume"))
    assert teacher.ready().snapshot()["id"] == own


@pytest.mark.parametrize(("place", "heading"), [("", "playchest"), ("shelf", "Saved games")])
def test_the_oops_screen_goes_away_when_the_server_is_back(visit, launch, place, heading):
    server = launch(*QUIET, "0")
    parent = visit(at=server).arrive("new/treasure")
    expect(parent.button("Start the game")).to_be_visible()
    server.kill()
    expect(parent.go(place).page.get_by_role("alert")).to_contain_text("not answering")
    launch(*QUIET, server.port)
    expect(parent.page.get_by_role("heading", name=heading)).to_be_visible()
    parent.forgive("net::ERR_")


def test_a_game_survives_a_restart_a_new_port_and_a_wiped_browser(visit, launch):
    server = launch(*QUIET, "0")
    child = visit(at=server).arrive().start("throttle")
    child.press("Roll")
    dice = dice_in_tray(child)
    assert "owner" not in child.page.url
    server.kill()
    expect(child.page.get_by_role("alert")).to_contain_text("playchest is not answering")
    restarted = launch(*QUIET, server.port)
    expect(child.page.get_by_role("alert")).to_have_count(0)
    assert dice_in_tray(child.ready()) == dice
    child.context.close()
    child.forgive("net::ERR_", "WebSocket")

    restarted.kill()
    stranger = visit(at=launch(*QUIET, "0")).arrive()
    stranger.press("Go on playing: Hit the Throttle!")
    assert dice_in_tray(stranger) == dice


def test_a_move_whose_answer_was_lost_is_shown_and_not_played_twice(visit):
    child = visit().arrive().start("throttle")
    child.lose_next_answer("moves")
    child.press("Roll")
    child.hears("Pick a colour")
    assert child.snapshot()["log"].count("roll") == 1
    child.forgive("net::ERR_FAILED")


def test_without_the_owner_key_a_browser_keeps_its_own_games_only(visit, site):
    own, other = visit(), visit()
    own.page.goto(site.url)
    own.start("treasure")
    place = own.page.url
    own.press("Home")
    expect(own.find(".resume")).to_have_count(1)

    other.page.goto(site.url)
    expect(other.find(".box")).to_have_count(2)
    expect(other.find(".resume")).to_have_count(0)
    other.page.goto(place)
    expect(other.page.get_by_role("alert")).to_contain_text("cannot open that game")
    assert "401" in other.errors.pop()
