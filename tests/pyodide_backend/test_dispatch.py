"""The static build's Python, with a dictionary in IndexedDB's place."""

import json
import logging
from pathlib import Path
from random import Random

import pytest

from playchest import read_record, write_record
from playchest.ai.registry import ai_named
from playchest.ai.review import Reviewer, review, reviews_as_json
from playchest.games import GAMES
from playchest.pyodide_backend import dispatch
from playchest.pyodide_backend.dispatch import Dispatch
from playchest.pyodide_backend.row_store import RowStore
from playchest.tables.api import operations
from playchest.tables.shelf import SHELF_PAGE
from playchest.tables.storage import Conflict
from tests.support.games import WITH_EXPERT, hunt, lay, sensible_bot
from tests.support.tables import ADA, BEN, OWNER_KEY, LoadedDice, as_far_as

STORED = sorted(Path(__file__).with_name("stored").glob("*.json"))
STORED += sorted(Path(__file__).parents[1].glob("promises/*/tables.json"))


class Browser:
    def __init__(self):
        self.rows = {}

    def ask(self, operation, file=b"", **fields):
        asked = Dispatch(json.dumps({"operation": operation, **fields}), file)
        newest = sorted(self.rows.values(), key=lambda row: (row["changed_at"], row["id"]))[::-1]
        rows = [row for row in newest if row["id"] == fields.get("table")]
        self.changes = json.loads(asked.run(json.dumps(rows + newest[: asked.newest_needed])))
        self.rows = {key: row for key, row in (self.rows | self.changes).items() if row}
        self.pauses = 0
        while not (answer := asked.answer()):
            self.pauses += 1
        self.status, content = json.loads(answer).values()
        return content

    def open(self, game, *seats):
        return self.ask("open_table", body={"game": game, "seats": seats})["id"]

    def move(self, table, version, move):
        return self.ask("move", table=table, body={"version": version, "move": move})


@pytest.fixture
def browser(monkeypatch, clock):
    monkeypatch.setattr(Dispatch, "clock", clock)
    monkeypatch.setattr(Dispatch, "rng", Random(1))
    return Browser()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_a_bot_is_played_out_and_its_record_opens_on_the_server(browser, http, game):
    table = browser.open(game, ADA, {"bot": sensible_bot(game)})
    for _ in range(1000):
        now = browser.ask("live", table=table)
        if now["over"]:
            break
        if now["actor"] == 0:
            browser.move(table, now["version"], now["moves"][0])
    record = browser.ask("record", table=table)
    assert sorted(read_record(record).winners) == now["winners"]
    opened = http.post("/api/records", content=record).json()
    headers = {"Authorization": f"Bearer {opened['token']}"}
    there = http.get(f"/api/tables/{opened['id']}", headers=headers).json()
    assert (there["over"], there["view"]) == (True, now["view"])
    if game in WITH_EXPERT:
        sides = browser.ask("review", table=table)["sides"]
        end, levels = read_record(record), [seat["bot"] for seat in now["seats"]]
        assert sides == json.loads(json.dumps(reviews_as_json(review(end, levels))))
        assert browser.pauses == len(list(Reviewer(end, levels).tasks())) - 1


REQUESTS = [
    ("open_table", {"body": {"game": "chess", "seats": [ADA]}}),
    ("open_table", {"body": {"game": "throttle", "seats": [{"name": "A" * 41}, {}]}}),
    ("open_table", {"body": {"game": "throttle", "seats": [ADA, BEN], "options": {"track": 3}}}),
    ("move", {"body": {"version": 2, "move": "roll"}, "parameters": {"seat": 1}}),
    ("look", {"parameters": {"seat": 0, "since": 1}}),
    ("look", {"parameters": {"seat": 5}}),
    ("look", {"parameters": {"since": -1}}),
    ("hint", {}),
    ("suggestion", {}),
    ("move", {"body": {"version": 3, "move": "roll"}}),
    ("move", {"body": {"version": 4}}),
    ("move", {"body": {"version": 4, "move": "roll"}}),
    ("move", {"body": {"version": 4, "move": "move red"}}),
    ("take_back", {"body": {"version": 5}, "parameters": {"seat": 0}}),
    ("record", {}),
    ("resign", {"body": {"version": 6}}),
    ("open_record", {"file": b"game: treasure\nkeys: 9"}),
    ("open_record", {"file": write_record(lay(hunt(), "A0 NW")).encode()}),
    ("resign", {"body": {"version": 8}}),
    ("record", {}),
    ("review", {}),
    ("own_puzzle", {"parameters": {"move": 7}}),
    ("allow_take_backs", {"body": {"allowed": False}}),
    ("puzzles", {}),
    (
        "try_puzzle",
        {"body": {"record": write_record(hunt()), "chance": ["card bend"], "goal": "key"}},
    ),
    ("try_puzzle", {"body": {"record": "game: treasure", "chance": [], "goal": "key"}}),
    ("branch", {"body": {"moves": 6}}),
    ("open_record", {"file": b"game: throttle\ncars: red 2\ndeal red blue\ndeal ? ?"}),
    ("move", {"body": {"version": 3, "move": "dice red blue blue"}}),
    ("reveal", {"body": {"version": 4, "index": 1, "move": "deal red green"}}),
    ("record", {"parameters": {"players": 1}}),
    ("shelf", {"body": {"tokens": [OWNER_KEY], "skip": "x"}}),
    ("shelf", {"body": {"tokens": [OWNER_KEY], "skip": 1}}),
    ("try_rules", {"body": {"game": "treasure", "options": {"bends": 0, "forks": 0}}}),
    ("delete_table", {}),
    ("look", {}),
]


