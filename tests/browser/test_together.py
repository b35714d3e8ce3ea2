"""Several browsers at one table."""

import re
import sys

import pytest
from playwright.sync_api import expect

from playchest.web import lan
from tests.support.games import HIDDEN, hunt, lay
from tests.support.programs import wait_until
from tests.support.server import QUIET
from tests.support.site import running_site
from tests.support.tables import OWNER_KEY, Device
from tests.support.visitor import BY_HAND, HURRY, LISTEN, PHONE, QUICK, SKIP_LESSONS, TITLES

FOX, OWL = {"picture": "fox"}, {"picture": "owl", "remote": True}
SHORT = {"taught": SKIP_LESSONS, "settings": QUICK | {"rules": {"throttle": {"track": 3}}}}


def follow(visitor, link):
    visitor.page.goto(link)
    return visitor.ready()


def shown_link(host, part=".sitters"):
    return host.find(f"{part} input[readonly]:visible").input_value()


@pytest.fixture
def pair(visit, site):
    """A host and a guest at a new table, which a program holds too."""

    def sit(game, seats=(FOX, OWL), at=site):
        table = Device.open(at.http, game, list(seats))
        host = visit(at=at, stored=BY_HAND).arrive(f"table/{table.id}").ready()
        guest = visit(PHONE, at=at, stored=BY_HAND)
        guest.page.add_init_script(LISTEN)
        return table, host, follow(guest, f"{at.url}/#join={table.invites['1']}")

    return sit


def test_a_race_on_three_devices_from_the_invitation_to_the_rematch(visit, site):
    site.dice.script = ["deal red blue", "deal green yellow"]
    host = visit(stored=SHORT).arrive()
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    for name in (TITLES["throttle"], "Owl", "Several devices"):
        host.press(name)
    host.pass_gate()
    host.press(host.page.get_by_role("checkbox", name="Owl"))
    for name in ("Done", "Start the game", "Make a link for onlookers"):
        host.press(name)
    expect(host.find(".qr path")).to_have_count(2)

    guest = follow(visit(PHONE, hurry=False), shown_link(host))
    onlooker = follow(visit(), shown_link(host, "section > .link-card"))
    expect(host.find(".sitters .connected")).to_have_count(1)
    expect(host.page.get_by_text("1 person is watching.")).to_be_visible()
    assert "join" not in guest.page.url
    expect(onlooker.button("Peek at your card")).to_have_count(0)
    guest.press("Peek at your card")
    card = guest.find(".secret-card [role=img]")
    expect(card).to_have_attribute("aria-label", "green triangle and yellow star")
    guest.context.add_init_script(HURRY)
    guest.page.reload()

    host.press("To the game")
    for _ in range(200):
        now = host.snapshot()
        if now["over"]:
            break
        player = {0: host, 1: guest}.get(now["actor"])
        is_choice_or_first_roll = len(now["view"]["dice"]) + len(now["view"]["aside"]) == 0
        is_choice_or_first_roll |= len(set(now["view"]["dice"])) > 1
        if player and is_choice_or_first_roll:
            player.do_what_is_lit()
        wait_until(lambda then=now: host.snapshot()["version"] > then["version"])
    for each in (host, guest, onlooker):
        expect(each.see_the_ending().find(".over .overlay [role=img]")).to_have_count(3)
    expect(guest.button("Play again")).to_have_count(0)

    host.press("Play again")
    host.hears("Fox, look at your secret card")
    for each in (guest, onlooker):
        each.hears("Fox is playing")
        assert each.snapshot()["id"] == host.snapshot()["id"] != now["id"]


def test_anyone_points_at_a_square_and_anyone_gives_the_snack(pair, site):
    site.dice.script = [*HIDDEN[:4], "hide snack A1", "card ogre", "card straight", "card straight"]
    table, host, guest = pair("treasure", (FOX, OWL, {}, {}))
    guest.press(guest.square("C3"))
    expect(host.page.get_by_role("log")).to_contain_text("Owl points at C3")
    table.play("draw", "ogre")
    guest.press("Take a card")
    guest.button("Lay the card").wait_for()
    guest.press(guest.square("A0"))
    expect(host.page.get_by_role("log")).to_contain_text("Owl points at A0")
    for name in ("Turn it to lead up and down", "Lay the card"):
        guest.press(name)
    host.hears("Rabbit, take a card")
    table.play("draw", "place A1 NS")
    guest.hears("Bear is playing")
    guest.press("Give the snack")
    host.hears("Owl would like to give the snack")
    guest.press(guest.find("dialog .yes"))
    expect(host.page.get_by_role("log")).to_contain_text("Owl gives the snack")
    expect(host.button("Give the snack")).to_have_count(0)


