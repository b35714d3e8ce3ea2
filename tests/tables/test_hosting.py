import pytest

from tests.support.tables import ADA, BEN, BOT, OWNER_KEY, REMOTE, Device, on_both_databases

pytestmark = on_both_databases


def test_onlookers_share_one_code_and_can_only_look(http):
    host = Device.open(http, "throttle", [ADA, BEN])
    code = host.request("POST", "/onlookers").json()
    first, second = (host.admitted(http.post("/api/join", json=code)) for _ in range(2))
    seen = second.look()
    assert (seen["held"], seen["moves"], seen["log"]) == ([], [], ["deal ? ?"] * 2)
    assert (seen["shared"], seen["version"]) == (True, 2)
    refused = [
        first.send("roll"),
        first.take_back(),
        first.request("GET", params={"seat": 0}),
        first.request("POST", "/onlookers"),
        first.request("POST", "/rematch"),
        first.request("PUT", "/seats/0", json=REMOTE),
        first.request("DELETE"),
    ]
    assert {answer.status_code for answer in refused} == {403}
    assert host.onlooker().look()["held"] == []
    assert first.request("GET").status_code == 401
    assert http.post("/api/join", json=code).status_code == 404


def test_a_seat_goes_from_guest_to_bot_to_host_to_a_new_guest(http):
    host = Device.open(http, "treasure", [{"name": "Grandpa", **REMOTE}, ADA])
    guest = host.invite(0)
    host.reseat(0, **BOT).raise_for_status()
    assert guest.request("GET").status_code == 401
    after_bot = host.look()
    assert (after_bot["actor"], after_bot["shared"]) == (1, False)

    host.reseat(0).raise_for_status()
    assert host.look()["held"] == [0, 1]
    host.reseat(1, **REMOTE).raise_for_status()
    assert (host.look()["held"], host.invite(1).look()["moves"]) == ([0], ["draw"])
    assert host.look()["seats"][0] == {
        "name": "Grandpa",
        "picture": "",
        "bot": None,
        "remote": False,
    }
    assert host.look()["version"] == after_bot["version"]


@pytest.mark.parametrize(
    ("seat", "sitter", "cause"),
    [
        (2, {}, "no seat 2"),
        ("x", {}, "whole number"),
        (0, BOT, "a person's"),
        (1, {"bot": "clever"}, "no bot 'clever'"),
        (1, BOT | REMOTE, "not both"),
    ],
)
def test_a_bad_change_of_seat_names_its_fault(http, seat, sitter, cause):
    answer = Device.open(http, "treasure", [ADA, BOT]).reseat(seat, **sitter)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_a_rematch_takes_everyone_along_and_can_be_asked_for_again(http):
    host = Device.open(http, "throttle", [ADA, REMOTE, REMOTE, BOT], options={"track": 5})
    guest, onlooker = host.invite(1), host.onlooker()
    assert guest.request("POST", "/rematch").status_code == 403
    next_host = host.rematch()
    assert (guest.look()["rematch"], host.rematch().token) == (next_host.id, next_host.token)

    followers = [next_host, guest.rematch(), host.invite(2), onlooker.rematch()]
    assert [(each.id, each.look()["held"]) for each in followers] == [
        (next_host.id, held) for held in ([0], [1], [2], [])
    ]
    for key in ("seats", "options"):
        assert next_host.look()[key] == host.look()[key]
    stranger = Device.open(http, "throttle", [ADA, REMOTE])
    for table_id in (stranger.id, "none"):
        assert Device(http, table_id, guest.token).request("GET").status_code == 404


