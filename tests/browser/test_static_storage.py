"""The static build's games in IndexedDB: two tabs, and browsers that will not store."""

import json
from pathlib import Path

from playwright.sync_api import expect

from playchest import read_record
from tests.support.games import TO_F6, hunt, lay, race
from tests.support.site import running_site
from tests.support.visitor import BY_HAND, DROP_CONNECTION, LOSE_DATABASE, on_the_static_build

pytestmark = on_the_static_build

ALL_ROWS = """async () => {
  const database = await (await import("./vendor/idb.js")).openDB("playchest");
  return database.getAll("tables").finally(() => database.close());
}"""
AS_VERSION_1 = """(rows) => new Promise((resolve) => {
  const opening = indexedDB.open("playchest", 1);
  opening.onupgradeneeded = () => {
    const tables = opening.result.createObjectStore("tables", { keyPath: "id" });
    tables.createIndex("changed_at", "changed_at");
    for (const row of rows) tables.put(row);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
ABORT_WRITES = """(isFull) => {
  self.realPut ??= IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (row) {
    const request = realPut.call(this, row);
    // As a full disk does, it fails only when the transaction is about to end.
    if (isFull) request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}"""


def stored_moves(visitor):
    [row] = visitor.page.evaluate(ALL_ROWS)
    return [text for _, _, text, _ in row["events"]]


def fill_the_disk(visitor, is_full=True):
    visitor.page.workers[0].evaluate(ABORT_WRITES, is_full)


def test_two_tabs_follow_each_other_and_cannot_play_a_move_twice(visit):
    first = visit(stored=BY_HAND).sit_at(race(open_cards=True))
    second = first.in_another_tab().ready()
    table = first.snapshot()["id"]
    send = """([table, version]) => { window.sent = import("./app/transport.js")
      .then(({ sendMove }) => sendMove(table, version, "roll"))
      .then(() => "played", (refusal) => refusal.code); }"""
    for tab in (first, second):
        tab.page.evaluate(send, [table, 2])
    assert sorted(tab.page.evaluate("sent") for tab in (first, second)) == ["played", "stale"]
    assert stored_moves(first).count("roll") == 1

    second.press(second.find(".ready .main-slot .lit").first)
    first.hears("Roll again")
    second.call("deleteTable", table)
    expect(first.page.get_by_role("alert")).to_contain_text("not in this browser")


def test_when_storage_is_full_play_goes_on_and_is_stored_once_there_is_room(visit):
    child = visit(stored=BY_HAND).sit_at(race(open_cards=True))
    fill_the_disk(child)
    child.press("Roll")
    child.press(child.find(".ready .main-slot .lit").first)
    child.hears("Roll again")
    expect(child.page.get_by_role("alert")).to_have_text("Games are not being saved.")
    assert "roll" not in stored_moves(child)

    fill_the_disk(child, False)
    child.press("Roll")
    expect(child.page.get_by_role("alert")).to_have_count(0)
    assert stored_moves(child) == child.snapshot()["log"]


def test_a_stored_move_in_another_tab_outranks_one_that_could_not_be_stored(visit, site):
    site.dice.script = ["dice red red red", "dice blue blue blue"]
    full = visit(stored=BY_HAND).sit_at(race(open_cards=True))
    fill_the_disk(full)
    full.press("Roll")
    full.hears("Pick a colour")
    full.in_another_tab().press("Roll")
    expect(full.button("Drive the blue square car")).to_have_count(3)
    assert stored_moves(full)[-1] == "dice blue blue blue"


def test_when_storage_is_refused_the_grown_up_is_told_and_can_rescue_the_game(visit, site):
    refusal = "indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); };"
    script = site.http.get("standalone/worker/storage.js").text + refusal
    child = visit()
    child.context.route(
        "**/worker/storage.js",
        lambda route: route.fulfill(body=script, content_type="text/javascript"),
    )
    child.page.add_init_script("BroadcastChannel = function () { throw new Error('as Firefox'); }")
    child.arrive().press("Why?")
    expect(child.find("dialog")).to_contain_text("full or switched off")
    child.press(child.find("dialog button").first)
    child.press("Close")
    child.start("treasure")
    while (log := child.ready().snapshot()["log"]).count("draw") < 3:  # the robot has had a turn
        child.do_what_is_lit()
    with child.go("shelf").page.expect_download() as download:
        child.press("Download")
    assert list(read_record(download.value.path().read_bytes()).log)[: len(log)] == log


def test_a_connection_that_the_browser_dropped_is_made_anew(visit):
    child = visit().sit_at(race())
    child.page.workers[0].evaluate(DROP_CONNECTION)
    child.press("Roll")
    child.hears("Pick a colour")
    assert "roll" in stored_moves(child)
    expect(child.page.get_by_role("alert")).to_have_count(0)


def test_moves_are_carried_across_the_reload_that_cures_a_lost_database(visit):
    child = visit(stored=BY_HAND).sit_at(race(open_cards=True))
    child.page.workers[0].evaluate(LOSE_DATABASE)
    child.press("Roll")
    child.hears("Pick a colour")
    shown = child.snapshot()["log"]
    assert "roll" not in stored_moves(child)
    child.press("Why?")
    with child.page.expect_navigation():
        child.press("Reload")
    child.hears("Pick a colour")
    assert stored_moves(child) == shown
    expect(child.page.get_by_role("alert")).to_have_count(0)


def test_a_review_holds_up_no_other_request(visit):
    first_answered = """async (table) => {
      const { look, review } = await import("./app/transport.js");
      return Promise.race([review(table).then(() => "review"), look(table).then(() => "look")]);
    }"""
    parent = visit().sit_at(lay(hunt(), TO_F6))
    assert parent.page.evaluate(first_answered, parent.snapshot()["id"]) == "look"


def test_persistent_storage_is_asked_for_with_the_first_game(visit):
    child = visit()
    child.page.add_init_script(
        "navigator.storage = { persist: async () => { window.asked = true; } }"
    )
    assert child.arrive().page.evaluate("window.asked") is None
    assert child.start("throttle").page.evaluate("window.asked") is True


def test_a_record_goes_from_the_server_to_the_static_build_and_back(visit, tmp_path):
    won = lay(hunt(), f"{TO_F6}, F7 NE, END EW")
    with running_site(tmp_path) as server:
        at_server, on_tablet = visit(at=server).sit_at(won), visit()
        for giver, taker in ((at_server, on_tablet), (on_tablet, at_server)):
            with giver.go("shelf").page.expect_download() as download:
                giver.press("Download")
            taker.arrive("shelf").find("input[type=file]").set_input_files(download.value.path())
            expect(taker.find(".replay")).to_be_visible()
            assert taker.snapshot()["log"] == list(won.log)
        at_server.context.close()


def test_what_version_1_of_the_database_stored_opens_whole(visit, site):
    then = json.loads(
        (Path(__file__).parents[1] / "pyodide_backend/stored/1.json").read_text("utf-8")
    )
    parent = visit()
    parent.page.goto(f"{site.url}/standalone/vendor/NOTICE.txt")
    parent.page.evaluate(AS_VERSION_1, then["rows"])
    parent.forgive("404")  # a page of plain text names no icon
    expect(parent.arrive("shelf").find(".shelf .thumbnail")).to_have_count(2)
    for told in then["told"]:
        assert parent.call("look", told["id"])["log"] == told["log"]