def test_both_builds_give_the_same_answers_to_the_same_requests(browser, http, dice, clock):
    table_of_operations, table, statuses = operations(), "", set()
    Dispatch.rng = LoadedDice()
    for each in (dice, Dispatch.rng):
        each.script = ["deal red blue", "deal green yellow", "dice red red green"]
    for name, fields in REQUESTS:
        operation, clock.now = table_of_operations[name], clock.now + 1
        served = http.request(
            operation.method,
            operation.path.format(table_id=table),
            params=fields.get("parameters"),
            content=fields.get("file") or json.dumps(fields.get("body")),
            headers={"Authorization": f"Bearer {OWNER_KEY}"},
        )
        is_json = "json" in served.headers.get("Content-Type", "")
        content = browser.ask(name, table=table * operation.is_at_table, **fields)
        expected = served.json() if is_json else served.text or None
        assert (browser.status, content) == (served.status_code, expected), name
        table = content["id"] if browser.status == 201 else table
        statuses.add(browser.status)
    assert statuses == {200, 201, 204, 403, 404, 409, 422}
    shared = {key for key, op in table_of_operations.items() if op.handler and not op.needs_server}
    assert {name for name, _ in REQUESTS} == shared


def test_a_move_sent_twice_is_played_once_and_looking_writes_nothing(browser):
    table = browser.open("throttle", ADA, BEN)
    assert browser.move(table, 2, "roll")["version"] == 4
    assert browser.move(table, 2, "roll")["code"] == "stale"
    assert browser.changes == {}
    for operation in ("look", "live", "hint"):
        assert browser.ask(operation, table=table)["version"] == 4
        assert browser.changes == {}


def test_the_shelf_comes_in_pages_and_one_damaged_row_spoils_no_other(browser, clock):
    ids = []
    for clock.now in range(SHELF_PAGE + 2):
        ids.insert(0, browser.open("throttle", ADA, BEN))
    browser.rows[ids[1]]["events"][0] = "scribble"
    first, rest = (browser.ask("shelf", body={"skip": n}) for n in (0, SHELF_PAGE))
    assert [table["id"] for table in first["tables"] + rest["tables"]] == ids
    assert (first["more"], rest["more"]) == (True, False)
    assert [table["id"] for table in first["tables"] if "unreadable" in table] == [ids[1]]
    browser.ask("delete_table", table=ids[1])
    assert browser.changes == {ids[1]: None}


def test_what_needs_several_devices_is_refused_with_the_reason(browser):
    table = browser.open("treasure", ADA, BEN)
    assert browser.ask("invite_onlookers", table=table)["code"] == "needs_server"
    assert browser.ask("join")["code"] == "needs_server"


def test_a_fault_in_mid_request_stores_nothing(browser, monkeypatch, caplog):
    table = browser.open("throttle", ADA, BEN)
    monkeypatch.setattr("playchest.tables.playing.snapshot", lambda *_: 1 / 0)
    assert browser.move(table, 2, "roll") == {"code": "failed", "detail": "ZeroDivisionError"}
    assert browser.changes == {}
    assert [each.levelno for each in caplog.records] == [logging.ERROR]


def test_a_fault_in_thinking_is_answered_too(browser, monkeypatch):
    monkeypatch.setattr("playchest.tables.thinking.hint", lambda view: 1 / 0)
    assert browser.ask("hint", table=browser.open("throttle", ADA, BEN))["code"] == "failed"


def test_an_events_number_is_taken_once(browser):
    table = browser.open("throttle", ADA, BEN)
    store = RowStore(browser.rows.values())
    with pytest.raises(Conflict):
        store.append(table, 1, store.events_from(table, 1), False)


@pytest.mark.parametrize("file", STORED, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_the_rows_of_each_version_open_whole(browser, file):
    """Each file has rows from the IndexedDB database, and what was then told of them."""
    then = json.loads(file.read_text("utf-8"))
    browser.rows = {row["id"]: row for row in then["rows"]}
    for told in then["told"]:
        now = browser.ask("look", table=told["id"])
        assert as_far_as(now, told) == told
    is_over = {key: browser.ask("look", table=key)["over"] for key in list(browser.rows)}
    for over in (True, False):
        found = {table["id"] for table in browser.ask("shelf", body={"over": over})["tables"]}
        assert found == {key for key in is_over if is_over[key] == over}


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: ["move purple"]])
def test_a_weaker_bot_moves_for_one_that_fails(browser, monkeypatch, caplog, fault):
    monkeypatch.setitem(ai_named("throttle").bots, "steady", fault)
    monkeypatch.setattr(Dispatch, "rng", dice := LoadedDice())
    dice.script = ["deal red blue", "deal green yellow", "dice red blue green"]
    table = browser.open("throttle", {"bot": "steady"}, ADA)
    assert browser.ask("live", table=table)["log"][4].startswith("move")
    assert [each.args for each in caplog.records] == [("steady",)] * 2


@pytest.mark.parametrize("game", WITH_EXPERT)
def test_only_an_expert_and_its_advice_wait_for_the_weights(browser, game, monkeypatch):
    def needs_weights(operation, table):
        asked = Dispatch(json.dumps({"operation": operation, "table": table}))
        changes = json.loads(asked.run(json.dumps([browser.rows[table]])))
        browser.rows |= changes
        return asked.needs_weights

    monkeypatch.setattr(dispatch, "find_spec", lambda _: None)
    steady, expert = (browser.open(game, {"bot": bot}, ADA) for bot in ("steady", "expert"))
    assert not any(needs_weights("live", steady) for _ in range(10))
    assert (needs_weights("suggestion", steady), needs_weights("hint", steady)) == (False, True)
    assert needs_weights("live", expert)
    assert browser.ask("look", table=expert)["bot_due_in"] == 0