def test_a_device_that_slept_through_two_rematches_follows_to_the_last(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    sleeper = host.invite(1)
    last = Device(http, host.id, OWNER_KEY).rematch().rematch()
    assert (sleeper.rematch().id, host.rematch().id) == (last.id, last.id)


def test_a_seat_given_away_at_the_rematch_cannot_be_followed_into(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    host.rematch().request("PUT", "/seats/1", json=REMOTE).raise_for_status()
    assert guest.request("POST", "/rematch").status_code == 401


def test_a_deleted_rematch_can_be_started_anew(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    host.rematch().request("DELETE").raise_for_status()
    assert host.rematch().id == guest.rematch().id


def test_only_idle_tables_that_are_not_the_owners_expire(http, tables, clock):
    idle, played = (Device.open(http, "treasure", [ADA]) for _ in range(2))
    body, owner = {"game": "treasure", "seats": [ADA]}, {"Authorization": f"Bearer {OWNER_KEY}"}
    own = idle.admitted(http.post("/api/tables", json=body, headers=owner))
    own_rematch = own.rematch()
    clock.now += 100
    played.play("draw")
    clock.now += 100
    assert tables.hosting.expire(150) == 1
    statuses = [each.request("GET").status_code for each in (idle, played, own, own_rematch)]
    assert statuses == [401, 200, 200, 200]


def test_deleting_a_table_in_the_middle_breaks_no_chain_of_rematches(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    sleeper, middle = host.invite(1), host.rematch()
    last = middle.rematch()
    middle.request("DELETE").raise_for_status()
    assert host.rematch().id == sleeper.rematch().id == last.id


def test_a_claim_that_misses_once_never_makes_a_seats_code_a_shared_one(http, store, monkeypatch):
    host = Device.open(http, "throttle", [ADA, REMOTE])
    parties, claim = store.parties, store.parties.claim
    monkeypatch.setattr(parties, "claim", lambda *_: monkeypatch.setattr(parties, "claim", claim))
    joins = [http.post("/api/join", json={"code": host.invites["1"], "nonce": n}) for n in "abc"]
    assert [answer.status_code for answer in joins] == [404, 200, 404]


def test_deleting_an_earlier_game_leaves_its_links_and_tokens_working(http, clock):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    links = [{"code": host.invites["1"], "nonce": "n"}, host.request("POST", "/onlookers").json()]
    guests = [host.admitted(http.post("/api/join", json=link)) for link in links]
    middle = host.rematch()
    clock.now += 1
    last = middle.rematch()
    host.request("DELETE").raise_for_status()

    assert [guest.request("GET").status_code for guest in guests] == [401, 401]
    again = [host.admitted(http.post("/api/join", json=link)) for link in links]
    assert [(each.id, each.look()["held"]) for each in again] == [(last.id, [1]), (last.id, [])]
    entry, _ = http.post("/api/shelf", json={"tokens": ["x", guests[0].token]}).json()["tables"]
    assert (entry["id"], entry["token_index"], entry["held"]) == (last.id, 1, [1])
    assert http.post("/api/join", json=links[0] | {"nonce": "other"}).status_code == 404

    after = last.rematch()
    moved_on = again[0].rematch()
    assert moved_on.id == after.id
    after.request("PUT", "/seats/1", json=REMOTE).raise_for_status()
    assert moved_on.request("GET").status_code == 401


def test_deleting_gives_no_place_back_to_a_guest_who_was_replaced(http):
    host = Device.open(http, "treasure", [ADA, REMOTE])
    guest = host.invite(1)
    host.rematch().request("PUT", "/seats/1", json=REMOTE).raise_for_status()
    host.request("DELETE").raise_for_status()
    assert http.post("/api/shelf", json={"tokens": [guest.token]}).json()["tables"] == []


def test_the_host_learns_which_invitations_are_used(http):
    host = Device.open(http, "treasure", [ADA, REMOTE, REMOTE])
    assert host.invite(2).request("GET", "/invitations").status_code == 403
    for table in (host, host.rematch()):
        assert table.request("GET", "/invitations").json()["used"] == [2]
    host.reseat(2, **REMOTE)
    assert host.request("GET", "/invitations").json()["used"] == []
