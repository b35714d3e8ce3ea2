"""A guest's place, from one game to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.practice import ADA, BEN, practising, start_session
from tests.support.tables import BOT, REMOTE, Device
from tests.support.visitor import PHONE, TITLES

FOX, OWL = {"picture": "fox"}, {"picture": "owl", "remote": True}
GO_ON = "Go on playing: Hit the Throttle!"


def play_out(*devices):
    for _ in range(500):
        for device in devices:
            if (now := device.look())["over"]:
                return
            if now["moves"]:
                device.send(now["moves"][0], now["version"])
    raise AssertionError("the game did not end")


def device_of(visitor, site):
    handle = visitor.page.url.rpartition("/")[2]
    tokens = visitor.page.evaluate("JSON.parse(localStorage['playchest.tokens'])")
    return Device(site.http, handle.partition("_")[0], tokens[handle])


def is_at(visitor, table):
    expect(visitor.page).to_have_url(re.compile(f"table/{table.id}"))
    return visitor.ready()


@pytest.fixture
def table(site):
    return Device.open(site.http, "throttle", [FOX, OWL], options={"track": 3})


@pytest.fixture
def guest(visit, site, table):
    visitor = visit()
    visitor.page.goto(f"{site.url}/#join={table.invites['1']}")
    return visitor.ready()


@pytest.fixture
def after_a_game(site, table, guest):
    own = device_of(guest, site)
    guest.page.goto("about:blank")
    play_out(table, own)
    return guest.go(f"table/{table.id}_0").ready()


@pytest.mark.parametrize(("place", "shown"), [("", ".home"), ("review/{}_0", ".paper")])
def test_play_again_takes_a_guest_along_from_another_screen(table, after_a_game, place, shown):
    expect(after_a_game.go(place.format(table.id)).find(shown)).to_be_visible()
    is_at(after_a_game, table.rematch())


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_guest_who_was_away_is_taken_to_the_newest_game(table, after_a_game, is_deleted):
    guest = after_a_game
    guest.page.goto("about:blank")
    newest = table.rematch().rematch()
    if is_deleted:
        table.request("DELETE").raise_for_status()
    assert is_at(guest.go(""), newest).snapshot()["held"] == [1]


def test_the_address_of_a_deleted_game_leads_to_its_rematch(table, guest):
    address = guest.page.url
    guest.page.goto("about:blank")
    rematch = table.rematch()
    table.request("DELETE").raise_for_status()
    guest.page.goto(address)
    is_at(guest, rematch)
    guest.forgive("401")


def test_play_again_on_an_older_table_starts_a_game(visit, site, table):
    own = table.invite(1)
    play_out(table, own)
    play_out(second := table.rematch(), own.rematch())
    host = visit().arrive(f"table/{table.id}")
    host.press("Play again")
    host.hears("Fox, look at your secret card")
    assert host.snapshot()["id"] == second.look()["rematch"]


def test_a_guest_who_also_watched_resumes_in_their_seat(site, table, guest):
    guest.page.goto(f"{site.url}/#join={table.request('POST', '/onlookers').json()['code']}")
    expect(guest.page).to_have_url(re.compile("_1$"))
    guest.go("").press(GO_ON)
    assert is_at(guest, table).snapshot()["held"] == [1]


def test_the_host_is_not_offered_a_link_that_was_used(visit, table):
    host = visit().arrive(f"devices/{table.id}")
    host.press("New link")
    link = host.find(".sitters input[readonly]")
    table.invites["1"] = link.input_value().partition("#join=")[2]
    table.invite(1)
    host.page.reload()
    expect(host.page.get_by_text("Owl has used the link already")).to_be_visible()
    expect(link).to_be_hidden()


def test_a_guest_with_no_place_in_the_rematch_is_told(table, guest):
    address = guest.page.url
    guest.page.goto("about:blank")
    table.rematch().request("PUT", "/seats/1", json=REMOTE).raise_for_status()
    guest.page.goto(address)
    expect(guest.page.get_by_role("alert")).to_contain_text("made a new link in place of yours")
    guest.forgive("401")


@pytest.mark.parametrize(
    ("method", "path", "body", "told"),
    [
        ("PUT", "/seats/1", BOT, "A robot is playing in your place"),
        ("PUT", "/seats/1", {}, "moved to the device of the person who invited you"),
        ("DELETE", "", None, "has been deleted. Ask the person who invited you"),
    ],
)
def test_a_guest_who_loses_their_place_is_told_why(table, guest, method, path, body, told):
    table.request(method, path, json=body).raise_for_status()
    expect(guest.page.get_by_role("alert")).to_contain_text(told)
    guest.forgive("401")


def test_a_guests_address_in_another_browser_says_so(visit, guest):
    other = visit()
    other.page.goto(guest.page.url)
    expect(other.page.get_by_role("alert")).to_contain_text("in another browser")
    other.forgive("401")


def invite_oma(visit, stored=None):
    host = visit(stored=stored).arrive()
    for name in (TITLES["throttle"], "Take Robot out of the game", "Owl"):
        host.press(name)
    host.page.get_by_label("Name for Owl").fill("Oma")
    host.press("Several devices")
    host.pass_gate().press(host.page.get_by_role("checkbox", name="Oma"))
    for name in ("Done", "Start the game"):
        host.press(name)
    return host, host.find(".sitters input[readonly]").input_value()


def test_oma_comes_along_to_another_game_back_again_and_tomorrow_until_she_is_removed(visit):
    host, link = invite_oma(visit)
    host.page.goto(link)
    host.press("Leave it for the other device")
    oma = visit(PHONE)
    oma.page.goto(link)
    expect(oma.find(".own-seat")).to_have_text(re.compile(r"You are Oma\s*Waiting for Fox"))
    race = oma.snapshot()["id"]

    host.arrive().start("treasure")
    expect(oma.find(".table.treasure .own-seat")).to_contain_text("You are Oma")
    expect(host.page.get_by_role("img", name="On another device")).to_be_visible()
    host.arrive().press(GO_ON)
    expect(oma.page).to_have_url(re.compile(race))

    address = oma.page.url
    oma.page.goto("about:blank")
    host.page.reload()
    hunt = host.arrive().start("treasure", "New game").snapshot()["id"]
    oma.page.goto(address)
    expect(oma.page).to_have_url(re.compile(hunt))

    host.go("grown-ups/other-devices").press("Remove")
    host.press(host.find("dialog .strong"))
    expect(oma.page.get_by_role("alert")).to_contain_text("taken this device out")
    oma.forgive("401")
    host.arrive().press(TITLES["throttle"])
    expect(host.find(".chairs")).to_be_visible()
    expect(host.find('[aria-label*="Oma"]')).to_have_count(0)


def test_in_a_session_a_guest_comes_along_and_a_listed_name_is_asked_about(visit):
    host, link = invite_oma(visit, practising(ADA, BEN))
    oma = visit()
    oma.page.goto(link)
    oma.ready()
    start_session(host, "Ada").press(TITLES["treasure"])
    for name in ("Oma", "Pig"):
        host.press(name)
    host.page.get_by_label("Name for Pig").fill("Ben")
    host.press("Several devices")
    host.pass_gate().press(host.page.get_by_role("checkbox", name="Ben"))
    for name in ("Done", "Start the game", "Yes, it is Ben"):
        host.press(name)
    expect(oma.find(".table.treasure .own-seat")).to_contain_text("You are Oma")
    assert "Ben" not in str(oma.snapshot()["seats"])


def test_a_guest_gets_her_seat_back_from_a_robot_with_no_new_link(visit, table, guest):
    host = visit().arrive(f"devices/{table.id}")
    table.reseat(1, **BOT)
    expect(guest.page.get_by_role("alert")).to_contain_text("A robot is playing")
    host.page.reload()
    host.press("Give it back to Owl")
    guest.hears("Fox is playing")
    guest.forgive("401")


def test_a_tap_on_a_dead_network_shows_within_a_second(visit):
    child = visit(hurry=False).sit_with("treasure", [FOX]).ready().stop_the_clock()
    child.page.route("**/moves", lambda _unanswered: None)
    child.press("Take a card")
    child.page.clock.run_for(900)
    expect(child.find(".delay")).to_have_text("No answer yet.")
