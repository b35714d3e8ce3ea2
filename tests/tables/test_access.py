import pytest

import playchest
from playchest.tables.setup import Seat, Setup
from playchest.tables.shelf import SHELF_PAGE
from playchest.tables.table import Table
from tests.support.tables import (
    ADA,
    BEN,
    BOT,
    OWNER_KEY,
    REMOTE,
    Device,
    on_both_databases,
)

DEALS = ["deal red blue", "deal green yellow"]


def test_a_shared_device_sees_a_card_only_by_asking(http, dice):
    dice.script = list(DEALS)
    host = Device.open(http, "throttle", [ADA, BEN])
    assert host.look()["log"] == ["deal ? ?"] * 2
    assert host.look()["view"]["cards"] == [None, None]
    assert host.look(seat=1)["log"] == ["deal ? ?", DEALS[1]]


def test_each_device_sees_its_own_card_alone_in_every_step(http, dice):
    dice.script = list(DEALS)
    host = Device.open(http, "throttle", [ADA, REMOTE])
    guest = host.invite(1)
    assert [step["args"] for step in guest.look(since=0)["steps"]] == [
        ["?", "?"],
        ["green", "yellow"],
    ]
    assert {step["view"]["cards"][0] for step in guest.look(since=0)["steps"]} == {None}
    assert guest.request("GET", params={"seat": 0}).status_code == 403
    assert host.request("GET", params={"seat": 1}).status_code == 403


@pytest.mark.parametrize("seats", [[ADA, BEN], [ADA, BOT]])
def test_the_record_waits_while_it_holds_a_secret(http, seats):
    assert Device.open(http, "throttle", seats).request("GET", "/record").status_code == 409
    face_up = Device.open(http, "throttle", seats, options={"open_cards": True})
    assert face_up.request("GET", "/record").text.count("deal") == 2


def test_refusals_come_in_their_order(http):
    host, other = (Device.open(http, "throttle", [ADA, REMOTE]) for _ in range(2))
    guest = host.invite(1)
    assert http.post(f"/api/tables/{host.id}/moves", content="{").status_code == 401
    answers = [
        Device(http, host.id, "unknown").request("POST", "/moves", content="{"),
        Device(http, host.id, other.token).request("POST", "/moves", content="{"),
        guest.request("POST", "/moves", content="{"),
        guest.request("POST", "/moves", json={"version": True, "move": "roll"}),
        guest.send("nonsense", 1),
        guest.send("nonsense", 2),
        host.send("nonsense", 2),
        host.send("dice red red red", 2),
    ]
    assert [(answer.status_code, answer.json()["code"]) for answer in answers] == [
        (401, "unknown_token"),
        (404, "no_table"),
        (422, "malformed"),
        (422, "malformed"),
        (409, "stale"),
        (403, "not_your_turn"),
        (422, "unreadable"),
        (422, "roll_first"),
    ]
    assert all(answer.json()["detail"] for answer in answers)
    assert host.look()["version"] == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "throttle or treasure"),
        ({"game": None}, "needs the field 'game'"),
        ({"seats": [BOT, BOT]}, "a person's"),
        ({"seats": []}, "a person's"),
        ({"seats": [ADA]}, "from 2 to 6"),
        ({"seats": [ADA, "Ben"]}, "a seat must be a JSON object"),
        ({"seats": [ADA, {"bot": "clever"}]}, "no bot 'clever'"),
        ({"seats": [ADA, BOT | REMOTE]}, "not both"),
        ({"seats": [ADA, {"name": "x" * 41}]}, "40 characters"),
        ({"seats": [ADA, {"name": "\x1b[2J"}]}, "control characters"),
        ({"options": {"players": 3}}, "there are 2 seats"),
        ({"options": {"track": 9.0}}, "whole number"),
        ({"bot_delay": -1}, "from 0 to"),
        ({"colour": "red"}, "no field 'colour'"),
    ],
)
def test_a_bad_opening_names_its_fault(http, change, cause):
    answer = http.post("/api/tables", json={"game": "throttle", "seats": [ADA, BEN]} | change)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


@on_both_databases
def test_a_code_works_for_one_device_and_can_be_retried(http):
    host = Device.open(http, "treasure", [REMOTE, BOT, REMOTE])
    assert (sorted(host.invites), host.look()["moves"]) == (["0", "2"], [])

    def join(seat, **nonce):
        return http.post("/api/join", json={"code": host.invites[seat], **nonce})

    assert join("0", nonce="mine").json() == join("0", nonce="mine").json()
    assert [join("0", nonce="other").status_code, join("0").status_code] == [404, 404]
    assert [join("2").status_code, join("2").status_code] == [200, 404]
    assert http.post("/api/join", json={"code": "unknown"}).status_code == 404
    assert host.look()["version"] == 5


def shelf(http, *tokens, **fields):
    return http.post("/api/shelf", json={"tokens": tokens, **fields}).json()


@on_both_databases
def test_the_owner_key_opens_every_table_as_its_host(http, clock):
    first, second = (Device.open(http, "throttle", [ADA, REMOTE]) for _ in range(2))
    clock.now += 1
    owner = Device(http, first.id, OWNER_KEY)
    assert owner.play("roll")["log"] == first.look()["log"]
    assert owner.request("GET", params={"seat": 1}).status_code == 403
    assert [table["id"] for table in shelf(http, OWNER_KEY)["tables"]] == [first.id, second.id]
    assert [table["id"] for table in shelf(http, second.token, "junk")["tables"]] == [second.id]
    assert shelf(http, first.token)["tables"][0]["view"]["cards"] == [None, None]
    assert shelf(http)["tables"] == []


def test_the_shelf_comes_in_pages(http):
    for _ in range(SHELF_PAGE + 1):
        Device.open(http, "treasure", [ADA])
    pages = [shelf(http, OWNER_KEY, skip=skip) for skip in (0, SHELF_PAGE)]
    assert [(len(page["tables"]), page["more"]) for page in pages] == [
        (SHELF_PAGE, True),
        (1, False),
    ]


@on_both_databases
def test_only_the_host_deletes_a_table(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    assert guest.request("DELETE").status_code == 403
    assert host.request("DELETE").status_code == 204
    assert guest.request("GET").status_code == 401
    assert shelf(http, OWNER_KEY)["tables"] == []


@on_both_databases
def test_one_damaged_table_leaves_the_rest_readable(http, store):
    broken, sound = (Device.open(http, "treasure", [ADA]) for _ in range(2))
    store.append(broken.id, 5, store.load(broken.id).events[:1], False)
    assert broken.request("GET").json()["code"] == "unreadable_table"
    entries = {table["id"]: "unreadable" in table for table in shelf(http, OWNER_KEY)["tables"]}
    assert entries == {broken.id: True, sound.id: False}
    assert broken.request("DELETE").status_code == 204


def test_a_bug_while_loading_a_table_is_not_called_damage(tables, monkeypatch):
    opened = tables.hosting.open(Setup(playchest.load("throttle"), (Seat(), Seat())), kept=False)
    monkeypatch.setattr(Table, "add", lambda table: None)
    with pytest.raises(TypeError, match="positional argument"):
        tables.playing.load(opened["id"])
