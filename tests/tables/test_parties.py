"""A party outlives its games."""

import pytest

from playchest.tables.limits import MAX_GUESTS
from tests.support.tables import ADA, BOT, REMOTE, Device, on_both_databases

pytestmark = on_both_databases

OMA = {"name": "Oma", "picture": "owl", **REMOTE}


@pytest.fixture
def host(http):
    return Device.open(http, "throttle", [ADA, OMA], options={"track": 3})


def next_game(host, *others, game="treasure"):
    [oma, *_] = host.party()["guests"]
    seats = [OMA | {"member": oma["id"]}, ADA, *others]
    return Device.open(host.http, game, seats, party=host.token)


def test_another_game_takes_a_guest_and_the_onlookers_along_without_a_new_link(host):
    oma, onlooker = host.invite(1), host.onlooker()
    hunt = next_game(host)
    assert (hunt.invites, oma.look()["moved_to"], oma.look()["rematch"]) == ({}, hunt.id, None)
    for device, held in ((oma, [0]), (onlooker, [])):
        assert device.party() == {"table": hunt.id, "cause": None, "guests": []}
        assert (device.rematch().id, device.rematch().look()["held"]) == (hunt.id, held)


def test_it_outlives_the_deletion_of_all_its_games(host):
    oma = host.invite(1)
    host.request("DELETE").raise_for_status()
    assert (oma.party()["table"], oma.party()["cause"]) == (None, "deleted")
    assert next_game(host).id == oma.party()["table"]


def test_going_on_with_an_earlier_game_brings_everyone_back(host):
    oma, hunt = host.invite(1), next_game(host)
    assert oma.request("POST", "/gathering").status_code == 403
    host.request("POST", "/gathering").raise_for_status()
    assert (host.look()["moved_to"], hunt.look()["moved_to"]) == (None, host.id)
    assert oma.party()["table"] == host.id


def test_a_guest_who_sits_one_out_cannot_see_that_game_and_is_back_for_the_next(host):
    oma = host.invite(1)
    without = Device.open(host.http, "throttle", [ADA, REMOTE], party=host.token)
    assert Device(host.http, without.id, oma.token).request("GET").status_code == 404
    assert oma.party()["cause"] == "not_seated"
    [member] = (each["id"] for each in host.party()["guests"] if each["joined"])
    again = Device.open(host.http, "treasure", [OMA | {"member": member}], party=host.token)
    assert oma.party()["table"] == again.id


def test_a_link_that_was_not_used_works_for_the_next_game_and_on_one_device_only(host):
    hunt = next_game(host)
    assert host.invite(1).id == hunt.id
    answer = host.http.post("/api/join", json={"code": hunt.invites["0"]})
    assert (answer.status_code, answer.json()["cause"]) == (404, "used")


def test_removing_a_guest_ends_her_access_everywhere_and_a_robot_plays_on(host):
    oma, hunt = host.invite(1), next_game(host)
    [guest] = host.party()["guests"]
    assert guest == {
        "id": guest["id"],
        "name": "Oma",
        "picture": "owl",
        "alias": "",
        "joined": True,
    }
    stranger = Device.open(host.http, "throttle", [ADA, REMOTE])
    assert oma.remove(guest["id"]).status_code == 403
    stranger.remove(guest["id"])
    assert oma.look()["held"] == [1]

    host.remove(guest["id"]).raise_for_status()
    for table in (host, hunt):
        answer = Device(host.http, table.id, oma.token).request("GET")
        assert (answer.status_code, answer.json()["cause"]) == (401, "removed")
    assert host.http.post("/api/shelf", json={"tokens": [oma.token]}).json()["tables"] == []
    assert (host.party()["guests"], hunt.look()["seats"][0]["bot"]) == ([], "steady")


def test_only_the_host_opens_a_table_for_the_party_and_only_with_its_own_guests(host):
    oma, [guest] = host.invite(1), host.party()["guests"]
    body = {"game": "treasure", "seats": [OMA | {"member": guest["id"]}]}
    for token, status in ((oma.token, 403), ("unknown", 401)):
        assert host.http.post("/api/tables", json=body | {"party": token}).status_code == status
    stranger = Device.open(host.http, "throttle", [ADA, REMOTE])
    assert list(Device.open(host.http, **body, party=stranger.token).invites) == ["0"]
    assert oma.party()["table"] == host.id
    twice = body | {"seats": body["seats"] * 2, "party": host.token}
    assert host.http.post("/api/tables", json=twice).status_code == 422


def test_a_seat_that_a_robot_took_can_go_back_to_the_same_device(host):
    oma = host.invite(1)
    host.reseat(1, **BOT)
    assert host.request("GET", "/invitations").json() == {"used": [], "returnable": [1]}
    assert host.reseat(1, remote=True, same_device=True).json() == {"code": None}
    assert oma.look()["held"] == [1]


def test_a_robot_that_takes_a_seat_after_the_end_plays_only_the_rematch(host, clock):
    host.reseat(1)
    end = host.finish()
    clock.now += 100
    host.reseat(1, **BOT).raise_for_status()
    after = host.look()
    assert (after["seats"], after["started_at"]) == (end["seats"], end["started_at"])
    assert '"bot"' not in host.request("GET", "/record", params={"players": 1}).text
    assert host.rematch().look()["seats"][1]["bot"] == "steady"


def test_a_party_has_a_limit_and_expires_after_its_tables(host, tables, clock):
    body = {"game": "treasure", "seats": [REMOTE] * 3, "party": host.token}
    answers = [host.http.post("/api/tables", json=body) for _ in range(MAX_GUESTS // 3 + 1)]
    assert [answer.status_code for answer in answers[-2:]] == [201, 403]
    clock.now += 100
    tables.hosting.expire(50)
    assert host.http.get("/api/party", headers=host.headers).json()["cause"] == "deleted"
    assert host.http.get("/api/party", headers=host.headers).status_code == 401
