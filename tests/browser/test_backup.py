"""One file holds everything."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.practice import (
    ADA,
    marks_of,
    practising,
    start_session,
    store_list,
    stored_lists,
)
from tests.support.tables import OWNER_KEY
from tests.support.visitor import TITLES, in_both_builds

HELD = "Object.values(JSON.parse(localStorage['playchest.tokens'] ?? '{}'))"


def save(visitor):
    with visitor.go("grown-ups/backup").page.expect_download() as saving:
        visitor.press("Save a backup")
    expect(visitor.page.get_by_text("Last backup")).to_be_visible()
    return saving.value.path().read_text("utf-8")


def choose(visitor, text):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": text.encode()}
    visitor.go("grown-ups/backup").find("input[type=file]").set_input_files(file)


@in_both_builds
def test_a_backup_restores_on_a_new_tablet_in_either_build_and_doubles_nothing(
    visit, site, shared_server
):
    old = store_list(visit(stored=practising(ADA, hints=False)).arrive(), "☀️ sun")
    start_session(old, "Ada").start("throttle").press("Right")
    old.press("Note, and next child")
    old.find("textarea").fill("Well done")
    text = save(old)
    assert [secret for secret in [OWNER_KEY, *old.page.evaluate(HELD)] if secret in text] == []

    games = 0 if site.is_server else 1
    for tablet in (old, visit(stored={}, at=shared_server).go(""), visit(stored={}).go("")):
        for _ in range(2):
            choose(tablet, text)
            tablet.press("Restore")
            expect(tablet.find("dialog")).to_contain_text("restored")
            tablet.press("Close")
        assert (stored_lists(tablet), marks_of(tablet)) == (stored_lists(old), [("sun", "right")])
        assert len(tablet.call("shelf")["tables"]) == (1 if tablet is old else games)
        expect(tablet.go("results/ada").find("textarea")).to_have_value("Well done")
        expect(tablet.go("grown-ups/rules").page.get_by_label("Offer hints")).not_to_be_checked()
    if games:
        start_session(tablet, "Ada").press(f"Go on playing: {TITLES['throttle']}")
        tablet.hears("Ada, say the word")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda _: '{"format": "open-board-0.1"}', "not a backup"),
        (lambda text: json.dumps(json.loads(text) | {"version": 2}), "newer playchest"),
        (lambda text: json.dumps(json.loads(text) | {"lists": [{"id": 7}]}), "are damaged"),
    ],
    ids=["cut", "foreign", "newer", "damaged"],
)
def test_a_file_that_cannot_be_restored_whole_changes_nothing(visit, spoil, cause):
    text = save(visit(stored=practising()).arrive())
    tablet = visit().arrive()
    choose(tablet, spoil(text))
    expect(tablet.find("dialog")).to_contain_text(cause)
    expect(tablet.go("practice").button("Start a session")).to_have_count(0)


def test_a_backup_of_the_first_version_restores_whole(visit):
    tablet = visit(stored={}).arrive()
    choose(tablet, (Path(__file__).parents[1] / "promises/backup-1.json").read_text("utf-8"))
    tablet.press("Restore")
    added = "children: 1. New games: 1. New lists: 1. New tries: 1. New notes: 1."
    expect(tablet.find("dialog")).to_contain_text(added)


def test_a_restored_child_gets_another_animal_if_a_child_here_has_hers(visit):
    at_home = ADA | {"isOnBench": True}
    text = save(visit(stored=practising(at_home)).arrive())
    tablet = visit(stored=practising(at_home | {"id": "zoe", "name": "Zoe"})).arrive()
    choose(tablet, text)
    tablet.press("Restore")
    tablet.press("Close")
    children = tablet.page.evaluate("JSON.parse(localStorage['playchest.children'])")
    animals = {each["name"]: each["picture"] for each in children if each.get("isListed")}
    assert animals == {"Zoe": "fox", "Ada": "rabbit"}
