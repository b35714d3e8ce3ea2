"""The static build's Python, with a dictionary in IndexedDB's place."""

import json
import logging
from pathlib import Path
from random import Random

import pytest

from playchest import read_record
from playchest.ai.review import review_as_json
from playchest.games import GAMES
from playchest.pyodide_backend.dispatch import Dispatch
from playchest.pyodide_backend.row_store import RowStore
from playchest.tables.shelf import SHELF_PAGE
from playchest.tables.storage import Conflict
from tests.support.tables import ADA, BEN, BOT

STORED = sorted(Path(__file__).with_name("stored").glob("*.json"))


class Browser:
    def __init__(self):
        self.rows = {}

    def ask(self, method, path, file=b"", **fields):
        dispatch = Dispatch(json.dumps({"method": method, "path": path, **fields}), file)
        newest = sorted(self.rows.values(), key=lambda row: (row["changed_at"], row["id"]))[::-1]
        rows = [row for row in newest if row["id"] == fields.get("table")]
        self.changes = json.loads(dispatch.run(json.dumps(rows + newest[: dispatch.newest_needed])))
        self.rows = {key: row for key, row in (self.rows | self.changes).items() if row}
        self.pauses = 0
        while not (answer := dispatch.answer()):
            self.pauses += 1
        return json.loads(answer)["content"]

    def open(self, game, *seats):
        return self.ask("POST", "/tables", body={"game": game, "seats": seats})["id"]

    def move(self, table, version, move):
        return self.ask("POST", "/moves", table=table, body={"version": version, "move": move})


@pytest.fixture
def browser(monkeypatch, clock):
    monkeypatch.setattr(Dispatch, "clock", clock)
    monkeypatch.setattr(Dispatch, "rng", Random(1))
    return Browser()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_a_bot_is_played_out_and_its_record_opens_on_the_server(browser, http, game):
    table = browser.open(game, ADA, BOT)
    for _ in range(1000):
        now = browser.ask("GET", "/live", table=table)
        if now["over"]:
            break
        if now["actor"] == 0:
            browser.move(table, now["version"], now["moves"][0])
    record = browser.ask("GET", "/record", table=table)
    assert sorted(read_record(record).winners) == now["winners"]
    opened = http.post("/api/records", content=record).json()
    headers = {"Authorization": f"Bearer {opened['token']}"}
    there = http.get(f"/api/tables/{opened['id']}", headers=headers).json()
    assert (there["over"], there["view"]) == (True, now["view"])
    sides = browser.ask("GET", "/review", table=table)["sides"]
    assert sides == json.loads(json.dumps(review_as_json(read_record(record))))
    assert browser.pauses == sum(len(side["moments"]) for side in sides)


def test_a_move_sent_twice_is_played_once_and_looking_writes_nothing(browser):
    table = browser.open("throttle", ADA, BEN)
    assert browser.move(table, 2, "roll")["version"] == 4
    assert browser.move(table, 2, "roll")["code"] == "stale"
    assert browser.changes == {}
    for path in ("", "/live", "/hint"):
        assert browser.ask("GET", path, table=table)["version"] == 4
        assert browser.changes == {}


def test_the_shelf_comes_in_pages_and_one_damaged_row_spoils_no_other(browser, clock):
    ids = []
    for clock.now in range(SHELF_PAGE + 2):
        ids.insert(0, browser.open("throttle", ADA, BEN))
    browser.rows[ids[1]]["events"][0] = "scribble"
    first, rest = (browser.ask("POST", "/shelf", body={"skip": n}) for n in (0, SHELF_PAGE))
    assert [table["id"] for table in first["tables"] + rest["tables"]] == ids
    assert (first["more"], rest["more"]) == (True, False)
    assert [table["id"] for table in first["tables"] if "unreadable" in table] == [ids[1]]
    browser.ask("DELETE", "", table=ids[1])
    assert browser.changes == {ids[1]: None}


def test_what_needs_several_devices_is_refused_with_the_reason(browser):
    table = browser.open("treasure", ADA, BEN)
    assert browser.ask("POST", "/onlookers", table=table)["code"] == "needs_server"
    assert browser.ask("POST", "/join")["code"] == "needs_server"


def test_a_fault_in_mid_errand_stores_nothing(browser, monkeypatch, caplog):
    table = browser.open("throttle", ADA, BEN)
    monkeypatch.setattr("playchest.tables.playing.snapshot", lambda *_: 1 / 0)
    assert browser.move(table, 2, "roll") == {"code": "failed", "detail": "ZeroDivisionError"}
    assert browser.changes == {}
    assert [each.levelno for each in caplog.records] == [logging.ERROR]


def test_a_fault_in_thinking_is_answered_too(browser, monkeypatch):
    monkeypatch.setattr("playchest.pyodide_backend.dispatch.hint_as_json", lambda view: 1 / 0)
    assert browser.ask("GET", "/hint", table=browser.open("throttle", ADA, BEN))["code"] == "failed"


def test_an_events_number_is_taken_once(browser):
    table = browser.open("throttle", ADA, BEN)
    store = RowStore(browser.rows.values())
    with pytest.raises(Conflict):
        store.append(table, 1, store.events_from(table, 1))


@pytest.mark.parametrize("file", STORED, ids=lambda file: file.stem)
def test_the_rows_of_each_version_open_whole(browser, file):
    """N.json has rows from version N of the IndexedDB database, and what was then told of them."""
    then = json.loads(file.read_text("utf-8"))
    browser.rows = {row["id"]: row for row in then["rows"]}
    for told in then["told"]:
        now = browser.ask("GET", "", table=told["id"])
        assert {key: now[key] for key in told} == told