def test_a_phone_shows_that_it_is_offline_and_catches_up_in_silence(pair):
    table, host, guest = pair("throttle")
    guest.press(guest.find(".prompt"))  # a first tap allows sound
    guest.context.set_offline(True)
    expect(guest.page.get_by_role("alert")).to_contain_text("not answering")
    expect(host.page.get_by_role("img", name="Not connected")).to_be_visible()
    for _ in range(2):
        table.play(table.play("roll")["moves"][0])

    guest.context.set_offline(False)
    expect(guest.page.get_by_role("alert")).to_have_count(0)
    expect(guest.find(".main-slot .taken")).to_have_count(2)
    expect(guest.page.get_by_role("log")).not_to_contain_text("drives")
    assert guest.page.evaluate("heard.notes") == 0
    guest.forgive("net::ERR_", "WebSocket")

    expect(host.page.get_by_role("img", name="Not connected")).to_have_count(0)
    table.play(table.play("roll")["moves"][0])
    expect(guest.page.get_by_role("log")).to_contain_text("Fox drives")
    guest.page.wait_for_function("() => heard.notes > 0")


def test_both_devices_outlive_a_restart_of_the_server(pair, launch):
    server = launch(*QUIET, "0")
    _, host, guest = pair("treasure", at=server)
    server.kill()
    for each in (host, guest):
        expect(each.page.get_by_role("alert")).to_be_visible()
    launch(*QUIET, server.port)
    for each in (host, guest):
        expect(each.page.get_by_role("alert")).to_have_count(0)
    host.press("Take a card")
    expect(guest.find(".main-slot .piece")).to_be_visible()
    expect(guest.page.get_by_role("log")).to_contain_text("Fox draws")
    for each in (host, guest):
        each.forgive("net::ERR_", "WebSocket")


def test_moves_still_arrive_where_no_websocket_gets_through(visit, site):
    table = Device.open(site.http, "treasure", [FOX, OWL])
    guest = visit()
    guest.page.route_web_socket("**/live", lambda socket: socket.close())
    follow(guest, f"{site.url}/#join={table.invites['1']}")
    table.play("draw")
    expect(guest.page.get_by_role("log")).to_contain_text("Fox draws")


def test_a_move_that_another_device_overtook_is_not_dropped_in_silence(visit, site):
    site.dice.script = ["deal red blue", "deal green yellow", "dice red blue green"]
    table = Device.open(site.http, "throttle", [FOX, {}], options={"open_cards": True})
    child = visit().arrive(f"table/{table.id}").ready()

    def overtake(route):
        table.play("roll")
        route.continue_()

    child.page.route("**/moves", overtake, times=1)
    child.press("Roll")
    child.hears("Someone else was quicker")
    expect(child.find(".ready .main-slot .lit")).to_have_count(3)
    assert table.look()["log"].count("roll") == 1
    child.forgive("409")


def test_a_join_whose_answer_was_lost_is_retried_and_works_for_no_other_device(visit, site):
    table = Device.open(site.http, "throttle", [FOX, OWL])
    link, guest, other = f"{site.url}/#join={table.invites['1']}", visit(), visit()
    guest.lose_next_answer("join")
    guest.page.goto(link)
    guest.press("Try again")
    guest.hears("Fox is playing")
    guest.forgive("net::ERR_FAILED")
    other.page.goto(link)
    expect(other.page.get_by_role("alert")).to_contain_text("used on another device")
    other.forgive("404")


def test_the_host_invites_again_tries_the_link_and_hands_the_seat_to_a_robot(pair):
    table, host, guest = pair("throttle")
    host.press("Several devices")
    host.pass_gate()
    expect(host.find(".connected")).to_be_visible()
    host.press("New link")
    host.press(host.find("dialog .strong"))
    expect(guest.page.get_by_role("alert")).to_contain_text("made a new link in place of yours")
    guest.forgive("401")

    host.page.goto(shown_link(host))
    host.press("Use it here instead")
    host.hears("Fox is playing")
    host.arrive(f"devices/{table.id}")
    host.press(host.button("Hand to a robot").last)
    expect(host.page.get_by_text("Played by a robot")).to_be_visible()
    host.press("To the game")
    host.hears("Fox, roll the dice")
    for _ in range(3):
        table.play(table.play("roll")["moves"][0])
    expect(host.page.get_by_role("log")).to_contain_text("Robot drives")


