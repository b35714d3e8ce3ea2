"""The second promise, for the keys that a release left in a browser, and for its settings link."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.tables import REMOTE, Device
from tests.support.visitor import TITLES, on_the_server

FILES = sorted(Path(__file__).parents[1].glob("promises/*/browser.json"))


@pytest.fixture(params=FILES, ids=lambda file: file.parent.name)
def released(request):
    return json.loads(request.param.read_text("utf-8"))


def assert_settings_are_in_force(visitor):
    visitor.go("grown-ups")
    for name in ("Gentle", "Snail", "Slow"):
        expect(visitor.page.get_by_role("radio", name=name).first).to_be_checked()
    expect(visitor.page.get_by_label("rival\u2019s name")).to_have_value("Schleimi")
    expect(visitor.page.get_by_role("checkbox", name="Offer hints")).not_to_be_checked()
    expect(visitor.find(".chips li")).to_have_text(["sun", "Käse", "sock"])


def test_settings_players_lessons_and_the_mute_are_remembered(visit, released):
    stored = {key.removeprefix("playchest."): json.loads(v) for key, v in released["keys"].items()}
    family = visit(stored=stored).arrive()
    expect(family.button("Sound")).to_have_attribute("aria-pressed", "false")
    seats = family.start("throttle").snapshot()["seats"]
    assert [(seat["name"], seat["picture"], seat["bot"]) for seat in seats] == [
        ("Zoë", "fox", None),
        ("", "owl", None),
        ("", "", "gentle"),
    ]
    expect(family.find(".word")).to_have_text("Käse")
    expect(family.button("Skip the lessons")).to_be_hidden()
    assert_settings_are_in_force(family)


def test_a_settings_link_still_sets_everything(visit, site, released):
    tablet = visit(stored={})
    tablet.page.goto(f"{site.url}/#{released['link']}")
    expect(tablet.button(TITLES["throttle"])).to_be_visible()
    assert_settings_are_in_force(tablet)


@on_the_server
def test_tokens_and_invitations_still_open_their_tables(visit, site):
    hosted = Device.open(site.http, "treasure", [{}, REMOTE])
    joined = Device.open(site.http, "throttle", [{"name": "Ada"}, REMOTE]).invite(1)
    tokens = {hosted.id: hosted.token, f"{joined.id}_0": joined.token}
    tablet = visit(stored={"tokens": tokens, "invites": {hosted.id: hosted.invites}})
    tablet.go("").press(f"Go on playing: {TITLES['throttle']}")
    tablet.hears("Ada is playing")
    link = tablet.go(f"devices/{hosted.id}").find(".sitters input[readonly]").input_value()
    assert link.endswith(hosted.invites["1"])
