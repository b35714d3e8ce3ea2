"""A guest's place, from one game to the next."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.tables import BOT, REMOTE, Device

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
def test_a_guest_who_was_away_finds_the_newest_game_at_home(table, after_a_game, is_deleted):
    guest = after_a_game
    guest.page.goto("about:blank")
    newest = table.rematch().rematch()
    if is_deleted:
        table.request("DELETE").raise_for_status()
    guest.go("").press(GO_ON)
    assert is_at(guest, newest).snapshot()["held"] == [1]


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
    expect(guest.find("dialog")).to_contain_text("made a new link in place of yours")
    guest.forgive("404")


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
