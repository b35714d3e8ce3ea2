"""The second promise, for what a release left in a browser, and for its links and list files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.practice import marks_of, stored_lists
from tests.support.programs import wait_until
from tests.support.tables import REMOTE, Device
from tests.support.visitor import TITLES

FILES = sorted(Path(__file__).parents[1].glob("promises/*/browser.json"))
WITH_PRACTICE = Path(__file__).parents[1] / "promises/8d19e2d"
AS_VERSION_1 = """({ lists, tries }) => new Promise((resolve) => {
  const opening = indexedDB.open("playchest-practice", 1);
  opening.onupgradeneeded = () => {
    const make = (name) => opening.result.createObjectStore(name, { keyPath: "id" });
    const stores = { lists: make("lists"), tries: make("tries") };
    stores.tries.createIndex("child", "child");
    for (const list of lists) stores.lists.put(list);
    for (const made of tries) stores.tries.put(made);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture(params=FILES, ids=lambda file: file.parent.name)
def released(request):
    return read(request.param)


def read(file):
    return json.loads(file.read_text("utf-8"))


def keys_of(released):
    return {key.removeprefix("playchest."): json.loads(v) for key, v in released["keys"].items()}


def assert_settings_are_in_force(visitor):
    visitor.go("grown-ups/rules")
    for name in ("Gentle", "Snail", "Slow"):
        expect(visitor.page.get_by_role("radio", name=name).first).to_be_checked()
    expect(visitor.page.get_by_label("rival\u2019s name")).to_have_value("Schleimi")
    expect(visitor.page.get_by_role("checkbox", name="Offer hints")).not_to_be_checked()
    expect(visitor.go("grown-ups/words").find(".chips li")).to_have_text(["sun", "Käse", "sock"])


def test_settings_players_lessons_and_the_mute_are_remembered(visit, released):
    family = visit(stored=keys_of(released)).arrive()
    expect(family.button("Sound")).to_have_attribute("aria-pressed", "false")
    seats = family.start("throttle").snapshot()["seats"]
    players = [("Zoë", "fox", None), ("Owl", "owl", None), ("Robot", "", "gentle")]
    if "playchest.practice" in released["keys"]:
        players.insert(2, ("Ada", "rabbit", None))
    assert [(seat["picture"], seat["bot"]) for seat in seats] == [each[1:] for each in players]
    expect(family.find(".roster li")).to_contain_text([name for name, *_ in players])
    expect(family.find(".word")).to_have_text("Käse")
    expect(family.button("Skip the lessons")).to_be_hidden()
    assert_settings_are_in_force(family)


def test_a_settings_link_still_sets_everything(visit, site, released):
    tablet = visit(stored={})
    tablet.page.goto(f"{site.url}/#{released['link']}")
    expect(tablet.button(TITLES["throttle"])).to_be_visible()
    assert_settings_are_in_force(tablet)


def test_tokens_and_invitations_still_open_their_tables(visit, site):
    hosted = Device.open(site.http, "treasure", [{}, REMOTE])
    joined = Device.open(site.http, "throttle", [{"name": "Ada"}, REMOTE]).invite(1)
    tokens = {hosted.id: hosted.token, f"{joined.id}_0": joined.token}
    tablet = visit(stored={"tokens": tokens, "invites": {hosted.id: hosted.invites}})
    tablet.go("").press(f"Go on playing: {TITLES['throttle']}")
    tablet.hears("Ada is playing")
    link = tablet.go(f"devices/{hosted.id}").find(".sitters input[readonly]").input_value()
    assert link.endswith(hosted.invites["1"])


def test_children_lists_and_marks_open_whole(visit):
    then = read(WITH_PRACTICE / "practice.json")
    teacher = visit(stored=keys_of(read(WITH_PRACTICE / "browser.json"))).arrive()
    teacher.page.evaluate(AS_VERSION_1, then)
    assert stored_lists(teacher) == then["lists"]
    assert marks_of(teacher, then["tries"][0]["child"]) == [
        ("cat", "right"),
        ("key, tea", "helped"),
    ]
    teacher.go("practice").press("How it went")
    expect(teacher.find("h1")).to_have_text("How it went: Ada")
    expect(teacher.find("tbody th")).to_contain_text(["cat", "key, tea"])
    teacher.sit_with("treasure", [{"name": "Ada"}]).press("Ada")  # an old table knows only names
    expect(teacher.find(".word")).to_have_text("Grandma")  # the one card left of her round


def test_a_saved_list_opens_with_its_pair_and_its_photo(visit):
    def outline(saved):
        cards = [[(word["text"], word["picture"][:15]) for word in card] for card in saved["cards"]]
        return saved | {"id": "", "cards": cards, "locale": ""}

    teacher = visit().arrive("practice")
    teacher.find("input[type=file]").set_input_files(WITH_PRACTICE / "list.obf")
    wait_until(lambda: stored_lists(teacher))
    [opened], [saved] = stored_lists(teacher), read(WITH_PRACTICE / "practice.json")["lists"]
    assert outline(opened) == outline(saved)


def test_the_box_its_stand_ins_and_a_positions_link_open_whole(visit):
    then = read(WITH_PRACTICE / "browser.json")
    parent = visit(stored=keys_of(then)).arrive("stand-in/treasure_pile")
    expect(parent.find(".part [role=status]")).to_contain_text("37 cards are left")
    expect(parent.go("stand-in/throttle_cards").find(".dealt-card")).to_have_count(2)
    parent.go(then["position_link"]).press("Go on from here")
    parent.press("Yes")
    expect(parent.find(".news")).to_be_attached()
    table = parent.snapshot()
    assert (table["position"], table["options"]["straights"]) == (then["position"], 10)