def test_the_owner_opens_playchest_to_tablets_with_one_button(visit, tmp_path, monkeypatch):
    addresses = []
    monkeypatch.setattr(lan, "private_networks", lambda: list(map(lan.Network, addresses)))
    with running_site(tmp_path) as laptop:
        owner = visit(at=laptop).arrive("grown-ups/other-devices")
        owner.press("Play on a tablet")
        expect(owner.page.get_by_text("on no home network")).to_be_visible()
        if sys.platform == "linux":  # which has a second loopback address to play the Wi-Fi
            addresses.append("127.0.0.2")
            owner.press("Try again")
            expect(owner.find(".qr path")).to_be_attached()
            assert shown_link(owner, "main") == f"{laptop.url}/".replace("0.0.1", "0.0.2")
            owner.press(owner.page.get_by_text("If a device cannot connect"))
            expect(owner.find(".tips")).to_contain_text("firewall")
        owner.press("Close to other devices")
        expect(owner.button("Play on a tablet")).to_be_visible()


def test_the_owners_browser_comes_back_to_the_seat_that_it_joined_not_the_hosts(visit, site):
    table = Device.open(site.http, "throttle", [FOX, OWL])
    laptop = follow(visit().arrive(), f"{site.url}/#join={table.invites['1']}")
    Device.open(site.http, "throttle", [{}, {}])  # a tablet's own game
    laptop.press("Home")
    laptop.press("Go on playing: Hit the Throttle!")
    laptop.hears("Fox is playing")


def test_a_guest_whose_first_try_fails_still_follows_the_rematch(pair):
    table, _, guest = pair("throttle")
    guest.page.route("**/api/party", lambda route: route.abort(), times=1)
    rematch = table.rematch()
    expect(guest.page).to_have_url(re.compile(rematch.id))
    guest.forgive("net::ERR_FAILED")


def test_a_snack_tapped_during_a_move_is_given_once_however_often_it_is_tapped(visit, site):
    hidden = [*HIDDEN[:4], "hide snack A1", "hide snack A2"]
    cards = "A0 NS, A1 NS, A2 NS, ogre, ogre"
    child = visit(touch=False, stored=BY_HAND).sit_at(lay(hunt(hidden, snacks=2, players=1), cards))
    site.dice.script = ["card ogre"]
    tap_all = "buttons => [...buttons, buttons[1]].forEach((each) => each.click())"
    child.find(".pile, .snack").evaluate_all(tap_all)
    expect(child.page.get_by_role("log")).to_contain_text("gives the snack")
    child.hears("Tap the card")
    assert child.snapshot()["log"][-3:] == ["draw", "card ogre", "feed"]


def test_an_onlooker_is_not_asked_to_find_the_squares(visit, site):
    table = Device.open(site.http, "treasure", [FOX, OWL])
    code = table.request("POST", "/onlookers").json()["code"]
    onlooker = follow(visit(stored={}), f"{site.url}/#join={code}")
    table.rematch().play("draw")
    onlooker.was_told("Fox draws")


def with_two_snacks(visit, site, cards, drawn):
    """A child who has drawn a card, and another device at the same table."""
    hidden = [*HIDDEN[:4], "hide snack A1", "hide snack A2"]
    state = lay(hunt(hidden, snacks=2, ogre_steps=4), f"A0 NS, A1 NS, A2 NS, {cards}")
    child = visit(stored=BY_HAND).sit_at(state)
    site.dice.script = [f"card {drawn}"]
    child.press("Take a card")
    return child, Device(site.http, child.snapshot()["id"], OWNER_KEY)


def test_the_last_chance_question_goes_when_another_device_gives_the_snack(visit, site):
    child, other = with_two_snacks(visit, site, "ogre, ogre, ogre", "ogre")
    child.press(child.find(".ready button.snack"))
    expect(child.find("dialog")).to_be_visible()
    other.play("feed")
    expect(child.find("dialog")).to_have_count(0)
    child.hears("Tap the card")
    assert other.look()["log"].count("feed") == 1


def test_a_chosen_square_stays_chosen_when_another_device_gives_the_snack(visit, site):
    child, other = with_two_snacks(visit, site, "ogre", "straight")
    child.ready().press(child.square("A3"))
    other.play("feed")
    child.was_told("gives the snack")
    child.ready().press("Lay the card")
    wait_until(lambda: other.look()["log"][-2:] == ["feed", "place A3 NS"])


def test_a_silent_drop_shows_within_25_seconds(visit, site):
    table = Device.open(site.http, "treasure", [FOX, OWL])
    guest = visit(hurry=False)
    guest.page.clock.install()
    guest.page.route_web_socket("**/live", lambda _socket: None)
    follow(guest, f"{site.url}/#join={table.invites['1']}")
    guest.page.route("**/api/tables/*", lambda _unanswered: None)
    guest.page.clock.pause_at(guest.page.evaluate("Date.now()") / 1000 + 1)
    guest.page.clock.run_for(23_900)
    expect(guest.page.get_by_role("alert")).to_contain_text("not answering")
